import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { durationShape } from '../../src/foundry/core/durations/duration.ts';
import { endingAfter, endingInRounds, settle } from '../../src/foundry/core/durations/ending.ts';

const ORDER = ['archer', 'priest', 'troll', 'wolf'];
const between = { source: 'priest', target: 'troll' };

const outside = (worldTime = 0) => ({ worldTime, roundSeconds: 6, combats: [] });

function at(round, who, order = ORDER) {
  const combatants = order.map((actor) => ({ id: `${actor}-combatant`, actor }));
  return { ...outside(), combats: [{ id: 'fight', round, turn: order.indexOf(who), order: combatants }] };
}

/** The first turn at which an ending is over, playing on from a turn. */
function firstOver(ending, fromRound, fromWho, order = ORDER) {
  for (let step = order.indexOf(fromWho); step < 100; step++) {
    const [round, who] = [fromRound + Math.floor(step / order.length), order[step % order.length]];
    if (settle(ending, at(round, who, order), between) === 'over') return `round ${round}, ${who}`;
  }
  return 'never';
}

const lasting = (duration, who, parties = between) =>
  firstOver(endingAfter(v.parse(durationShape, duration), at(1, who), parties), 1, who);

describe('a duration in rounds', () => {
  it("ends as the source's turn starts, by default", () => {
    expect(lasting({ rounds: 1 }, 'priest')).toBe('round 2, priest');
    expect(lasting({ rounds: 10 }, 'priest')).toBe('round 11, priest');
  });

  it("can last through the source's next turn, which is not the present one", () => {
    expect(lasting({ rounds: 1, at: 'end' }, 'priest')).toBe('round 2, troll');
  });

  it.each([
    ['before', 'priest', 'round 1, troll', 'round 1, wolf'],
    ['on', 'troll', 'round 2, troll', 'round 2, wolf'],
    ['after', 'wolf', 'round 2, troll', 'round 2, wolf'],
  ])("applied %s the target's turn, ends at its next", (_when, who, atStart, atEnd) => {
    expect(lasting({ rounds: 1, of: 'target' }, who)).toBe(atStart);
    expect(lasting({ rounds: 1, of: 'target', at: 'end' }, who)).toBe(atEnd);
  });

  it('ends with the round when it lasts through the last turn', () => {
    expect(lasting({ rounds: 1, of: 'target', at: 'end' }, 'archer', { target: 'wolf' })).toBe(
      'round 2, archer',
    );
  });

  it('goes by the present turn when there is no source', () => {
    expect(lasting({ rounds: 2 }, 'archer', { target: 'troll' })).toBe('round 3, archer');
  });
});

describe('a duration in turns', () => {
  it("counts everyone's turns, the present one first", () => {
    expect(lasting({ turns: 1 }, 'priest')).toBe('round 1, troll');
    expect(lasting({ turns: 6 }, 'priest')).toBe('round 2, wolf');
  });
});

describe('a combat that changes', () => {
  const ending = endingAfter({ value: 1, units: 'rounds', of: 'target', at: 'end' }, at(2, 'wolf'), between);

  it('neither ends nor shortens anything when it is rewound', () => {
    expect(firstOver(ending, 1, 'archer')).toBe('round 3, wolf');
    expect(settle(ending, at(0, 'archer'), between)).toBe(ending);
  });

  it('ends what it skips past', () => {
    expect(settle(ending, at(4, 'archer'), between)).toBe('over');
  });

  it('is followed when the order changes', () => {
    expect(firstOver(ending, 2, 'wolf', ['troll', 'archer', 'priest', 'wolf'])).toBe('round 3, archer');
  });

  it("ends it where a departed combatant's turn would have been", () => {
    expect(firstOver(ending, 2, 'wolf', ['archer', 'priest', 'wolf'])).toBe('round 3, wolf');
  });

  it('ends what was counted in its rounds when it is deleted', () => {
    expect(settle(ending, outside(), between)).toBe('over');
  });
});

describe('outside a combat', () => {
  it('game time runs out on the second', () => {
    const ending = endingAfter({ value: 10, units: 'minutes' }, outside(50), between);
    expect(settle(ending, outside(649), between)).toBe(ending);
    expect(settle(ending, outside(650), between)).toBe('over');
  });

  it('rounds wait for the next combat, unless as much game time passes', () => {
    const ending = endingAfter({ value: 2, units: 'rounds' }, outside(), between);
    expect(settle(ending, outside(11), between)).toBe(ending);
    expect(settle(ending, at(0, 'archer'), between)).toBe(ending);
    expect(settle(ending, outside(12), between)).toBe('over');
    expect(firstOver(settle(ending, at(1, 'archer'), between), 1, 'archer')).toBe('round 2, priest');
  });

  it('what lasts until an action outlasts any time', () => {
    const ending = endingAfter({ action: 'game:rest' }, outside(), between);
    expect(settle(ending, outside(1e9), between)).toBe(ending);
  });
});

describe('a written duration', () => {
  it.each([
    { rounds: 0 },
    { rounds: 1.5 },
    { rounds: '3' },
    { rounds: 1, hours: 1 },
    { weeks: 1 },
    { rounds: 1, of: 'gm' },
    {},
    3,
  ])('is refused as %j', (duration) => {
    expect(v.safeParse(durationShape, duration).success).toBe(false);
  });
});

describe('a minute that begins in a combat', () => {
  const ending = endingInRounds({ value: 1, units: 'minutes' }, at(1, 'priest'), between);
  const isOver = (round, who, worldTime) =>
    settle(ending, { ...at(round, who), worldTime }, between) === 'over';

  it("lasts to its source's turn, though Foundry moves the clock before it moves the round", () => {
    expect([isOver(10, 'wolf', 60), isOver(11, 'archer', 60), isOver(11, 'priest', 60)]).toEqual([
      false,
      false,
      true,
    ]);
  });

  it('ends at once when the GM lets the minute pass', () => {
    expect(isOver(2, 'archer', 60)).toBe(true);
  });
});
