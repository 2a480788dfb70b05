import { describe, expect, it } from 'vitest';
import { checkHints } from '../../src/display/index.ts';
import { writtenPack, writtenRuleset } from '../support/written-pack.ts';
import { memberOf, numbers, viewOf } from './views.ts';

const GAME = `${numbers('hp', 'limit', 'bonus')}
contentTypes:
  wand: { state: { uses: { type: integer }, most: { type: integer }, spare: { type: integer } } }
content: [{ id: rod, type: wand }]
display:
  fields: { hp: { with: [{ field: limit, as: max }] } }
  types: { wand: { state: { uses: { with: [{ key: most, as: max }] } } } }
text: { words.charges: Charges }
`;

function problems(display: string) {
  const extra = `display: { ${display} }`;
  return checkHints(writtenPack(extra, 'extra', ['game']), writtenRuleset(GAME, extra));
}

describe("a later pack's hints for a dependency's companion", () => {
  it.each([
    ['fields: { limit: { with: [{ field: bonus, as: modifier }] } }', 'error', 'fields/limit/with'],
    [
      'types: { wand: { state: { most: { with: [{ key: spare, as: detail }] } } } }',
      'error',
      'types/wand/state/most/with',
    ],
    ['fields: { limit: { hidden: true } }', 'warning', 'fields/limit/hidden'],
  ])('may neither make a chain nor hide it unremarked: %s', (display, severity, path) => {
    expect(problems(display)).toEqual([
      { severity, path: `/rules/display/${path}`, message: expect.stringContaining('is a companion of') },
    ]);
  });

  it('may hide it together with its tile', () => {
    expect(problems('fields: { hp: { hidden: true }, limit: { hidden: true } }')).toEqual([]);
  });
});

describe("a later pack's label for a state key", () => {
  it("may be a dependency's text", () => {
    const extra = 'display: { types: { wand: { state: { uses: { label: words.charges } } } } }';
    const view = viewOf(GAME, 'features: [{ id: held, item: game:rod }]', { extra });
    expect(memberOf(view, 'held')).toMatchObject({
      state: [{ id: 'uses', label: 'Charges' }, { id: 'spare' }],
    });
  });
});
