import type { DiceModifier, Face, Sides } from '../../formula/index.ts';
import type { EngineError, Source } from '../errors.ts';
import type { ChoicePath } from '../shapes/change-targets.ts';
import type { Change } from '../shapes/change.ts';
import type { Outcome } from './input.ts';
import type { PausedState } from './state.ts';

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
export interface Contribution {
  source: Source;
  op: 'add' | 'atLeast' | 'atMost';
  value: number;
}

/** A named counter on a roll that isn't part of its total. */
export interface Tally {
  name: string;
  value: number;
  sources: Contribution[];
}

/** A random pick: face `n` of the die names `among[n - 1]`. */
export interface Draw {
  among: string[];
}

/** A character in a role of an action. */
export interface Participant {
  role: string;
  id: string;
}

/** Whole numbers by qualified field ID. */
export type Amounts = Record<string, number>;

/** The pending choice that a pick answers. */
export interface AskedChoice {
  path: ChoicePath;
  owner: string;
  id: string;
  slot?: { choice: string; number: number };
  min: number;
  max?: number;
  picked: number;
}

/** A field that an allocate step offers. `costs[n]` is what an amount of `n` costs. */
export interface AllocationField {
  id: string;
  value: number;
  input: number;
  limit?: number;
  costs?: number[];
}

/** What an allocate step hands out: a `budget` to spend, or `values` to assign. */
export interface Allocation {
  fields: AllocationField[];
  budget?: number;
  spend?: 'all' | 'upTo';
  values?: number[];
  recommended?: Amounts;
}

/** Where in a run something happened: the step's path, and the action that defines the step. */
export interface StepPlace {
  step: string;
  action: string;
}

/** Dice that the app is asked to roll. */
export interface NeededDice {
  count: number;
  sides: Sides;
  zero?: boolean;
  tags?: string[];
}

/** A pause for faces: of a roll (`items`, `summary`) or of a random pick (`draw`). */
export interface DiceNeed extends StepPlace {
  kind: 'dice';
  dice: NeededDice[];
  items?: RollItem[];
  summary?: RollSummary;
  draw?: Draw;
  choice?: AskedChoice;
}

/** A pause for one of `options`. */
export interface ChoiceNeed extends StepPlace {
  kind: 'choice';
  options: string[];
  recommended?: string;
  choice?: AskedChoice;
}

/** A pause for amounts. */
export interface AllocateNeed extends StepPlace {
  kind: 'allocate';
  allocate: Allocation;
}

/** A pause for the outcome of `run`, which the app starts on the participant's own character. */
export interface HandoffNeed extends StepPlace {
  kind: 'handoff';
  participant: Participant;
  run: { action: string; params: Record<string, unknown>; participants?: Record<string, string[]> };
}

/** What a paused action is waiting for. */
export type Need = DiceNeed | ChoiceNeed | AllocateNeed | HandoffNeed;

/** Who supplied an answer. */
export type Supplier = 'engine' | 'app';

interface EntryBase extends StepPlace {
  by: Supplier;
}

/** A roll. One without dice, or one that classifies the roll at `of` again, has no `faces`. */
export interface RollEntry extends EntryBase {
  kind: 'dice';
  of?: string;
  faces?: number[];
  items: RollItem[];
  total: number;
  band?: string;
  bandSet?: string;
  bandValue?: unknown;
  tallies?: Tally[];
  bounds?: Contribution[];
  summary: RollSummary;
}

/** The die of a random pick. */
export interface DrawEntry extends EntryBase {
  kind: 'dice';
  faces: number[];
  draw: Draw;
}

/** One pick of a choice step. */
export interface ChoiceEntry extends EntryBase {
  kind: 'choice';
  option: string;
  index?: number;
  choice?: ChoicePath;
}

/** The amounts of an allocate step. */
export interface AllocateEntry extends EntryBase {
  kind: 'allocate';
  amounts: Amounts;
}

/** The outcome of an action that a participant ran. */
export interface HandoffEntry extends EntryBase {
  kind: 'handoff';
  participant: Participant;
  outcome: Outcome;
}

/** One line of an action's log. */
export type LogEntry = RollEntry | DrawEntry | ChoiceEntry | AllocateEntry | HandoffEntry;

/** A change for the app to apply: to the actor (`self`), a role's participant or a linked character. */
export interface RoutedChange {
  to: string | { link: string };
  /** The receiving character's ID, unless it is the actor or the role or slot is empty. */
  character?: string;
  step: string;
  change: Change;
}

/** An action that ran to its end. Nothing has been applied. */
export interface FinishedAction {
  status: 'finished';
  outcome: Outcome;
  proposedChanges: RoutedChange[];
  log: LogEntry[];
}

/** An action waiting for an answer. It is plain JSON, and `continueAction` takes it back whole. */
export interface PausedAction {
  status: 'paused';
  needs: Need;
  state: PausedState;
  log: LogEntry[];
}

/** An action that could not run. */
export interface FailedAction {
  ok: false;
  errors: EngineError[];
}

/** What `startAction` and `continueAction` give. */
export type ActionResult = FinishedAction | PausedAction | FailedAction;
