import * as v from 'valibot';
import { getOwn } from '../../../engine/index.ts';
import { announceRemoval, checkRemoval, localize, owns, Refusal } from '../../core/base/index.ts';
import { isHomebrew } from '../../core/homebrew/terms.ts';
import type { Contribution } from '../../core/mapping/index.ts';
import { mayKnowOf, nameFor, sightOf } from '../../core/secrecy/index.ts';
import { requireState } from '../../core/state/index.ts';
import { defineRequest, uuidsShape } from '../../core/writer/index.ts';
import { contributorOf } from './contributor.ts';
import { contentName, itemShape, namesOf } from './words.ts';

const payload = v.object({ targets: uuidsShape, item: itemShape, casting: v.optional(v.string()) });

/**
 * If a player applied part of an entry, their first removal takes off only that part, and a second one the
 * rest.
 */
function ownPartFirst(contributions: Contribution[], sender: User): Contribution[] {
  const own = contributions.filter(({ user }) => user === sender.id);
  return own.length > 0 && !sender.isGM ? own : contributions;
}

/**
 * The contributions that a request would end. On an actor that the sender does not own, only those applied by
 * the sender's characters.
 */
function removable(target: Actor, { item, casting }: v.InferOutput<typeof payload>, sender: User) {
  const { stored, definitions } = requireState(target);
  const named = stored.applied
    .filter(({ system }) => system.source === item)
    .map(({ contributions }) =>
      contributions.filter(
        (one) => mayKnowOf(one, sender) && (casting === undefined || one.casting === casting),
      ),
    )
    .filter((contributions) => contributions.length > 0);
  if (named.length === 0 && !isHomebrew(item) && !getOwn(definitions.content, item))
    throw new Refusal('OCF.Applying.UnknownItem', { item });
  if (owns(sender, target)) return named.flatMap((contributions) => ownPartFirst(contributions, sender));

  const own = named.flat().filter((one) => contributorOf(one)?.testUserPermission(sender, 'OWNER'));
  if (own.length > 0 || named.length === 0 || !sightOf(target, undefined, sender).conditions) return own;
  throw new Refusal('OCF.Applying.NotYours', { name: nameFor(target, undefined, sender) });
}

export const requestRemoval = defineRequest<v.InferOutput<typeof payload>, number>('remove', {
  payload,
  parties: ({ targets }) => ({ targets }),
  reach(given, { sender, targets }) {
    // The GM is not asked about what would be refused anyway.
    for (const target of targets) removable(target, given, sender);
    return localize('OCF.Applying.AskRemove', {
      user: sender.name,
      item: contentName(targets, given.item),
      names: namesOf(targets),
    });
  },
  async around({ item }, { targets }, send) {
    checkRemoval({ targets, item });
    const removed = await send();
    if (removed > 0) announceRemoval({ targets, item });
    return removed;
  },
  run(given, draft, { sender, targets }) {
    let removed = 0;
    for (const target of targets) {
      const ended = new Set(removable(target, given, sender));
      removed += draft.withdraw(target, (contribution) => ended.has(contribution));
    }
    return removed;
  },
});

/** Takes an item off all the targets or off none, or just one casting's part. Gives the number of entries touched. */
export async function removeContent(
  targets: readonly Actor[],
  item: string,
  casting?: string,
): Promise<number> {
  if (targets.length === 0) throw new Refusal('OCF.Applying.NoTargets');
  return requestRemoval({ targets: targets.map(({ uuid }) => uuid), item, casting });
}
