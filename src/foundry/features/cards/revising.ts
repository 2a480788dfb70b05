// Changing a finished card in its place, as the GM does when overruling it.
import * as v from 'valibot';
import { sameJson, type Character } from '../../../engine/index.ts';
import { actorAt, MODULE_ID, Refusal } from '../../core/base/index.ts';
import { FORMAT } from '../../core/mapping/index.ts';
import { Draft } from '../../core/writer/draft.ts';
import { defineRequest, existing } from '../../core/writer/index.ts';
import type { Staging } from './engine-run.ts';
import { contentFor } from './posting.ts';
import { receiptsOfShare } from './receipts.ts';
import {
  isFromOwner,
  isVouchedFor,
  RECORD_FLAG,
  recordOf,
  recordShape,
  type RunRecord,
  type Rulings,
} from './record.ts';
import { ROLLER_FLAG } from './roller.ts';
import { deliveryFor, withSecretsNoted } from './secrets.ts';
import type { Assignment } from './shares.ts';
import { undoShare } from './undo.ts';

/** Whether this user may overrule a card. */
export const mayOverrule = (card: ChatMessage) =>
  game.user.isGM && recordOf(card)?.outcome !== undefined && isFromOwner(card);

/** What the GM has ruled on a card. */
export function rulingsOn(card: ChatMessage): Rulings {
  return recordOf(card)?.rulings ?? { revision: 0, results: [], unused: [] };
}

/** The shares of a card that are applied, and to whom. */
export const appliedAssignments = (card: string): Assignment[] =>
  (recordOf(game.messages.get(card))?.shares ?? []).flatMap(({ actor }, share) =>
    receiptsOfShare(card, share, actor).map((receipt) => ({ share, actor: receipt.actor })),
  );

/**
 * The characters' files as they would be if a card were undone, for playing its run again. A character on
 * which it can no longer be undone is taken as it is.
 */
export function pastOf(card: string): Staging {
  const files = new Map<string, Character>();
  for (const assignment of appliedAssignments(card)) {
    const actor = existing(assignment.actor);
    // This draft is never written.
    const draft = new Draft({ sender: game.user, targets: [actor] });
    try {
      undoShare(draft, card, assignment.share, actor, game.user);
      files.set(assignment.actor, draft.file(actor));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  const shares = recordOf(game.messages.get(card))?.shares ?? [];
  return { files, holders: shares.flatMap(({ actor }) => actor ?? []) };
}

/** The places of the shares that a new record of a card changes. */
export function changedShares(card: string, { shares }: RunRecord): number[] {
  const old = recordOf(game.messages.get(card))?.shares ?? [];
  return shares.flatMap(({ changes }, at) => (sameJson(changes, old[at]?.changes ?? []) ? [] : at));
}

/**
 * Returns a card's message. Throws unless the new record is the next revision, as when another GM has ruled
 * meanwhile.
 */
export function checkRevision(card: string, { rulings }: RunRecord): ChatMessage.Stored {
  const message = game.messages.get(card);
  if (!message || !mayOverrule(message)) throw new Refusal('OCF.Rolling.CardGone');
  if (rulings?.revision !== rulingsOn(message).revision + 1) throw new Refusal('OCF.Rulings.Outdated');
  return message;
}

const payload = v.object({
  card: v.string(),
  record: recordShape,
  /** The dice that it has newly rolled. */
  rolls: v.array(v.string()),
  /** The card on which the run waited for more replies. */
  replaces: v.optional(v.string()),
});

/** Gives a card a new record. The shares that change must not be applied. The GM becomes its author. */
export const reviseCard = defineRequest('revise-card', {
  payload,
  parties: ({ record }) => ({ targets: record.shares.flatMap(({ actor }) => actorAt(actor)?.uuid ?? []) }),
  run({ card, record, rolls, replaces }, draft, { sender }) {
    if (!sender.isGM) throw new Refusal('OCF.Rulings.OnlyGM');
    const message = checkRevision(card, record);
    const changed = changedShares(card, record);
    if (appliedAssignments(card).some(({ share }) => changed.includes(share)))
      throw new Refusal('OCF.Rulings.Outdated');
    // The GM becomes the author, which signs the card. Shares that were unchecked or have changed must still
    // wait for the GM's click.
    const isSigned = isVouchedFor(message);
    const shares = record.shares.map((share, at) =>
      share.actor !== record.source && (!isSigned || changed.includes(at))
        ? { ...share, needsGM: share.needsGM ?? 'overruled' }
        : share,
    );
    const source = actorAt(record.source);
    const shown = source ? deliveryFor(source, record, { whisper: [], blind: false, rolls }).rolls : [];
    const update = {
      _id: card,
      [`flags.${MODULE_ID}.${RECORD_FLAG}`]: JSON.stringify({
        format: FORMAT,
        ...withSecretsNoted({ ...record, shares }),
      }),
      ...(shown.length > 0 && { rolls: [...message._source.rolls, ...shown] }),
      ...(!isSigned && {
        author: sender.id,
        content: contentFor(existing(record.source), record),
        [`flags.${MODULE_ID}.${ROLLER_FLAG}`]: message.author?.id,
        ...(message.whisper.length > 0 &&
          !message.blind && { whisper: [...new Set([...message.whisper, message.author?.id])] }),
      }),
    };
    draft.also({ action: 'update', documentName: 'ChatMessage', updates: [update] });
    if (replaces && game.messages.has(replaces))
      draft.also({ action: 'delete', documentName: 'ChatMessage', ids: [replaces] });
  },
});
