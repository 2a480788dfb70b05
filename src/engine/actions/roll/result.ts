import { asInt, asNumber, type ValueRecord } from '../../../formula/index.ts';
import { visibleTallies } from '../../load/index.ts';
import { isFilled, recommend } from '../../sheet/index.ts';
import { dataValue } from '../data.ts';
import type { RollInfluence, DiceItem, RollItem, Tally, WholeRoll } from '../output.ts';
import type { BuiltRoll } from './build.ts';
import type { Aim, RollEffects, ValuedRollEffect } from './effects.ts';
import { isDice } from './items.ts';
import type { ThrownRoll } from './throw.ts';

/** A roll once it is rolled, before any band set classifies it. */
export interface RollResult {
  items: RollItem[];
  rolls: WholeRoll[] | undefined;
  unbounded: number;
  /** The total after `bounds`. */
  bounded: number;
  bounds: RollInfluence[];
  /** Every tally that the action's pack sees. */
  tallies: Tally[];
  empty: boolean;
  limits: Limits;
}

const BOUNDS = [
  ['atLeast', 'highest', Math.max],
  ['atMost', 'lowest', Math.min],
] as const;

/**
 * The `atLeast` and `atMost` effects of a roll step. One that classifies an earlier roll again also has
 * that roll's, on its tallies and band value. The earlier total is bounded already.
 */
export class Limits {
  constructor(
    readonly effects: RollEffects,
    private readonly earlier?: Limits,
  ) {}

  /** Raises a number to its highest `atLeast`, then lowers it to its lowest `atMost`. */
  apply(start: number, aim: Aim = {}): { value: number; changedBy: RollInfluence[] } {
    let value = start;
    const changedBy: RollInfluence[] = [];
    for (const [op, strictest, clamp] of BOUNDS) {
      const counted = this.counted(op, aim);
      if (!isFilled(counted)) continue;
      const effect = recommend(counted, strictest);
      const bound = Math.trunc(asNumber(effect.value)) + 0;
      if (clamp(value, bound) === value) continue;
      value = bound;
      changedBy.push({ source: { ...effect.source }, op, value });
      this.effects.markChanged(effect);
    }
    return { value, changedBy };
  }

  private counted(op: 'atLeast' | 'atMost', aim: Aim): ValuedRollEffect[] {
    const { effects, earlier } = this;
    const own = effects.withOperation(op, aim);
    const kept = earlier && (aim.tally ?? aim.band) ? earlier.counted(op, aim) : [];
    return [...effects.counted(own), ...kept.filter((it) => !own.some(({ id }) => id === it.id))];
  }
}

function tallied(name: string, start: number, limits: Limits): Tally {
  const { effects } = limits;
  const adds = effects.counted(effects.withOperation('add', { tally: name }));
  effects.markChanged(...adds.filter(({ value }) => asInt(value) !== 0));
  const added = adds.map(({ source, value }): RollInfluence => ({ source, op: 'add', value: asInt(value) }));
  const sum = added.reduce((total, { value }) => total + value, start);
  const { value, changedBy } = limits.apply(sum, { tally: name });
  return { name, value, sources: [...added, ...changedBy] };
}

/** Bounds a thrown roll's total, and counts its tallies. */
export function settle({ effects, context, empty }: BuiltRoll, { kept, rolls }: ThrownRoll): RollResult {
  const limits = new Limits(effects);
  const { value: bounded, changedBy: bounds } = limits.apply(kept.total);
  const tallies = visibleTallies(context.ruleset, context.pack).map((name) => tallied(name, 0, limits));
  return { items: kept.items, rolls, unbounded: kept.total, bounded, bounds, tallies, empty, limits };
}

/** An earlier roll with a later step's effects on top. `visible` are the tallies that the step's pack sees. */
export function settleAgain(earlier: RollResult, effects: RollEffects, visible: string[]): RollResult {
  const limits = new Limits(effects, earlier.limits);
  const { value: bounded, changedBy } = limits.apply(earlier.bounded);
  const starts = new Map(earlier.tallies.map(({ name, value }) => [name, value]));
  const names = new Set([...starts.keys(), ...visible]);
  return {
    ...earlier,
    items: structuredClone(earlier.items),
    bounded,
    bounds: [...earlier.bounds, ...changedBy],
    tallies: [...names].map((name) => tallied(name, starts.get(name) ?? 0, limits)),
    limits,
  };
}

function facesOf(items: readonly DiceItem[]) {
  const faces = items.flatMap((item) => item.faces ?? []);
  return {
    faces: faces.map(({ value }) => value),
    kept: faces.filter(({ kept }) => kept).map(({ value }) => value),
  };
}

/** A roll as a band set sees it. */
export function rollView(result: RollResult): ValueRecord {
  const { items, rolls, unbounded, bounded, bounds, tallies, empty } = result;
  const dice = items.filter(isDice);
  return {
    total: bounded,
    unbounded,
    bounded,
    empty,
    ...facesOf(dice),
    dice: dice.map((item) => facesOf([item])),
    items: dataValue(items),
    rolls: dataValue(rolls),
    bounds: dataValue(bounds),
    tallies: Object.fromEntries(tallies.map(({ name, value }) => [name, value])),
  };
}
