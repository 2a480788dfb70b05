import type { DiceModifier, Face, Sides } from '../../../formula/index.ts';
import type { Source } from '../../errors.ts';

/** One die of a roll item. */
export interface ItemFace extends Face {
  /** The effect that added this die to a pool. */
  source?: Source;
  /** The face was given by a roll modifier, not rolled. */
  set?: true;
}

interface ItemBase {
  source: Source;
  tags?: string[];
  /** Neither `multiplyDice` nor `multiply` reaches the item. */
  multiplied?: false;
  /** What `multiply` modifiers multiplied `value` by. */
  factor?: number;
  /** The items of the part that an effect replaced with this one. */
  replaces?: RollItem[];
}

/** A number in a roll. */
export interface FlatItem extends ItemBase {
  kind: 'flat';
  value: number;
  /** Bonuses in the field's value that lost to a roll effect with their stack key. */
  dropped?: { source: Source; value: number }[];
}

/** Dice of one kind in a roll. `faces` and the signed `value` are there once it is rolled. */
export interface DiceItem extends ItemBase {
  kind: 'dice';
  count: number;
  sides: Sides;
  zero?: boolean;
  sign?: -1;
  modifiers?: DiceModifier[];
  steppedFrom?: number;
  faces?: ItemFace[];
  value?: number;
}

/** One piece of an itemized roll. */
export type RollItem = FlatItem | DiceItem;

/** A plain comparison of the roll with a number. */
export interface RollTest {
  of: string;
  compare: 'lt' | 'le' | 'gt' | 'ge' | 'eq';
  value: number;
}

/** A band that a roll can still reach, with everything but the roll worked out in its condition. */
export interface SummaryBand {
  band: string;
  /** The band that its set marks as what the roll needs. */
  success?: true;
  when: string;
  tests?: RollTest[];
}

/** What a roll is rolled against. */
export interface RollSummary {
  bandSet?: string;
  value?: string;
  bands?: SummaryBand[];
  flags: Record<string, unknown>;
}

/** What one roll effect did to a total or a tally. */
export interface RollInfluence {
  source: Source;
  op: 'add' | 'atLeast' | 'atMost';
  value: number;
}

/** A named counter on a roll that isn't part of its total. */
export interface Tally {
  name: string;
  value: number;
  sources: RollInfluence[];
}

/** A roll that is made several times, of which one total is kept. */
export interface Repeat {
  times: number;
  keep: 'high' | 'low';
  /** The items that are rolled again, by index. Absent when all are. */
  items?: number[];
}

/** One of the times that a roll was made. Its `total` is before any bound. */
export interface WholeRoll {
  total: number;
  kept: boolean;
  items: RollItem[];
}
