import * as v from 'valibot';
import { actorAt, localize, MODULE_ID, owns, Refusal, tokenOf } from '../../core/base/index.ts';
import { FORMAT } from '../../core/mapping/index.ts';
import { actionKey, draftTurnOfferGone } from '../../core/offers/index.ts';
import { requireState } from '../../core/state/index.ts';
import { defineRequest, existing, uuidsShape, type Draft } from '../../core/writer/index.ts';
import { postBetweenHooks, type Posted } from './card-hooks.ts';
import { draftSwitchesAfter, endedByAction } from './lasting.ts';
import { checkPools, draftPools } from './pools.ts';
import { asksOf, messageAt, openAsks, RECORD_FLAG, recordOf, recordShape, type RunRecord } from './record.ts';
import { restFlag } from './rest-time.ts';
import { isAimable } from './roles.ts';
import { ROLLER_FLAG } from './roller.ts';
import { deliveryFor, withSecretsNoted } from './secrets.ts';
import { draftShare } from './shares.ts';
import { checkUnpaidSpends } from './unpaid-spends.ts';

const MAX_RECORD_LENGTH = 2_000_000;

const payload = v.object({
  record: v.pipe(
    recordShape,
    v.check(
      (record) => JSON.stringify(record).length <= MAX_RECORD_LENGTH,
      'is over the limit of 2 MB for a card',
    ),
  ),
  rolls: v.pipe(v.array(v.string()), v.maxLength(1000)),
  whisper: v.array(v.string()),
  blind: v.boolean(),
  /** The waiting card that this one follows. */
  replaces: v.optional(v.string()),
  /** Whether the source's own changes are made at once. */
  applyOwn: v.boolean(),
  /** The linked characters whose changes are made with the source's own. */
  pools: v.optional(uuidsShape),
});

/**
 * Whether a player's card needs the GM's signature: it asks something of an actor that they do not own, it
 * can be aimed at one later, or it has replies that a later card will rely on.
 */
function needsSigning(user: User, record: RunRecord): boolean {
  const { shares, replies } = record;
  const asked = [...asksOf(record), ...shares].flatMap(({ actor }) => actorAt(actor) ?? []);
  return replies.length > 0 || shares.some(isAimable) || !asked.every((actor) => owns(user, actor));
}

/**
 * Decides a card's author. A GM as its author is the signature, which a player's card gets only if the GM's
 * client plays it again with the same result.
 */
async function signed(record: RunRecord, source: Actor, sender: User, replaces?: string) {
  const unsigned = { author: sender, record };
  if (!game.user.isGM || (!sender.isGM && !needsSigning(sender, record))) return unsigned;
  if (sender.isGM && record.revises) return unsigned;
  const { deservesSigning, withGMsPartMarked } = await import('./vouching.ts');
  if (!sender.isGM && !deservesSigning(source, record, sender, messageAt(replaces))) return unsigned;
  return { author: game.user, record: withGMsPartMarked(source, record) };
}

function checkStillAsked({ answering, source }: RunRecord): void {
  const asking = answering && game.messages.get(answering.card);
  if (answering && (!asking || !openAsks(asking).some(({ actor }) => actor === source)))
    throw new Refusal('OCF.Rolling.AlreadyAnswered');
}

function draftRemoval(draft: Draft, id: string, source: Actor, sender: User): void {
  const earlier = game.messages.get(id);
  const record = recordOf(earlier);
  if (!earlier || !record?.waiting || record.source !== source.uuid || (record.revises && !sender.isGM))
    throw new Refusal('OCF.Rolling.CardGone');
  if (earlier.isOwner) draft.also({ action: 'delete', documentName: 'ChatMessage', ids: [id] });
}

/** Ends what lasted until this action, and makes the source's own changes. Gives why those were refused, if so. */
function draftOwnChanges(draft: Draft, card: string, record: RunRecord, source: Actor, applyOwn: boolean) {
  const ends = endedByAction(record.run.action.id);
  const share = record.shares.findIndex(({ actor }) => actor === source.uuid);
  const own = applyOwn ? record.shares[share]?.changes : undefined;
  try {
    if (own) draftShare(draft, card, { share, actor: source.uuid }, own, source.uuid, ends, record);
    else draft.withdraw(source, ends);
    draftSwitchesAfter(draft, source, record.run.action.id);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** A card's stored HTML, which is only its title. Each client draws the rest for its own user. */
export function contentFor(source: Actor, { run }: RunRecord): string {
  const title = foundry.utils.escapeHTML(requireState(source).text.action(run.action.id));
  return `<div class="ocf ocf-roll"><div>${title}</div></div>`;
}

function speakerOf(source: Actor, { cast }: RunRecord) {
  const known = cast.find(({ uuid, told }) => uuid === source.uuid && told);
  const speaker = ChatMessage.implementation.getSpeaker({ actor: source, token: tokenOf(source) });
  return known ? speaker : { alias: localize('OCF.Secrecy.Someone') };
}

/** Posts a run's card, in one batch with whatever it does to its source at once. */
export const postCard = defineRequest<v.InferOutput<typeof payload>, Posted>('post', {
  payload,
  parties: ({ record, pools = [] }) => ({ source: record.source, targets: [record.source, ...pools] }),
  // Only a GM's client can sign a card, or delete one that it has signed.
  prefersGM: ({ record, replaces }, { sender }) =>
    needsSigning(sender, record) || messageAt(replaces)?.isOwner === false,
  around: (given, _parties, send) => postBetweenHooks(given, send),
  async run({ record: given, replaces, applyOwn, pools = [], ...shown }, draft, { sender }) {
    const source = existing(given.source);
    const id = foundry.utils.randomID();
    checkPools(source, given, pools);
    const { author, record } = await signed(given, source, sender, replaces);
    checkStillAsked(record);
    if (replaces !== undefined) draftRemoval(draft, replaces, source, sender);
    if (applyOwn) checkUnpaidSpends(id, record);
    const refusal = record.outcome && draftOwnChanges(draft, id, record, source, applyOwn);
    if (applyOwn && !refusal) draftPools(draft, id, record, pools);
    if (record.outcome) draftTurnOfferGone(draft, source, actionKey(record.run.action));
    const message = {
      ...deliveryFor(source, record, shown),
      _id: id,
      author: author.id,
      speaker: speakerOf(source, record),
      content: contentFor(source, record),
      flags: {
        [MODULE_ID]: {
          [RECORD_FLAG]: JSON.stringify({ format: FORMAT, ...withSecretsNoted(record) }),
          [ROLLER_FLAG]: sender.id,
          ...restFlag(record),
        },
      },
    };
    draft.also({ action: 'create', documentName: 'ChatMessage', data: [message], keepId: true });
    return { id, refusal };
  },
});
