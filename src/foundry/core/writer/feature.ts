import { relayPolicy } from './permission.ts';
import { joinTable } from './this-tab.ts';

/** Registers the GM's allow, ask or deny. */
export function init(): void {
  relayPolicy.register();
}

/**
 * Joins the writer's protocol. Before `ready`, Foundry does not pass on other clients' writes, so this tab would miss
 * claims.
 */
export const ready = joinTable;
