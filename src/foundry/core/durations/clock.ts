import { defineSetting } from '../base/index.ts';
import type { Contribution } from '../mapping/index.ts';
import type { Duration } from './duration.ts';
import { endingAfter, readEnding, type Clock, type Ending } from './ending.ts';

/** How much game time a round takes, where the host system does not say. */
export const roundSeconds = defineSetting<number>('roundSeconds', {
  scope: 'world',
  default: 6,
  text: 'OCF.Durations.RoundSeconds',
  onChange: () => setRoundTime(),
});

let hostRoundTime: number | undefined;

/** Foundry's clock stands still in combat unless it is told how long a round is. */
export function setRoundTime(): void {
  hostRoundTime ??= CONFIG.time.roundTime;
  CONFIG.time.roundTime = hostRoundTime || Math.max(0, roundSeconds.get());
}

/** Reads the game time and every combat. */
export function readClock(): Clock {
  return {
    worldTime: game.time.worldTime,
    roundSeconds: Math.max(1, CONFIG.time.roundTime),
    // Of two combats that a character is in, the one in play counts.
    combats: game.combats.contents
      .toSorted((a, b) => Number(b.active) - Number(a.active))
      .map(({ id, round, turn, turns }) => ({
        id,
        round,
        turn: turn ?? 0,
        order: turns.flatMap(({ id, actor }) => (id ? { id, actor: actor?.uuid } : [])),
      })),
  };
}

/** The ending of a duration that begins now. */
export function endingFor(duration: Duration | undefined, target: Actor, source?: Actor): Ending | undefined {
  return duration && endingAfter(duration, readClock(), { source: source?.uuid, target: target.uuid });
}

/** A contribution's ending. One that cannot be read counts as none. */
export const endingOf = ({ ending }: Pick<Contribution, 'ending'>) => readEnding(ending);
