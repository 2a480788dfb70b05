import { flagIn, reporting } from '../../core/base/index.ts';
import type * as Pending from '../../core/offers/pending.ts';
import { TURN_FLAG } from '../../core/offers/turn-offers.ts';
import { announce, type CharacterState } from '../../core/state/index.ts';

/**
 * Loaded on demand: finding the offers that are due needs the engine's actions, which are too large for the
 * start-up script.
 */
let pending: typeof Pending | undefined;

async function load(): Promise<void> {
  pending = await import('../../core/offers/pending.ts');
  announce(() => true);
}

/**
 * The labels of a character's pending offers. The first call may return none, and has the summary redrawn
 * once the code has loaded.
 */
export function offersOn(actor: Actor, { sheet }: CharacterState): string[] {
  if (sheet.offers.length === 0 && !flagIn(actor._source, TURN_FLAG)) return [];
  if (!pending) void reporting(load);
  return pending?.pendingOffers(actor).map(({ label }) => label) ?? [];
}
