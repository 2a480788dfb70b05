export * from './errors.ts';
export * from './limits.ts';
export * from './load/index.ts';
export * from './records.ts';
export * from './shapes/index.ts';
export type { Source } from './errors.ts';
export * from './upgrade/index.ts';
export * from './sheet/index.ts';
