import { expect, test } from 'vitest';
import { startRuled } from '../../src/engine/index.ts';
import { writtenCharacter, writtenRuleset } from '../support/written-pack.ts';

const ruleset = writtenRuleset(`
resultBands:
  ladder:
    - { id: great, when: roll.total >= 3 }
    - { id: fair, when: roll.total == 2 }
    - { id: average, when: roll.total == 1 }
    - { id: mediocre, when: roll.total == 0 }
    - { id: poor, when: true }
  test:
    - { id: success, when: roll.total > 1 }
    - { id: tie, when: roll.total == 1 }
    - { id: failure, when: true }
actions:
  - id: try
    steps:
      - { id: rung, kind: roll, bands: ladder, parts: [{ value: -3 }] }
      - { id: judged, kind: roll, of: rung, bands: test }
`);

/** Each roll's total and band, with some bands ruled by their step. */
function rolled(rulings: Record<string, string>) {
  const input = { action: { id: 'game:try' } };
  const result = startRuled(ruleset, writtenCharacter(ruleset), input, (step) => rulings[step]);
  return result.log.map(({ total, band }) => `${total} ${band}`);
}

test('a roll that is ruled onto a rung of a ladder counts as its total, in later steps too', () => {
  expect(rolled({ rung: 'average' })).toEqual(['1 average', '1 tie']);
  expect(rolled({ rung: 'mediocre' })).toEqual(['0 mediocre', '0 failure']);
  expect(rolled({ rung: 'great' })).toEqual(['3 great', '3 success']);
});

test('a roll keeps its total if it is on the ruled rung already, or if its bands are no ladder', () => {
  expect(rolled({ rung: 'poor' })).toEqual(['-3 poor', '-3 failure']);
  expect(rolled({ judged: 'tie' })).toEqual(['-3 poor', '-3 tie']);
});
