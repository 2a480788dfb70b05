import * as v from 'valibot';
import { durationShape, SECONDS, type Counted, type Duration } from './duration.ts';

/** One combat, as durations see it. Its round is 0 until it starts. */
export interface CombatClock {
  id: string;
  round: number;
  turn: number;
  /** The combatants in turn order, with their actors' UUIDs. */
  order: { id: string; actor?: string }[];
}

/** What time it is. */
export interface Clock {
  worldTime: number;
  roundSeconds: number;
  combats: CombatClock[];
}

/** The UUIDs of the actor who applied an effect, and of the one who has it. */
export interface Between {
  source?: string;
  target: string;
}

const atTurn = v.object({
  kind: v.literal('turn'),
  combat: v.string(),
  round: v.number(),
  combatant: v.string(),
  /** The combatant's place in the order, for when it has left the combat. */
  turn: v.number(),
  at: v.picklist(['start', 'end']),
});

/**
 * When an applied entry ends. It is stored as a moment and not as a countdown, so stepping back a turn shortens
 * nothing.
 */
export const endingShape = v.variant('kind', [
  atTurn,
  // For game time that began in a combat, `turn` is the turn of the last round at which it ends.
  v.object({ kind: v.literal('time'), until: v.number(), turn: v.optional(atTurn) }),
  // Without an ID, it is the next combat that the source or the target is in.
  v.object({ kind: v.literal('combat'), combat: v.optional(v.string()) }),
  // It is ended by hand. `amount` and `unit` are a duration of the pack's in a unit that we do not know, such as 2
  // watches.
  v.object({ kind: v.literal('hand'), amount: v.optional(v.number()), unit: v.optional(v.string()) }),
  v.object({ kind: v.literal('action'), action: v.string() }),
  // Rounds or turns outside a combat: they count from the next one, unless as much game time passes first.
  v.object({ kind: v.literal('waiting'), duration: durationShape, until: v.number() }),
]);

export type Ending = v.InferOutput<typeof endingShape>;
export type TurnEnding = v.InferOutput<typeof atTurn>;

const placeOf = ({ order }: CombatClock, actor?: string) =>
  actor ? order.findIndex((combatant) => combatant.actor === actor) : -1;

function combatOf({ combats }: Clock, { source, target }: Between): CombatClock | undefined {
  const running = combats.filter(({ round }) => round > 0);
  const withTarget = running.filter((combat) => placeOf(combat, target) >= 0);
  const hasSource = (combat: CombatClock) => placeOf(combat, source) >= 0;
  return withTarget.find(hasSource) ?? withTarget[0] ?? running.find(hasSource);
}

/**
 * The place in the turn order whose turns a duration counts: the actor's. It is the present turn if the actor is acting
 * now, which matters if it has several combatants, or if it is not in the combat.
 */
function anchorOf(combat: CombatClock, actor?: string): number {
  const place = placeOf(combat, actor);
  return place < 0 || combat.order[combat.turn]?.actor === actor ? combat.turn : place;
}

function turnEnding(
  combat: CombatClock,
  { value, units, of = 'source', at = 'start' }: Counted,
  between: Between,
): TurnEnding {
  const ending = (round: number, turn: number, at: TurnEnding['at']): TurnEnding => ({
    kind: 'turn',
    combat: combat.id,
    round,
    combatant: combat.order[turn]?.id ?? '',
    turn,
    at,
  });
  if (units === 'turns') {
    // The present turn is the first.
    const last = combat.turn + value - 1;
    return ending(combat.round + Math.floor(last / combat.order.length), last % combat.order.length, 'end');
  }
  // Only turns that have yet to begin count: "its next turn" is this round's if that is still to come.
  const anchor = anchorOf(combat, between[of]);
  return ending(combat.round + value - (anchor > combat.turn ? 1 : 0), anchor, at);
}

/** When a duration that begins now ends. */
export function endingAfter(duration: Duration, clock: Clock, between: Between): Ending {
  if ('action' in duration) return { kind: 'action', action: duration.action };
  if ('permanent' in duration) return { kind: 'hand' };
  if ('combat' in duration) return { kind: 'combat', combat: combatOf(clock, between)?.id };
  const { value, units } = duration;
  if (units !== 'rounds' && units !== 'turns')
    return { kind: 'time', until: clock.worldTime + value * SECONDS[units] };
  const combat = combatOf(clock, between);
  return combat
    ? turnEnding(combat, duration, between)
    : { kind: 'waiting', duration, until: clock.worldTime + value * clock.roundSeconds };
}

/**
 * Like `endingAfter`, but game time that begins in a combat also gets a last turn, so that a minute is ten whole
 * rounds.
 */
export function endingInRounds(duration: Duration, clock: Clock, between: Between): Ending {
  const ending = endingAfter(duration, clock, between);
  const combat = combatOf(clock, between);
  if (ending.kind !== 'time' || !combat) return ending;
  const value = (ending.until - clock.worldTime) / clock.roundSeconds;
  const turn = Number.isInteger(value) && turnEnding(combat, { value, units: 'rounds' }, between);
  // Always count whole rounds. `turnEnding` counts one fewer before the source's turn, as for a spell cast as a
  // reaction.
  return turn ? { ...ending, turn: { ...turn, round: combat.round + value } } : ending;
}

/** How many of its combatant's turns are still to begin before an ending; less than 0 once it is over. */
export function turnsLeft(ending: TurnEnding, combat: CombatClock): number {
  const place = combat.order.findIndex(({ id }) => id === ending.combatant);
  const turn = place < 0 ? ending.turn : place;
  const left = ending.round - combat.round + (combat.turn < turn ? 1 : 0);
  const lastsThisTurn = ending.at === 'end' && place === combat.turn;
  return left === 0 && !lastsThisTurn ? -1 : left;
}

/**
 * Updates an ending when its combatant moves in the turn order. If that one has left, it ends as the next one's turn
 * starts.
 */
function settleTurn(ending: TurnEnding, { combats }: Clock): TurnEnding | 'over' {
  // An ending whose combat is gone or empty is over, or it would never run out.
  const combat = combats.find(({ id }) => id === ending.combat);
  const first = combat?.order[0];
  if (!combat || !first || turnsLeft(ending, combat) < 0) return 'over';
  const place = combat.order.findIndex(({ id }) => id === ending.combatant);
  if (place >= 0) return place === ending.turn ? ending : { ...ending, turn: place };
  const next = combat.order[ending.turn];
  return next
    ? { ...ending, combatant: next.id, at: 'start' }
    : { ...ending, round: ending.round + 1, combatant: first.id, turn: 0, at: 'start' };
}

function settleTime(ending: Extract<Ending, { kind: 'time' }>, clock: Clock): Ending | 'over' {
  const { until, turn } = ending;
  const combat = clock.combats.find(({ id, order }) => id === turn?.combat && order.length > 0);
  if (!turn || !combat) return clock.worldTime >= until ? 'over' : ending;
  const now = settleTurn(turn, clock);
  // The clock reaches `until` as the last round begins, but the effect lasts to a turn in that round. Foundry moves the
  // clock first, so for a moment the combat is still in the round before.
  const grace = now !== 'over' && now.round - combat.round <= 1 ? clock.roundSeconds : 0;
  if (now === 'over' || clock.worldTime >= until + grace) return 'over';
  return now === turn ? ending : { ...ending, turn: now };
}

/** An ending as it stands now: `over`, changed to fit the combats as they are, or else the same object. */
export function settle(ending: Ending, clock: Clock, between: Between): Ending | 'over' {
  switch (ending.kind) {
    case 'action':
    case 'hand':
      return ending;
    case 'turn':
      return settleTurn(ending, clock);
    case 'time':
      return settleTime(ending, clock);
    case 'combat': {
      if (ending.combat !== undefined)
        return clock.combats.some(({ id }) => id === ending.combat) ? ending : 'over';
      const combat = combatOf(clock, between);
      return combat ? { ...ending, combat: combat.id } : ending;
    }
    case 'waiting':
      // Allow a round more, since a game system may move the clock as a combat starts.
      if (combatOf(clock, between) && clock.worldTime < ending.until + clock.roundSeconds)
        return endingAfter(ending.duration, clock, between);
      return clock.worldTime >= ending.until ? 'over' : ending;
  }
}

/** About how much game time is left. It is infinite where time does not end it. */
export function secondsLeft(ending: Ending, clock: Clock): number {
  if ('until' in ending) return ending.until - clock.worldTime;
  if (ending.kind !== 'turn') return Infinity;
  const combat = clock.combats.find(({ id }) => id === ending.combat);
  return combat ? turnsLeft(ending, combat) * clock.roundSeconds : 0;
}

/** A stored ending. One that cannot be read counts as none. */
export function readEnding(stored: unknown): Ending | undefined {
  const parsed = stored === undefined ? undefined : v.safeParse(endingShape, stored);
  return parsed?.success ? parsed.output : undefined;
}
