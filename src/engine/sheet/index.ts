export { keyRootOf, pickPath, type Activation, type ActiveChoice, type ContentRoots } from './activation.ts';
export { isOpen, listChoices, listedChoice, pendingAmong, pickCounts } from './choices.ts';
export { computeSheet, evaluationOf, sheetOf } from './compute-sheet.ts';
export { Applied, Copy, templateApplies, type CopyList, type EntryPlace, type InputReading } from './copy.ts';
export { choiceIssue, offersOption, optionsOf, unmetPrerequisites } from './eligibility.ts';
export { Evaluation, type EvaluationOptions } from './evaluation.ts';
export { explainFailure } from './failures.ts';
export { evaluateBounds, type Bounds, type FieldResult } from './fields.ts';
export type { EffectInstance } from './instances.ts';
export { ItemViews } from './item-views.ts';
export { readView } from './links.ts';
export { listOptions } from './list-options.ts';
export {
  availableListings,
  findListing,
  isAvailable,
  listingRoots,
  offeredSituational,
  type Listing,
} from './listings.ts';
export { contentOf, type Content, type StateDeclarations } from './mechanics.ts';
export type { ValuedEffect } from './operations.ts';
export { optionList, reasonsAgainst } from './options.ts';
export type * from './output.ts';
export { matchesFor } from './queries.ts';
export { orFailure, Reader } from './reader.ts';
export { roundToInteger } from './rounding.ts';
export { Situation } from './situation.ts';
export { averageOf, isFilled, recommend, stack, type Stackable } from './stacking.ts';
export { readState } from './state.ts';
export { emptyValue, fitsType } from './stored-values.ts';
