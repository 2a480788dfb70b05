import { actorAt, allCharacters, flagIn } from '../../core/base/index.ts';
import type { Draft } from '../../core/writer/index.ts';
import { readReceipts, receiptIn, receiptsText, type Receipt, type Revision } from './receipt-list.ts';

/** The actor flag that holds its receipts. */
export const RECEIPTS_FLAG = 'receipts';

const receiptsOf = (actor: Actor) => readReceipts(flagIn(actor._source, RECEIPTS_FLAG), actor.uuid);

/** The receipt for one share of a card, if that is applied to the actor. */
export function receiptFor(actor: Actor, card: string, share: number): Receipt | undefined {
  if (!flagIn(actor._source, RECEIPTS_FLAG).includes(card)) return undefined;
  return receiptIn(receiptsOf(actor), card, share);
}

/** An actor's receipts that are later than one, the oldest first. */
export function receiptsAfter(actor: Actor, { card, share }: Receipt): Receipt[] {
  const list = receiptsOf(actor);
  const place = list.stored.findIndex((one) => one.card === card && one.share === share);
  return list.stored.slice(place + 1).flatMap((later) => receiptIn(list, later.card, later.share) ?? []);
}

/**
 * The characters that may have a receipt for a card. Unlinked tokens whose data does not mention it are
 * skipped.
 */
const mayHaveReceipts = (card: string) =>
  allCharacters((delta) => flagIn(delta, RECEIPTS_FLAG).includes(card));

/** The receipts for one share of a card: on the actor that it names, or else on all that it was aimed at. */
export function receiptsOfShare(card: string, share: number, named?: string): Receipt[] {
  const actors = named === undefined ? mayHaveReceipts(card) : [actorAt(named) ?? []].flat();
  return actors.flatMap((actor) => receiptFor(actor, card, share) ?? []);
}

/** The IDs of the cards that an actor has receipts for. */
export const cardsAppliedTo = (actor: Actor) => receiptsOf(actor).stored.map(({ card }) => card);

/** Whether a card's receipt may be among some that the actor has lost. */
export function mayHaveLostReceipt(actor: Actor, card: string): boolean {
  const { lostUntil } = receiptsOf(actor);
  const time = game.messages.get(card)?.timestamp;
  return lostUntil !== undefined && time !== undefined && (time ?? 0) <= lostUntil;
}

/** Adds or drops one of an actor's receipts. */
export function draftReceipts(draft: Draft, actor: Actor, revision: Omit<Revision, 'cards'>): void {
  const cards = new Map(game.messages.contents.map(({ id, timestamp }) => [id, timestamp ?? 0]));
  draft.flag(actor, RECEIPTS_FLAG, receiptsText(receiptsOf(actor), { ...revision, cards }));
}
