import { actorAt, announceCard, checkCard, messageOf, type CardEvent } from '../../core/base/index.ts';
import type { RunRecord } from './record.ts';

/** The argument of our card hooks. The changes are copies, so a listener cannot alter the card. */
export function cardEvent(
  record: RunRecord,
  assignments: readonly { share: number; actor: string }[],
  card?: string,
): CardEvent {
  return {
    message: card === undefined ? undefined : game.messages.get(card),
    source: actorAt(record.source),
    action: record.run.action.id,
    shares: assignments.flatMap(({ share, actor: uuid }) => {
      const actor = actorAt(uuid);
      return actor ? { actor, changes: structuredClone(record.shares[share]?.changes ?? []) } : [];
    }),
  };
}

/**
 * The ID of a posted card. `refusal` says why the acting character's own changes were not made, if they were
 * not.
 */
export interface Posted {
  id: string;
  refusal?: string;
}

/**
 * Posts a card, and fires `preApplyCard` and `applyCard` around the changes that it makes at once, such as a
 * spent slot. If a listener cancels those, the card is posted without them.
 */
export async function postBetweenHooks<
  Given extends { record: RunRecord; applyOwn: boolean; pools?: string[] },
>(given: Given, send: (given?: Given) => Promise<Posted>): Promise<Posted> {
  const { record, applyOwn, pools = [] } = given;
  const own = [record.source, ...pools];
  const assignments = record.shares.flatMap(({ actor }, share) =>
    actor && own.includes(actor) ? { share, actor } : [],
  );
  if (!applyOwn || assignments.length === 0) return send();
  try {
    checkCard(cardEvent(record, assignments));
  } catch (error) {
    return { ...(await send({ ...given, applyOwn: false })), refusal: messageOf(error) };
  }
  const posted = await send();
  if (!posted.refusal) announceCard(cardEvent(record, assignments, posted.id));
  return posted;
}
