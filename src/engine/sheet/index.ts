export { copyActivation, type Activation, type ActiveChoice, type ContentRoots } from './activation.ts';
export {
  addressOf,
  carrierOf,
  declarerOf,
  keyRootOf,
  type PickAddress,
  type StateAddress,
} from './addresses.ts';
export { isOpen, listedChoice, pickCounts } from './choices.ts';
export { computeSheet, evaluateSheet } from './compute-sheet.ts';
export {
  Applied,
  Copy,
  COPY_LISTS,
  listFor,
  templateApplies,
  type CopyList,
  type EntryPlace,
  type InputReading,
} from './copy.ts';
export { choiceIssue, offersOption, optionsOf, unmetPrerequisites } from './eligibility.ts';
export { Evaluation, type EvaluationOptions } from './evaluation.ts';
export { explainFailure } from './failures.ts';
export { evaluateBounds, type Bounds } from './fields.ts';
export type { EffectInstance } from './instances.ts';
export { ItemViews } from './item-views.ts';
export { readView } from './links.ts';
export { listOptions } from './list-options.ts';
export {
  availableListings,
  findListing,
  isAvailable,
  listingRoots,
  listingTags,
  type Listing,
} from './listings.ts';
export { contentOf, type Content, type StateDeclarations } from './mechanics.ts';
export type { ValuedEffect } from './operations.ts';
export { PickableOptions } from './option-lists.ts';
export type * from './output.ts';
export { ownFieldError } from './own-fields.ts';
export { pickedCopyId } from './picked-copies.ts';
export { matchesFor } from './queries.ts';
export { orFailure, FormulaEvaluator } from './formula-evaluator.ts';
export { roundToInteger } from './rounding.ts';
export { savedPicks } from './saved-picks.ts';
export { Situation } from './situation.ts';
export { averageOf, isFilled, recommend, stack, type Stackable } from './stacking.ts';
export { readState } from './state.ts';
export { fitsType, wrongTypeData } from './stored-values.ts';
