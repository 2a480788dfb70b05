// A signed card has the GM as its author. Foundry lets the author delete a message, and Dice So Nice uses the
// author's dice colours, so both are handed back to the player who rolled.
import * as v from 'valibot';
import { actorAt, flagIn, owns, Refusal, reporting } from '../../core/base/index.ts';
import { defineRequest } from '../../core/writer/index.ts';
import { receiptFor } from './receipts.ts';
import { isVouchedFor, messageAt, recordOf } from './record.ts';

/** The message flag that holds the ID of the user who rolled. */
export const ROLLER_FLAG = 'roller';

/** Who rolled a signed card. On any other message the flag is ignored, as its author could have forged it. */
function rollerOf(id: string | undefined): User | undefined {
  const message = messageAt(id);
  return message && isVouchedFor(message) ? game.users.get(flagIn(message._source, ROLLER_FLAG)) : undefined;
}

/**
 * Whether a card is applied to an actor that a user does not own. They may not delete it then: it is the GM's
 * only record of that, and it keeps the same run from being signed twice.
 */
function isAppliedToOthers(card: string, user: User): boolean {
  return (recordOf(game.messages.get(card))?.shares ?? []).some(({ actor: uuid }, share) => {
    const actor = actorAt(uuid);
    return actor && !owns(user, actor) && receiptFor(actor, card, share);
  });
}

/** Deletes a signed card for the player who rolled it. What it did to their own characters stays. */
export const deleteCard = defineRequest('delete-card', {
  payload: v.object({ card: v.string() }),
  parties: () => ({ targets: [] }),
  prefersGM: () => true,
  run({ card }, draft, { sender }) {
    if (rollerOf(card) !== sender) throw new Refusal('OCF.Rolling.NotYourCard');
    if (isAppliedToOthers(card, sender)) throw new Refusal('OCF.Rolling.UndoFirst');
    if (!game.user.isGM) throw new Refusal('OCF.Rolling.DeleteNeedsGM');
    draft.also({ action: 'delete', documentName: 'ChatMessage', ids: [card] });
  },
});

const DELETE_ENTRY = {
  label: 'OCF.Rolling.DeleteCard',
  icon: 'fa-solid fa-trash',
  visible: ({ dataset }: HTMLElement) => !game.user.isGM && rollerOf(dataset.messageId) === game.user,
  onClick: (_event: Event, { dataset }: HTMLElement) =>
    reporting(() => deleteCard({ card: String(dataset.messageId) })),
};

/** Gives the player who rolled a signed card their own dice, and an entry in its menu that deletes it. */
export function serveRollers(): void {
  Hooks.on('getChatMessageContextOptions', (_log, entries) => void entries.push(DELETE_ENTRY));
  Hooks.on('diceSoNiceRollStart', (id, context) => {
    context.user = rollerOf(id) ?? context.user;
  });
}
