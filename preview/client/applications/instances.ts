import type { ApplicationV2 } from './application.ts';

/** The applications that are rendered, by ID. */
export const instances = new Map<string, ApplicationV2>();
