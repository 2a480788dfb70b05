/**
 * The module's build gives the engine this file in place of those that checks.ts names, so that they stay out of
 * the start-up script. Until they are loaded, the engine takes what it is given on trust. That is safe for the
 * bundled packs, which the build has checked; `loadChecks` comes before anything else is read or written.
 */
import * as v from 'valibot';
import { logFailure } from '../base/index.ts';
import type * as Checks from './checks.ts';

let checks: typeof Checks | undefined;

/** Has the engine check packs and homebrew from now on. */
export async function loadChecks(): Promise<void> {
  checks ??= (await Promise.all([import('./checks.ts'), import('./load-parser.ts')]))[0];
}

let wordAgain: (() => void) | undefined;
let isWaiting = false;

/** Sets what to do once the messages of problems and their parser have loaded, if some text lacked them before. */
export function onWordsArrived(listener: () => void): void {
  wordAgain = listener;
}

/** Notes that some text cannot be worded yet, and fetches what it lacks. */
export function wordLater(): undefined {
  if (isWaiting) return;
  isWaiting = true;
  loadChecks().then(wordAgain, (error: unknown) => logFailure('The checks of packs did not load', error));
}

export const checkPacks: typeof Checks.checkPacks = (...given) => checks?.checkPacks(...given);
export const checkFormulas: typeof Checks.checkFormulas = (...given) => checks?.checkFormulas(...given);
export const satisfies: typeof Checks.satisfies = (...given) => checks?.satisfies(...given) ?? true;
export const homebrew = v.lazy(() => checks?.homebrew ?? v.unknown());
export const packRelease = v.lazy(() => checks?.packRelease ?? v.unknown());
export const problemMessage: typeof Checks.problemMessage = (key) =>
  checks ? checks.problemMessage(key) : wordLater();
