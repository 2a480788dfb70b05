import { beforeAll, describe, expect, it } from 'vitest';
import { loadRuleset } from '../../src/engine/index.ts';
import { realPackFolders } from '../support/packs.ts';
import { blankCharacter } from '../support/player.ts';
import { hasShared } from '../support/shared.ts';
import { expectValid, Table } from './table.ts';

const RANDOM_CREATIONS = 200;
const ALWAYS_PAUSE = { dice: 'pause', choices: 'pause', allocations: 'pause' };

const errorsOf = ({ errors, values }) => [
  ...errors,
  ...Object.values(values).flatMap(({ error }) => error ?? []),
];

it.skipIf(!hasShared)('there are real packs', () => expect(realPackFolders()).not.toEqual([]));

describe.each(realPackFolders())('%s', (folder) => {
  let table: Table;
  beforeAll(() => void (table = new Table(folder)));

  it('loads', () => {
    const output = loadRuleset([table.release]);
    expect(output.errors).toBeUndefined();
    expectValid({ call: 'load-ruleset', input: { packs: [table.release] }, output });
  });

  it('computes a blank character and each example without errors', () => {
    for (const character of [blankCharacter(table.ruleset), ...table.examples]) {
      expect(errorsOf(table.sheet(character)), character.id).toEqual([]);
    }
  });

  it('finishes every random creation legally, without asking anything', { timeout: 120_000 }, () => {
    const starts = table.ruleset.creation.filter(({ random }) => random);
    const made = new Set();
    for (let seed = 0; seed < RANDOM_CREATIONS; seed++) {
      const { character, answers } = table.create(starts[seed % starts.length], seed);
      const sheet = table.sheet(character);
      // Fate Core reports a missing high concept on purpose: dice cannot write the player's words.
      const issues = sheet.issues.filter(({ id }) => id !== 'fate-core:high-concept');
      expect([answers, errorsOf(sheet), issues, sheet.pending], `seed ${seed}`).toEqual([[], [], [], []]);
      expect(character.creating).toBeFalsy();
      made.add(JSON.stringify({ ...character, id: '' }));
    }
    expect(made.size).toBeGreaterThan(RANDOM_CREATIONS / 2);
  });

  it('makes the same character from each start whether or not it pauses', { timeout: 120_000 }, () => {
    for (const start of table.ruleset.creation) {
      for (const seed of [1, 2, 3]) {
        const guided = table.create(start, seed, ALWAYS_PAUSE);
        expect(guided.character, `${start.id}, seed ${seed}`).toEqual(table.create(start, seed).character);
      }
    }
  });
});
