export { changeActor, dryRun, type ChangeOutcome } from './changes.ts';
export type { Draft } from './draft.ts';
export { writerFor } from './election.ts';
export { existing, uuidShape, uuidsShape, type Parties, type RequestKind } from './kinds.ts';
export { characterName, looksFor } from './looks.ts';
export { isOwnWrite } from './operations.ts';
export { obstacleTo } from './permission.ts';
export { defineRequest } from './send.ts';
