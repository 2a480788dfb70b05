import type { Text } from '../../../../text/index.ts';
import { actorAt, localize } from '../../../core/base/index.ts';
import {
  endingOf,
  readClock,
  SECONDS,
  timersOf,
  turnsLeft,
  type Ending,
  type TurnEnding,
} from '../../../core/durations/index.ts';
import type { Contribution } from '../../../core/mapping/index.ts';
import { nameFor } from '../../../core/secrecy/index.ts';

/** Some seconds in the largest unit that fits: "1.5 hours". */
export function gameTime(seconds: number): string {
  const [units, size] = Object.entries(SECONDS).findLast(([, size]) => seconds >= size) ?? ['seconds', 1];
  const format = {
    style: 'unit',
    unit: units.slice(0, -1),
    unitDisplay: 'long',
    maximumFractionDigits: seconds < 10 * size ? 1 : 0,
  } as const;
  return new Intl.NumberFormat(game.i18n.lang, format).format(Math.max(0, seconds) / size);
}

const COUNTS = {
  rounds: ['OCF.Durations.Left.Round', 'OCF.Durations.Left.Rounds'],
  turns: ['OCF.Durations.Left.Turn', 'OCF.Durations.Left.Turns'],
} as const;

const counted = (count: number, units: keyof typeof COUNTS) =>
  localize(COUNTS[units][count === 1 ? 0 : 1], { count });

function untilTurn(ending: TurnEnding): string {
  const combat = readClock().combats.find(({ id }) => id === ending.combat);
  const left = combat ? turnsLeft(ending, combat) : 0;
  if (left <= 0) return localize('OCF.Durations.Left.ThisTurn');
  const actor = actorAt(combat?.order.find(({ id }) => id === ending.combatant)?.actor);
  if (left > 1 || !actor) return counted(left, 'rounds');
  return localize(ending.at === 'start' ? 'OCF.Durations.Left.TurnStart' : 'OCF.Durations.Left.TurnEnd', {
    name: nameFor(actor),
  });
}

function timeLeft(ending: Ending, text: Text): string {
  if (ending.kind === 'turn') return untilTurn(ending);
  if (ending.kind === 'combat') return localize('OCF.Durations.Left.Combat');
  if (ending.kind === 'hand')
    return [ending.amount, ending.unit].filter((part) => part !== undefined).join(' ');
  if (ending.kind === 'action')
    return localize('OCF.Durations.Left.Action', { action: text.action(ending.action) });
  if (ending.kind === 'waiting' && 'units' in ending.duration) {
    return counted(ending.duration.value, ending.duration.units === 'turns' ? 'turns' : 'rounds');
  }
  const seconds = ending.until - game.time.worldTime;
  const turn = ending.kind === 'time' && seconds <= SECONDS.minutes ? ending.turn : undefined;
  return turn && game.combats.has(turn.combat) ? untilTurn(turn) : gameTime(seconds);
}

/**
 * How long some contributions still last, in a few words: "3 rounds", "until Ash's turn", "1.5 hours".
 * Undefined if one of them is permanent.
 */
export function timeLeftOf(
  contributions: readonly Pick<Contribution, 'ending'>[],
  text: Text,
): string | undefined {
  const endings = contributions.flatMap((contribution) => endingOf(contribution) ?? []);
  const words = endings.map((ending) => timeLeft(ending, text)).filter(Boolean);
  return words.length < contributions.length ? undefined : [...new Set(words)].join(', ');
}

/** How long the switches of one of an actor's copies stay on, if any has a time. */
export function switchTimeLeft(actor: Actor, entry: string, text: Text): string | undefined {
  const switches = timersOf(actor).switches.filter((one) => one.entry === entry);
  return switches.length > 0 ? timeLeftOf(switches, text) : undefined;
}
