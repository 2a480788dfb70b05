import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { budgetAfter, FULL_BUDGET, parcelsText, readParcels } from '../../src/foundry/core/writer/parcels.ts';
import { isAnyPlayersRight } from '../../src/foundry/features/routing/authority.ts';
import { newsBetween } from '../../src/foundry/features/turns/news.ts';
import { FIRST_MARK, turnChanges } from '../../src/foundry/features/turns/sequence.ts';
import { rollsOfTurn, turnActionsOf } from '../../src/foundry/features/turns/turn-actions.ts';
import { writtenCharacter, writtenRuleset } from '../support/written-pack.ts';

/** Moves a tracker, whose combatants are letters, and gives each move's changes of turn as text. */
function tracker(mark?) {
  return (letters, round, turn) => {
    const order = [...letters].map((id) => ({ id, character: id === '?' ? undefined : id }));
    const changes = [...turnChanges(mark, { round, turn, order })];
    mark = changes.at(-1)?.mark ?? mark;
    return changes.map(
      ({ ended = '', started = '', opens }) => `${ended}>${started}${opens ? ` (${opens})` : ''}`,
    );
  };
}

describe('the changes of turn', () => {
  test('begin with the combat, and include the turns that are skipped', () => {
    const to = tracker();
    expect(to('abc', 0, 0)).toEqual([]);
    expect(to('abc', 1, 0)).toEqual(['>a (combat)']);
    expect(to('abc', 1, 2)).toEqual(['a>b', 'b>c']);
    expect(to('abc', 2, 1)).toEqual(['c>a (round)', 'a>b']);
  });

  test('end the turn of a combatant who has left', () => {
    const to = tracker();
    to('abc', 1, 1);
    expect(to('ac', 1, 1)).toEqual(['b>c']);
  });

  test('give one who joins ahead of the present turn its first turn in the next round', () => {
    const to = tracker();
    to('abc', 1, 1);
    expect(to('xabc', 1, 3)).toEqual(['b>c']);
    expect(to('xabc', 2, 0)).toEqual(['c>x (round)']);
  });

  test('name no combatant that is no character', () => {
    expect(tracker()('a?b', 1, 2)).toEqual(['>a (combat)', 'a>', '>b']);
  });

  test('start at the present turn in a combat that was under way', () => {
    expect(tracker()('abc', 4, 1)).toEqual(['a>b']);
    expect(tracker()('abc', 4, 0)).toEqual(['c>a (round)']);
  });

  test('start at the first turn in a combat that was marked as it started', () => {
    expect(tracker(FIRST_MARK)('ab', 2, 0)).toEqual(['>a (combat)', 'a>b', 'b>a (round)']);
  });

  test('are bounded when a far round is typed in', () => {
    const to = tracker();
    to('ab', 1, 0);
    expect(to('ab', 100_000, 0).length).toBeLessThanOrEqual(22);
  });

  test('are those of one straight pass, however the tracker goes back and forth', () => {
    const wander = fc.property(fc.array(fc.nat(24), { minLength: 1 }), (moves) => {
      const to = tracker();
      const run = [0, ...moves].flatMap((at) => to('abc', 1 + Math.floor(at / 3), at % 3));
      const straight = Array.from({ length: Math.max(...moves) + 1 }, (_, at) =>
        at === 0 ? '>a (combat)' : ['c>a (round)', 'a>b', 'b>c'][at % 3],
      );
      expect(run).toEqual(straight);
    });
    fc.assert(wander, { seed: 1 });
  });
});

const GAME = writtenRuleset(`
tags: [turn.boundary, turn.end]
fields:
  hp: { type: integer, input: true, default: 5 }
  breath.due: { type: boolean, input: true, default: true }
contentTypes: { condition: { carried: false } }
actions:
  - id: tick
    clock: turn-boundary
    steps:
      - { id: join, kind: changes, tags: [turn.boundary], changes: [{ type: set, field: breath.due, value: true }] }
      - { id: more, kind: action, use: start-turn }
  - { id: start-turn, steps: [{ id: done, kind: outcome }] }
  - { id: start-round, steps: [{ id: join, kind: changes, tags: [turn.boundary] }] }
  - { id: end-turn, steps: [{ id: join, kind: changes, tags: [turn.end] }] }
  - { id: save, steps: [{ id: roll, kind: roll, parts: [{ dice: 1d20 }] }] }
  - { id: gasp, steps: [{ id: roll, kind: roll, parts: [{ dice: 1d20 }] }] }
followUps:
  - { id: dying, while: hp == 0, required: true, action: gasp }
  - { id: timed, while: hp == 0 && breath.due, required: true, action: gasp }
  - { id: rest, while: hp == 0, required: true, action: end-turn }
content:
  - { id: held, type: condition, actions: [{ use: save, scope: applied }] }
  - { id: prone, type: condition, actions: [{ use: end-turn, scope: applied }] }
  - id: cursed
    type: condition
    actions: [{ use: save, scope: applied }]
    effects:
      - target: { steps: [turn.boundary] }
        op: changes
        scope: applied
        value: { changes: [{ type: adjust, field: hp, by: -1 }] }
`);

describe("a game's turn actions", () => {
  test('leave out what the boundary action covers', () => {
    const { boundary, at } = turnActionsOf(GAME);
    expect(boundary).toEqual(['game:tick']);
    expect([...at.values()].flat()).toEqual(['game:end-turn']);
  });

  const rolls = (yaml) =>
    rollsOfTurn({ ruleset: GAME, file: writtenCharacter(GAME, yaml), inputs: {} }, GAME);

  test('bring up a roll that the rules require, unless the pack times it', () => {
    expect(rolls('')).toEqual([]);
    expect(rolls("values: { 'game:hp': 0 }")).toEqual([{ id: 'game:gasp', standing: true }]);
  });

  test('bring up a roll against what another applied, unless the pack runs that itself', () => {
    const applied = `applied:
  - { id: a, source: 'game:held', appliedBy: witch }
  - { id: b, source: 'game:held', appliedBy: hero }
  - { id: c, source: 'game:prone' }
  - { id: d, source: 'game:cursed' }`;
    expect(rolls(applied).map(({ id, entry }) => [id, entry])).toEqual([['game:save', 'a']]);
  });
});

test('the news of a turn leave out a default that is now stored', () => {
  const before = {
    values: { hp: 9 },
    applied: [
      { id: 'a', source: 'slow' },
      { id: 'b', source: 'fear' },
    ],
  };
  const after = {
    values: { hp: 5, attacks: 0 },
    applied: [
      { id: 'a', source: 'burn' },
      { id: 'b', source: 'fear', state: { level: 1, known: 0 } },
    ],
  };
  expect(newsBetween(before, after, { value: () => 0, state: () => 0 })).toEqual([
    { kind: 'value', field: 'hp', before: 9, after: 5 },
    { kind: 'ended', entry: 'a', item: 'slow' },
    { kind: 'gained', entry: 'a', item: 'burn' },
    { kind: 'state', entry: 'b', item: 'fear', key: 'level', after: 1 },
  ]);
});

describe('parcels', () => {
  test.each([1, 2, 5, 100])('end a chain in which each one causes %i more', (caused) => {
    const chain = (budget) => (budget > 0 ? 1 + caused * chain(budgetAfter(budget, caused)) : 0);
    expect(chain(FULL_BUDGET)).toBeLessThan(2 * FULL_BUDGET);
  });

  test('count only for the actor that sent them, and not when they are damaged', () => {
    const parcel = { id: 'p', actor: 'Actor.a', to: ['Actor.b'], changes: [], budget: 4 };
    expect(readParcels(parcelsText([parcel]), 'Actor.a')).toEqual([parcel]);
    expect(readParcels(parcelsText([parcel]), 'Scene.s.Token.t.Actor.a')).toEqual([]);
    expect(readParcels('[{', 'Actor.a')).toEqual([]);
  });

  test.each([
    [{ type: 'removeEffect', applied: { where: 'true', appliedBy: 'ann' } }, true],
    [{ type: 'removeEffect', applied: { where: 'true', appliedBy: 'bo' } }, false],
    [{ type: 'removeEffect', id: 'a' }, false],
    [{ type: 'applyEffect', source: 'game:slow', appliedBy: 'ann' }, true],
    [{ type: 'applyEffect', source: 'homebrew:slow', appliedBy: 'ann' }, false],
    [{ type: 'adjust', field: 'game:hp', by: -1, from: 'ann' }, false],
  ])("take %j on a player's word: %s", (change, expected) => {
    expect(isAnyPlayersRight(change, 'ann', new Map([['game:slow', {}]]))).toBe(expected);
  });
});
