export type { Action, ActionUse, FollowUp, Role, Situational } from './action.ts';
export type { ProposedChange, ProposedChoiceTree, ProposedEntry } from './change-proposed.ts';
export type { Character, FollowUpCause, Pin, StoredFollowUp } from './character.ts';
export type { Choice, Grant, InlineOption, Prerequisite } from './choice.ts';
export type {
  Formula,
  Literal,
  Query,
  Rounding,
  Scalar,
  Scope,
  Source,
  TagList,
  TagMembers,
  ValueType,
} from './common.ts';
export type { ContentItem, ContentType, Immunity, KeptTemplate, Reapply } from './content.ts';
export type {
  ComputedDecl,
  DeclaredField,
  Field,
  Overflow,
  RecommendPolicy,
  ValueDecl,
} from './declaration.ts';
export type {
  CompanionRole,
  Display,
  DisplayFormat,
  DisplayGroup,
  FieldHints,
  ItemFieldHints,
  StateHints,
  TypeHints,
  Visibility,
  Widget,
} from './display.ts';
export type {
  ChoiceTarget,
  Effect,
  FieldsTarget,
  GrantValue,
  IncomingTarget,
  RollModifier,
  RollTarget,
  StepTarget,
  ThenChange,
} from './effect.ts';
export type { AppliedEntry, ChoicePick, ChoiceTree, Entry, State } from './entry.ts';
export type { Homebrew } from './homebrew.ts';
export type { Manifest, Messages, PackRelease } from './pack.ts';
export type { ShapeProblem } from './problems.ts';
export type { Destination } from './proposal.ts';
export type {
  Band,
  BandSet,
  Constraint,
  CreationStart,
  LinkSlot,
  Rules,
  Settings,
  StackingPolicy,
} from './rules.ts';
export type {
  ActionStep,
  AllocateStep,
  BranchArm,
  BranchCase,
  BranchStep,
  ChangesStep,
  ChoiceStep,
  OutcomeStep,
  RollPart,
  RollStep,
  Step,
  StepOption,
} from './step.ts';
export type { UpgradeOp, UpgradeScript, UpgradeStep } from './upgrade.ts';
export type { Shape } from './combinators.ts';
export { fitsShape, shapeProblems } from './problems.ts';
export { character as characterShape } from './character.ts';
export { languageTag as languageTagShape } from './common.ts';
export { contentItem as contentItemShape } from './content.ts';
export {
  manifest as manifestShape,
  messages as messagesShape,
  packRelease as packReleaseShape,
} from './pack.ts';
export { rules as rulesShape } from './rules.ts';
export { upgradeScript as upgradeScriptShape } from './upgrade.ts';
export type { ChoicePath, CopiesQuery, WhereQuery } from './change-targets.ts';
export {
  change as changeShape,
  changeShapes,
  type Change,
  type ChangeOf,
  type ChangeType,
} from './change.ts';
