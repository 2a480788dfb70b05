import { asInt, asNumber, roundToSixPlaces, type ValueRecord } from '../../../formula/index.ts';
import { visibleTallies } from '../../load/index.ts';
import { isFilled, recommend, roundToInteger } from '../../sheet/index.ts';
import { dataValue } from '../data.ts';
import type { Contribution, DiceItem, RollItem, Tally } from '../output.ts';
import type { BuiltRoll } from './build.ts';
import type { RollEffects } from './effects.ts';
import { isDice } from './items.ts';

/** A roll once it is rolled, before any band set classifies it. */
export interface RollResult {
  items: RollItem[];
  total: number;
  unbounded: number;
  bounds: Contribution[];
  /** Every tally that the action's pack sees. */
  tallies: Tally[];
  empty: boolean;
}

function multiplied(items: RollItem[], { effects, context }: BuiltRoll): RollItem[] {
  const factors = effects.modifiers('multiply');
  return items.map((item) => {
    if (item.multiplied === false || factors.length === 0) return item;
    let [value, factor] = [item.value ?? 0, 1];
    for (const { effect, value: by } of factors) {
      const product = roundToSixPlaces(value * asNumber(by));
      const rounding = effect.rounding ?? context.ruleset.rules.settings.rounding;
      value = Number.isInteger(value) ? roundToInteger(product, rounding) : product;
      factor = roundToSixPlaces(factor * asNumber(by));
    }
    return { ...item, value, factor };
  });
}

const BOUNDS = [
  ['atLeast', 'highest', Math.max],
  ['atMost', 'lowest', Math.min],
] as const;

/** Raises a total or a tally to its highest `atLeast`, then lowers it to its lowest `atMost`. */
function bounded(start: number, effects: RollEffects, tally?: string): [number, Contribution[]] {
  let total = start;
  const changedBy: Contribution[] = [];
  for (const [op, strictest, clamp] of BOUNDS) {
    const counted = effects.counted(effects.withOperation(op, tally));
    if (!isFilled(counted)) continue;
    const { source, value } = recommend(counted, strictest);
    if (clamp(total, asInt(value)) === total) continue;
    total = asInt(value);
    changedBy.push({ source, op, value: total });
  }
  return [total, changedBy];
}

function tallied(name: string, effects: RollEffects): Tally {
  const adds = effects
    .counted(effects.withOperation('add', name))
    .map(({ source, value }): Contribution => ({ source, op: 'add', value: asInt(value) }));
  const sum = adds.reduce((total, { value }) => total + value, 0);
  const [value, bounds] = bounded(sum, effects, name);
  return { name, value, sources: [...adds, ...bounds] };
}

/** Multiplies a roll's rolled items, sums and bounds them, and counts its tallies. */
export function settle(roll: BuiltRoll, rolled: RollItem[]): RollResult {
  const { effects, context, empty } = roll;
  const items = multiplied(rolled, roll);
  const unbounded = items.reduce((sum, { value = 0 }) => roundToSixPlaces(sum + value), 0);
  const [total, bounds] = bounded(unbounded, effects);
  const tallies = visibleTallies(context.ruleset, context.pack).map((name) => tallied(name, effects));
  return { items, total, unbounded, bounds, tallies, empty };
}

function facesOf(items: readonly DiceItem[]) {
  const faces = items.flatMap((item) => item.faces ?? []);
  return {
    faces: faces.map(({ value }) => value),
    kept: faces.filter(({ kept }) => kept).map(({ value }) => value),
  };
}

/** A roll as bands and later steps see it. */
export function rollView({ items, bounds, tallies, ...rest }: RollResult): ValueRecord {
  const dice = items.filter(isDice);
  return {
    ...rest,
    ...facesOf(dice),
    dice: dice.map((item) => facesOf([item])),
    items: dataValue(items),
    bounds: dataValue(bounds),
    tallies: Object.fromEntries(tallies.map(({ name, value }) => [name, value])),
  };
}
