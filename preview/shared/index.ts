export * from './actor-delta.ts';
export * from './constants.ts';
export * from './ids.ts';
export * from './objects.ts';
export * from './operations.ts';
export * from './operators.ts';
export type * from './protocol.ts';
export * from './sources.ts';
export * from './users.ts';
