import type { Sides } from '../../formula/index.ts';
import type { EngineError } from '../errors.ts';
import type { ChoicePath } from '../shapes/change-targets.ts';
import type { Change } from '../shapes/change.ts';
import type { Outcome } from './input.ts';
import type { RollInfluence, Repeat, RollItem, RollSummary, Tally, WholeRoll } from './roll/output.ts';
import type { PausedState } from './state.ts';

export type * from './roll/output.ts';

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
  /** For a change's rolled amount, the field that the change adjusts. */
  field?: string;
}

/** A pause for faces: of a roll (`items`, `summary`), of a random pick (`draw`) or else of a change's amount. */
export interface DiceNeed extends StepPlace {
  kind: 'dice';
  dice: NeededDice[];
  items?: RollItem[];
  repeat?: Repeat;
  summary?: RollSummary;
  draw?: Draw;
  choice?: AskedChoice;
  /** For a draw among values, the content that the action runs for, whose text names them. */
  content?: string;
}

/** A pause for one of `options`. */
export interface ChoiceNeed extends StepPlace {
  kind: 'choice';
  options: string[];
  recommended?: string;
  choice?: AskedChoice;
  /** For a step over values, the content that the action runs for, whose text names them. */
  content?: string;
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
  /** For a roll that was made more than once. `items` are those of the kept one. */
  rolls?: WholeRoll[];
  total: number;
  /** The total before the band set's `total`, when that changed it. */
  bounded?: number;
  band?: string;
  bandSet?: string;
  bandValue?: unknown;
  bandBounds?: RollInfluence[];
  tallies?: Tally[];
  bounds?: RollInfluence[];
  summary: RollSummary;
}

/** The die of a random pick. */
export interface DrawEntry extends EntryBase {
  kind: 'dice';
  faces: number[];
  draw: Draw;
}

/** The dice that a proposed change's `by` gave. `tags` and `field` are the change's. */
export interface AmountEntry extends EntryBase {
  kind: 'dice';
  faces: number[];
  /** In dice notation. */
  dice: string;
  total: number;
  tags?: string[];
  field?: string;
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
export type LogEntry = RollEntry | DrawEntry | AmountEntry | ChoiceEntry | AllocateEntry | HandoffEntry;

/**
 * A change for the app to apply: to the actor (`self`), a role's participant, a linked character, or
 * everyone who holds an entry that the actor applied (`applied`).
 */
export interface RoutedChange {
  to: string | { link: string };
  /** The receiving character's ID, unless `to` is `self` or `applied`, or the role or slot is empty. */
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
