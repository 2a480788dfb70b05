// What a pack says of how long its content lasts. docs/pack-authors.md lists these rules.
import {
  contentOf,
  getOwn,
  type Effect,
  type Formula,
  type LoadedItem,
  type Ruleset,
} from '../../../engine/index.ts';
import type { UnitMeaning } from '../../../sources/conventions.ts';
import { SECONDS, type Duration } from './duration.ts';

/** A duration as a pack writes it, with the pack in which its `amount` is evaluated. */
export interface Declared {
  amount?: Formula;
  unit: string;
  pack: string;
}

/** The IDs of the fields, tags and markers that mean concentration. */
export const CONCENTRATION = /concentrati(on|ng)|sustain(ed|ing)|maintain(ed|ing)/i;

type Timed = Pick<Effect, 'duration'> & { pack: string };

function appliedEffectsOf(ruleset: Ruleset, id: string): Timed[] {
  const content = contentOf(ruleset, id);
  if (!content) return [];
  const { applied, item } = content;
  const auras = (item.auras ?? []).filter(({ scope }) => scope === 'applied');
  return [
    ...applied.effects.map(({ effect }) => effect),
    ...auras.flatMap(({ effects = [], pack }) => effects.map(({ duration }) => ({ duration, pack }))),
  ];
}

/** Some packs give a spell's duration in two fields, such as `durationUnit: minute` and `durationAmount: 1`. */
function declaredInFields({ fields = {}, pack }: LoadedItem): Declared[] {
  const unit = getOwn(fields, 'durationUnit') ?? getOwn(fields, 'duration');
  const amount = getOwn(fields, 'durationAmount');
  return typeof unit === 'string' && typeof amount === 'number' ? [{ amount, unit, pack }] : [];
}

/** The durations of an item's applied effects, or else the one in its fields. */
export function declaredFor(ruleset: Ruleset, id: string): Declared[] {
  const declared = appliedEffectsOf(ruleset, id).flatMap(({ duration, pack }) =>
    duration ? { amount: duration.amount, unit: duration.unit, pack } : [],
  );
  const item = getOwn(ruleset.content, id);
  return declared.length > 0 || !item ? declared : declaredInFields(item);
}

/** Whether an item lasts only while whoever applied it concentrates. */
export function needsConcentration(ruleset: Ruleset, id: string): boolean {
  return (
    appliedEffectsOf(ruleset, id).some(({ duration }) => duration?.concentration) ||
    getOwn(getOwn(ruleset.content, id)?.fields, 'concentration') === true
  );
}

/** A declared duration whose amount is known. */
export interface Measured {
  amount?: number;
  unit: string;
  meaning: UnitMeaning;
}

const MAX_VALUE = 1e9;
const whole = (value: number) => Math.min(MAX_VALUE, Math.max(1, Math.ceil(value)));

/** A declared duration as one of ours. There is none for a unit that is ended by hand. */
export function durationOf({ amount = 1, meaning }: Measured): Duration | undefined {
  if (meaning === 'hand') return undefined;
  if (meaning === 'combat') return { combat: true };
  if (meaning === 'rounds' || meaning === 'turns') return { value: whole(amount), units: meaning };
  const seconds = meaning === 'weeks' ? 7 * SECONDS.days : SECONDS[meaning];
  return { value: whole(amount * seconds), units: 'seconds' };
}

/**
 * A rough length in seconds, only for comparing two durations. A turn counts as a second, and a combat as ten minutes.
 */
function lengthOf(measured: Measured, roundSeconds: number): number {
  const duration = durationOf(measured);
  if (!duration) return Infinity;
  if (!('units' in duration)) return 10 * SECONDS.minutes;
  return duration.value * (duration.units === 'rounds' ? roundSeconds : 1);
}

/** The longest of some durations. An applied entry has all its item's effects, so it lasts as long as that one. */
export const longest = (all: readonly Measured[], roundSeconds: number): Measured | undefined =>
  all.reduce<Measured | undefined>(
    (best, one) => (best && lengthOf(best, roundSeconds) >= lengthOf(one, roundSeconds) ? best : one),
    undefined,
  );
