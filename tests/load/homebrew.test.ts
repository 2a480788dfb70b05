import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { computeSheet, queryMatches, rulesetFor } from '../../src/engine/index.ts';
import { inlinePack, loaded } from '../support/inline-packs.ts';

const ruleset = loaded(
  inlinePack('{ rules: { contentTypes: { gear: {} } }, content: [{ id: rope, type: gear }] }'),
  inlinePack('rules: { contentTypes: { gear: {} } }', { id: 'other' }),
);

function brewer(homebrew, pins = ['game', 'other']) {
  const packs = pins.map((id) => ({ id, version: '1.0.0' }));
  return {
    specVersion: '0.1.0',
    id: 'hero',
    packs,
    homebrew: typeof homebrew === 'string' ? parse(homebrew) : homebrew,
  };
}

const errorsOf = (homebrew) => computeSheet(ruleset, brewer(homebrew)).errors;
const NET = 'content: [{ id: net, type: gear }]';

describe("a character's homebrew", () => {
  it('joins the queries of the packs under it, and leaves their ruleset alone', () => {
    const query = { type: 'game:gear' };
    expect(queryMatches(rulesetFor(ruleset, brewer(NET)), query, 'game')).toEqual([
      'game:rope',
      'homebrew:net',
    ]);
    expect(queryMatches(ruleset, query, 'game')).toEqual(['game:rope']);
  });

  it('resolves its references in pin order', () => {
    expect(rulesetFor(ruleset, brewer(NET, ['other', 'game'])).content['homebrew:net'].type).toBe(
      'other:gear',
    );
  });

  it('is loaded once for equal content, and never on top of another homebrew', () => {
    const layered = rulesetFor(ruleset, brewer(NET));
    expect(rulesetFor(layered, brewer(NET))).toBe(layered);
    expect(rulesetFor(layered, brewer(undefined))).toBe(ruleset);
  });

  it('is loaded again after it was edited in place', () => {
    const character = brewer('content: [{ id: trap, type: gear }]');
    rulesetFor(ruleset, character);
    character.homebrew.content[0].id = 'snare';
    expect(Object.keys(rulesetFor(ruleset, character).content)).toEqual(['game:rope', 'homebrew:snare']);
  });

  it.each([
    [
      "content: [{ override: 'game:rope' }]",
      'homebrew-not-allowed',
      { property: 'override' },
      '/homebrew/content/0',
    ],
    [
      'rules: { settings: { rounding: ceil } }',
      'homebrew-not-allowed',
      { property: 'settings' },
      '/homebrew/rules',
    ],
    ['content: [{ id: net, type: trap }]', 'unknown-reference', { id: 'trap' }, '/homebrew/content/0'],
    [
      'rules: { fields: { a: { type: integer, formula: b } } }',
      'formula-error',
      { cause: 'unknown-name' },
      '/homebrew/rules',
    ],
    ['content: [7]', 'invalid-shape', {}, '/homebrew/content/0'],
  ])('is refused with its cause and place: %s', (homebrew, cause, detail, path) => {
    expect(errorsOf(homebrew)).toMatchObject([{ code: 'homebrew-error', data: { cause, detail }, path }]);
  });

  it('may hold 500 definitions and no more', () => {
    const content = Array.from({ length: 500 }, (_, i) => ({ id: `item-${i}`, type: 'gear' }));
    expect(errorsOf({ content })).toEqual([]);
    expect(errorsOf({ content, rules: { fields: { a: { type: 'integer' } } } })).toMatchObject([
      { data: { cause: 'safety-limit-exceeded', detail: { limit: 'maxHomebrewItems' } }, path: '/homebrew' },
    ]);
  });

  it('may hold 2,000 formulas and no more', () => {
    const withFormulas = (length: number) => ({
      content: [
        {
          id: 'net',
          type: 'gear',
          prerequisites: Array.from({ length }, (_, i) => ({ id: `p${i}`, when: 'true' })),
        },
      ],
    });
    expect(errorsOf(withFormulas(2000))).toEqual([]);
    expect(errorsOf(withFormulas(2001))).toMatchObject([
      { data: { detail: { limit: 'maxHomebrewFormulas' } } },
    ]);
  });
});
