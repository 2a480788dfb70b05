import { remembered } from '../../../engine/index.ts';
import { actorAt, allCharacters, hasOwnEffects } from '../../core/base/index.ts';
import { effectPicture } from '../../core/pictures/index.ts';
import { isUnknownTo, mayKnowOf, nameFor } from '../../core/secrecy/index.ts';
import { stateOf } from '../../core/state/index.ts';
import { contributorOf } from './contributor.ts';
import { timeLeftOf } from './durations/index.ts';
import { ownEntries } from './own-entries.ts';
import { removeContent } from './remove.ts';

/** One application by a source, with the targets that it is still on. */
export interface Casting {
  id: string;
  /** Unlike `id`, it is unique: one run of an action may apply several items under one casting ID. */
  key: string;
  item: string;
  name: string;
  img: string;
  /** Each by the name that this user may know. */
  targets: { actor: Actor.Stored; name: string; timeLeft?: string }[];
}

/**
 * The effects that an actor has applied and that are still on someone, in any scene. Auras are left out. With
 * a `viewer`, so is whatever that user may not know of.
 */
export function castingsOf(source: Actor, viewer?: User): Casting[] {
  const castings = new Map<string, Casting>();
  for (const actor of allCharacters(hasOwnEffects)) {
    if (viewer && isUnknownTo(actor, viewer)) continue;
    for (const { system, contributions } of ownEntries(actor)) {
      const own = contributions.filter(
        (contribution) =>
          !contribution.aura &&
          contributorOf(contribution)?.uuid === source.uuid &&
          (!viewer || mayKnowOf(contribution, viewer)),
      );
      const state = own.length > 0 ? stateOf(actor) : undefined;
      if (!state?.ok) continue;
      const item = system.source;
      for (const [id, parts] of Map.groupBy(own, ({ casting }) => casting)) {
        const key = `${id} ${item}`;
        const casting = remembered(castings, key, () => ({
          id,
          key,
          item,
          name: state.text.content(item),
          img: effectPicture(state.definitions, item, state.text),
          targets: [],
        }));
        casting.targets.push({ actor, name: nameFor(actor), timeLeft: timeLeftOf(parts, state.text) });
      }
    }
  }
  return [...castings.values()];
}

/** Ends a casting on all its targets, in one batch. */
export async function endCasting({ id, item, targets }: Casting): Promise<void> {
  const standing = targets.flatMap(({ actor }) => actorAt(actor.uuid) ?? []);
  if (standing.length > 0) await removeContent(standing, item, id);
}
