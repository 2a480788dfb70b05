export { applyChanges, applyProposed } from './apply-changes.ts';
export type * from './result.ts';
