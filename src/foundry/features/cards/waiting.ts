import * as v from 'valibot';
import { Refusal } from '../../core/base/index.ts';
import { announce } from '../../core/state/index.ts';
import { defineRequest } from '../../core/writer/index.ts';
import { openAsks, recordOf } from './record.ts';

const waiters = new Map<string, (card?: ChatMessage.Stored) => void>();

/** Whether a run on this client waits for a card's answer. After a reload none does, and the card offers to go on. */
export const isAwaitedHere = (card: ChatMessage.Stored) => waiters.has(card.id);

/** Lets each waiting run go on whose card was answered, and ends those whose card is gone. */
export function settleWaiters(): void {
  for (const [id, resolve] of waiters) {
    const card = game.messages.get(id);
    if (!card) waiters.delete(id);
    if (!card || openAsks(card).length === 0) resolve(card);
  }
}

/** Resolves with a waiting card once all its asks are answered, or with undefined if it is deleted first. */
export function whenAnswered(id: string): Promise<ChatMessage.Stored | undefined> {
  return new Promise((resolve) => {
    waiters.set(id, resolve);
    settleWaiters();
  });
}

/** A run on this client has ended. If it was given up after a reply, its card offers to go on from there. */
export function stopAwaiting(id: string): void {
  if (waiters.delete(id) && game.messages.has(id)) announce(() => false);
}

/** Deletes a waiting card for an owner of its source, who need not be its author. */
export const cancelWaiting = defineRequest('cancel-run', {
  payload: v.object({ card: v.string() }),
  parties({ card }) {
    const record = recordOf(game.messages.get(card));
    if (!record?.waiting) throw new Refusal('OCF.Rolling.CardGone');
    return { targets: [record.source] };
  },
  prefersGM: ({ card }) => !game.messages.get(card)?.isOwner,
  run({ card }, draft, { sender }) {
    if (recordOf(game.messages.get(card))?.revises && !sender.isGM) throw new Refusal('OCF.Rulings.OnlyGM');
    draft.also({ action: 'delete', documentName: 'ChatMessage', ids: [card] });
  },
});
