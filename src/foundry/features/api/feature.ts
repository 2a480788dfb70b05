import { MODULE_ID } from '../../core/base/index.ts';
import type * as Calls from './calls.ts';

type Call = (...given: unknown[]) => Promise<unknown>;

let loading: Promise<typeof Calls> | undefined;

/**
 * A call whose code is loaded on first use. All calls wait on one promise, so they run in the order in which they were
 * made.
 */
const late =
  (name: keyof typeof Calls): Call =>
  async (...given) =>
    ((await (loading ??= import('./calls.ts')))[name] as Call)(...given);

const api: Record<keyof typeof Calls, Call> = {
  importCharacter: late('importCharacter'),
  exportCharacter: late('exportCharacter'),
  sheet: late('sheet'),
  applyChanges: late('applyChanges'),
  apply: late('apply'),
  hide: late('hide'),
  remove: late('remove'),
  runAction: late('runAction'),
  useAction: late('useAction'),
  choose: late('choose'),
};

/** Puts the API on the module. Its calls wait for the packs themselves. */
export function init(): void {
  Object.assign(game.modules.get(MODULE_ID), { api: Object.freeze(api) });
}
