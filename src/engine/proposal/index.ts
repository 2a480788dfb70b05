export { FormulaContext } from './context.ts';
export type { FollowUpOwner, Proposer } from './proposer.ts';
export { resolveChanges } from './resolve.ts';
export { parameterValues } from './values.ts';
