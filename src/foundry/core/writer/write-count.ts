import type { Change } from '../../../engine/index.ts';
import { countWrites } from '../mapping/index.ts';

/** How many writes some changes would take on an actor as it is now. Throws if the engine rejects them. */
export async function countWritesOf(actor: Actor.Stored, changes: readonly Change[]): Promise<number> {
  const drafting = await import('./draft.ts');
  const draft = new drafting.Draft({ sender: game.user, targets: [actor] });
  draft.change(actor, changes);
  const writes = draft.difference(actor);
  // Switching an effect on also starts its duration. That counts as a second write, so that the writer makes the edit.
  const endings = writes.effects.update.filter((update) => 'system.contributions' in update);
  return countWrites(writes) + endings.length;
}
