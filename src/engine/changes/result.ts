import type { DiceFunction } from '../../formula/index.ts';
import type { EngineError, RulesIssue, Source } from '../errors.ts';
import type { Offer } from '../offers/index.ts';
import type { Change, Character, FollowUpCause, Literal } from '../shapes/index.ts';
import type { Links } from '../sheet/index.ts';

/** What `applyChanges` takes besides the batch. */
export interface ApplyOptions {
  /** Whether a rules issue rejects the batch. */
  strict?: boolean;
  links?: Links;
  /** Rolls the dice of incoming-change effects once an adjust's own `faces` run out. */
  dice?: DiceFunction;
}

/** The dice that one incoming-change effect rolled. */
export interface IncomingRoll {
  source: Source;
  dice: string;
  faces: number[];
  total: number;
}

/** One step of an adjust's way through the fields. */
export interface FieldAdjustment {
  field: string;
  /** What the field took. */
  by: number;
  /** On the field that the change named: its amount as given. */
  requested?: number;
  /** On the field that the change named: its amount after incoming-change effects. */
  taken?: number;
  reason: FollowUpCause['reason'];
  clamped?: true;
  rolled?: IncomingRoll[];
}

/** What an incoming-change effect's `then` did to its own copy. */
export interface StateAdjustment {
  entry: string;
  key: string;
  value: Literal;
  source: Source;
}

/** Something that a batch did and its changes don't say. `copies` and `applied` are a query's matches. */
export type Adjustment = FieldAdjustment | StateAdjustment | { copies: string[] } | { applied: string[] };

/** A batch that applied. */
export interface AppliedBatch {
  ok: true;
  /** Shares whatever the batch left alone with the character that was given. */
  character: Character;
  /** The batch with its rolled faces and evaluated state written in. This is the one to log and replay. */
  changes: Change[];
  issues: RulesIssue[];
  adjustments: Adjustment[];
  /** The follow-ups that this batch stored. */
  followUps: Offer[];
}

/** A batch of which nothing applied. */
export interface RejectedBatch {
  ok: false;
  errors: EngineError[];
  /** What strict mode or `finishCreation` objected to. */
  issues?: RulesIssue[];
}

export type ApplyResult = AppliedBatch | RejectedBatch;
