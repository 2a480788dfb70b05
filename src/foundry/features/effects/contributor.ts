import { actorAt } from '../../core/base/index.ts';
import type { Contribution } from '../../core/mapping/index.ts';
import { actorOfCharacter } from '../../core/state/index.ts';

/**
 * The actor who made a contribution, if it still exists. A contribution from an imported file has no actor's
 * UUID, only the character's ID.
 */
export function contributorOf({ actor, appliedBy }: Contribution): Actor.Stored | undefined {
  if (actor !== undefined) return actorAt(actor);
  return appliedBy === undefined ? undefined : actorOfCharacter(appliedBy);
}
