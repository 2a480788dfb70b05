import { describe, expect, it } from 'vitest';
import { applyChanges, computeSheet, loadRuleset, startAction, viewSheet } from '../../src/index.ts';
import { writtenCharacter, writtenPack, writtenRuleset } from '../support/written-pack.ts';

/** A pack that has one name for a field, a tag, a type, an item, its field and state, a choice and an action. */
const packNaming = (name: string) => `
tags: [${name}]
fields:
  ${name}: { type: integer, input: true, default: 2, tags: [${name}] }
  total: { type: integer, formula: ${name} + 1 }
contentTypes:
  ${name}:
    carried: true
    fields: { ${name}: { type: integer, default: 10 } }
    state: { ${name}: { type: integer, default: 100 } }
choices: [{ id: ${name}, from: { values: [${name}, other] } }]
actions:
  - id: ${name}
    params: { ${name}: { type: integer, default: 4 } }
    steps: [{ id: ${name}, kind: changes, changes: [{ type: adjust, field: ${name}, by: params.${name} }] }]
content:
  - id: ${name}
    type: ${name}
    effects: [{ target: total, op: add, value: item.${name} + self.${name} }]
`;

/** All that the engine says of a character who uses each of them. */
function played(name: string) {
  const ruleset = writtenRuleset(packNaming(name));
  const changed = applyChanges(ruleset, writtenCharacter(ruleset), [
    { type: 'addItem', entry: { id: name, item: `game:${name}` } },
    { type: 'adjustState', entry: name, key: name, by: 100 },
    { type: 'choose', path: { choice: [name] }, option: name },
  ]);
  const { character } = changed;
  return {
    changed,
    sheet: computeSheet(ruleset, character),
    view: viewSheet(ruleset, character, undefined, { view: 'edit', cards: true }),
    action: startAction(ruleset, character, { action: { id: `game:${name}` } }),
  };
}

describe('the names that JavaScript objects inherit', () => {
  it('work as any other name does, as IDs, keys and formula names', () => {
    const { sheet, action } = played('constructor');
    expect(sheet.values['game:total'].value).toBe(213);
    expect(action.proposedChanges).toMatchObject([{ change: { field: 'game:constructor', by: 4 } }]);
    const expected = JSON.stringify(played('consort')).replaceAll('consort', 'constructor');
    expect(JSON.stringify(played('constructor'))).toBe(expected);
  });

  it('are plain where only the schemas would refuse them', () => {
    const expected = JSON.stringify(played('__plain__')).replaceAll('__plain__', '__proto__');
    expect(JSON.stringify(played('__proto__'))).toBe(expected);
  });

  it.each(['constructor', '__proto__', 'toString'])('name nothing unless a pack defines them: %s', (name) => {
    const reading = loadRuleset([writtenPack(`fields: { a: { type: integer, formula: ${name} } }`)]);
    expect(reading.errors).toMatchObject([{ code: 'formula-error', data: { cause: 'unknown-name' } }]);

    const ruleset = writtenRuleset(packNaming('plain'));
    const saved = `{ values: { ${name}: 1 }, inventory: [{ id: a, item: ${name} }] }`;
    const { errors } = computeSheet(ruleset, writtenCharacter(ruleset, saved));
    expect(errors.map(({ code }) => code)).toEqual(['unknown-field', 'unknown-id']);
  });
});
