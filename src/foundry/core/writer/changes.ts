import * as v from 'valibot';
import { isRecord, type Change } from '../../../engine/index.ts';
import { isHidden } from '../secrecy/index.ts';
import { withHooks } from './change-hooks.ts';
import type { Accepted, Draft } from './draft.ts';
import { existing, uuidShape } from './kinds.ts';
import { defineRequest } from './send.ts';

const MAX_CHANGES = 5000;

/** What a batch did: the changes as applied, the rules issues after it, its adjustments and its follow-ups. */
export type ChangeOutcome = Pick<Accepted, 'changes' | 'issues' | 'adjustments' | 'followUps'>;

const outcomeOf = ({ changes, issues, adjustments, followUps }: Accepted): ChangeOutcome => ({
  changes,
  issues,
  adjustments,
  followUps,
});

/**
 * Handles a player's removal of an entry that has hidden contributions: only the visible ones end. Returns the
 * remaining changes.
 */
function sparingHidden(draft: Draft, actor: Actor, changes: Change[]): Change[] {
  return changes.filter((change) => {
    const id = isRecord(change) && change.type === 'removeEffect' ? change.id : undefined;
    if (id === undefined || !draft.contributions(actor).get(id)?.some(isHidden)) return true;
    draft.withdraw(actor, (contribution, entry) => entry.id === id && !isHidden(contribution));
    return false;
  });
}

export const requestChanges = defineRequest<{ actor: string; changes: Change[] }, ChangeOutcome>('changes', {
  payload: v.object({
    actor: uuidShape,
    // The engine checks each change's shape, and words what is wrong with it.
    changes: v.pipe(
      v.array(
        v.custom<Change>(() => true),
        'must be a list',
      ),
      v.maxLength(MAX_CHANGES, `must be at most ${MAX_CHANGES} changes`),
    ),
  }),
  parties: ({ actor }) => ({ targets: [actor] }),
  around: ({ actor, changes }, _parties, send) => withHooks(existing(actor), changes, send),
  run({ actor: uuid, changes }, draft, { sender }) {
    const actor = existing(uuid);
    return outcomeOf(draft.change(actor, sender.isGM ? changes : sparingHidden(draft, actor, changes)));
  },
});

/** Applies a batch of changes to an actor that the user owns. Resolves once written; rejects with a `Refusal`. */
export const changeActor = (actor: Actor.Stored, changes: readonly Change[]): Promise<ChangeOutcome> =>
  requestChanges({ actor: actor.uuid, changes: [...changes] });
