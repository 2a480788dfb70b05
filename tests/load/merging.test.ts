import { describe, expect, it } from 'vitest';
import { computeSheet, loadProblems, loadRuleset, queryMatches } from '../../src/engine/index.ts';
import { addOn, inlinePack, loaded } from '../support/inline-packs.ts';
import { writtenCharacter } from '../support/written-pack.ts';

const game = inlinePack(`
rules:
  tags: [damage.fire, damage.weapon, spell]
  families: { stat: [might, wits] }
  fields:
    '{stat}.score': { type: integer, input: true, default: 2 }
    '{stat}.mod': { type: integer, formula: '{stat}.score + 1' }
    total: { type: integer, formula: "sumList(keysOf('stat'), fieldOf('{stat}.mod', x))" }
    resists: { type: set, of: tag, members: { under: [damage], tags: [spell], except: [damage.weapon] } }
  contentTypes:
    gear: { fields: { weight: { type: integer, default: 1 }, cost: { type: integer }, part: { type: id, of: gear } } }
  display: { fields: { total: { priority: 1, format: signed } } }
content:
  - { id: sword, type: gear, tags: [spell], fields: { weight: 3, cost: 10, part: hilt } }
  - { id: hilt, type: gear }
`);

describe('merging content', () => {
  it("merges a variant's objects key by key over its parent's, and replaces lists whole", () => {
    const { content } = loaded(
      game,
      addOn('content: [{ id: sabre, extends: sword, tags: [damage], fields: { cost: 15 } }]'),
    );
    expect(content['extra:sabre']).toMatchObject({
      type: 'game:gear',
      tags: ['damage'],
      fields: { weight: 3, cost: 15, part: 'game:hilt' },
    });
    expect(content['game:sword'].fields.cost).toBe(10);
  });

  it("changes an overridden item in place, with the override's references resolved in its own pack", () => {
    const { content } = loaded(
      game,
      addOn("content: [{ id: hilt, type: gear }, { override: 'game:sword', fields: { part: hilt } }]"),
    );
    expect(content['game:sword'].fields).toEqual({ weight: 3, cost: 10, part: 'extra:hilt' });
  });

  it('keeps hidden items in the ruleset but out of queries', () => {
    const ruleset = loaded(game, addOn('content: [{ id: pin, type: gear }]', { hides: ['game:hilt'] }));
    expect(ruleset.content['game:hilt'].hidden).toBe(true);
    expect(queryMatches(ruleset, { type: 'game:gear', where: 'item.weight == 1' }, 'game')).toEqual([
      'extra:pin',
    ]);
  });

  it('allows a chain of 16 parents and no more', () => {
    const chain = (parents: number) =>
      Array.from({ length: parents + 1 }, (_, i) => ({
        id: `v${i}`,
        type: 'gear',
        ...(i > 0 && { extends: `v${i - 1}` }),
      }));
    expect(loadRuleset([{ ...game, content: chain(16) }]).ok).toBe(true);
    expect(loadRuleset([{ ...game, content: chain(17) }])).toMatchObject({
      errors: [{ code: 'safety-limit-exceeded', data: { limit: 'maxExtendsDepth' } }],
    });
  });

  it('resolves a local reference in the nearest dependency', () => {
    const middle = addOn('content: [{ id: hilt, type: gear }]');
    const top = inlinePack('content: [{ id: kit, type: gear, grants: [{ item: hilt }] }]', {
      id: 'top',
      dependencies: { extra: '*' },
    });
    expect(loaded(game, middle, top).content['top:kit'].grants[0].item).toBe('extra:hilt');
  });
});

describe('merging rules', () => {
  it("writes a family's fields out in their place", () => {
    const { fields } = loaded(game);
    expect(Object.keys(fields).slice(0, 4)).toEqual([
      'game:might.score',
      'game:wits.score',
      'game:might.mod',
      'game:wits.mod',
    ]);
    expect(fields['game:wits.mod'].formula).toBe('wits.score + 1');
  });

  it("reads a value that another pack adds to a family from that pack's fields", () => {
    const ruleset = loaded(
      game,
      addOn(
        "rules: { families: { 'game:stat': [luck] }, fields: { luck.mod: { type: integer, formula: 10 } } }",
      ),
    );
    expect(computeSheet(ruleset, writtenCharacter(ruleset)).values['game:total'].value).toBe(3 + 3 + 10);
  });

  it("lists the tags that a declaration's members take, every pack's included", () => {
    const { fields } = loaded(game, addOn('rules: { tags: [damage.acid.strong] }'));
    expect(fields['game:resists'].tagOptions).toEqual([
      'damage.acid',
      'damage.acid.strong',
      'damage.fire',
      'spell',
    ]);
  });

  it("lays a later pack's hints over an earlier one's", () => {
    const { rules } = loaded(game, addOn('rules: { display: { fields: { total: { priority: 5 } } } }'));
    expect(rules.display.fields['game:total']).toMatchObject({ priority: 5, format: 'signed' });
  });
});

describe('a ruleset', () => {
  it('works the same after a trip through JSON', () => {
    const ruleset = loaded(game);
    const copy = JSON.parse(JSON.stringify(ruleset));
    expect(computeSheet(copy, writtenCharacter(copy)).values['game:total'].value).toBe(6);
  });

  it('takes `constructor` as a plain name', () => {
    const pack = inlinePack('rules: { fields: { constructor: { type: integer, formula: toString } } }');
    expect(loadProblems([pack])).toMatchObject([
      { pointer: '/packs/0/rules/fields/constructor/formula', error: { data: { cause: 'unknown-name' } } },
    ]);
  });
});
