// Which changes of turn a combat has yet to run. The tracker can jump, step back and be reordered, so this is worked
// out from where it stands and from a mark of the furthest turn that has begun.
import * as v from 'valibot';

export const markShape = v.object({
  round: v.number(),
  /** The IDs of the combatants whose turns have begun in that round, the latest last. */
  begun: v.array(v.string()),
  /** The character ID of the latest one, whose turn must end even if it has left the combat. */
  character: v.optional(v.string()),
});

/** The furthest turn that has begun. */
export type Mark = v.InferOutput<typeof markShape>;

/** The mark of a combat that has been started, and whose first turn has yet to be run. */
export const FIRST_MARK: Mark = { round: 0, begun: [] };

/** Where a tracker stands. A combatant that is no character has no `character`. */
export interface Tracker {
  round: number;
  turn: number;
  order: { id: string; character?: string }[];
}

/** One change of turn. `ended` and `started` are character IDs. */
export interface TurnChange {
  round: number;
  turn: number;
  ended?: string;
  started?: string;
  opens?: 'combat' | 'round';
  /** The mark once it has been run. */
  mark: Mark;
}

/** Of a jump over more rounds than this, only the last ones are played. */
const MOST_ROUNDS = 10;

/**
 * The mark for a combat that has none. In round 1, every turn so far is still to be run. In a later round,
 * all turns before the present one are taken as run.
 */
function assumedMark({ round, turn, order }: Tracker): Mark | undefined {
  if (round === 1) return undefined;
  const earlier = turn > 0 ? order.slice(0, turn) : order;
  return {
    round: turn > 0 ? round : round - 1,
    begun: earlier.map(({ id }) => id),
    character: earlier.at(-1)?.character,
  };
}

/** The place of the latest turn that has begun, or of the one before it if that combatant has left. */
function placeOf({ begun }: Mark, places: ReadonlyMap<string, number>): number {
  return begun.flatMap((id) => places.get(id) ?? []).at(-1) ?? -1;
}

/**
 * The changes of turn that lead from a mark to where the tracker stands, in order. Turns that it skipped begin and
 * end too, or what lasts until a fallen creature's turn would never end. No turn begins twice in a round.
 */
export function* turnChanges(stored: Mark | undefined, tracker: Tracker): Generator<TurnChange> {
  const { round: lastRound, turn: lastTurn, order } = tracker;
  if (lastRound < 1 || lastTurn >= order.length) return;
  const places = new Map(order.map(({ id }, place) => [id, place]));
  let mark = stored ?? assumedMark(tracker);
  const firstRound = Math.max(mark?.round || 1, lastRound - MOST_ROUNDS);
  for (let round = firstRound; round <= lastRound; round++) {
    const begun = new Set(mark?.round === round ? mark.begun : []);
    const after = mark?.round === round ? placeOf(mark, places) : -1;
    const end = round === lastRound ? lastTurn : order.length - 1;
    for (const [turn, { id, character }] of order.slice(0, end + 1).entries()) {
      // A combatant who joined earlier in the order than the present turn waits for the next round, unless
      // the GM steps back to them.
      const isReached = turn > after || (round === lastRound && turn === lastTurn);
      if (begun.has(id) || !isReached) continue;
      const opens = !mark?.round ? 'combat' : mark.round < round ? 'round' : undefined;
      const ended = mark?.character;
      mark = { round, begun: [...begun.add(id)], character };
      yield { round, turn, ended, started: character, opens, mark };
    }
  }
}
