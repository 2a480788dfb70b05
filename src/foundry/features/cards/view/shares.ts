// What a card proposes for one character, and what came of it, as this user may see it.
import type { Change } from '../../../../engine/index.ts';
import type { CharacterContext } from '../../../../text/index.ts';
import { reasonWords, resultWords } from '../../../core/amounts/index.ts';
import { actorAt, localize } from '../../../core/base/index.ts';
import { healthInWords, mentions } from '../../../core/secrecy/index.ts';
import type { Receipt } from '../receipt-list.ts';
import { receiptsOfShare } from '../receipts.ts';
import { isFromOwner, isVouchedFor, type NeedsGM, type Share } from '../record.ts';
import { reversed } from '../reversal.ts';
import { isKnownPart, knowsConditionsOf, secretEntries, wasHidden } from '../secrets.ts';
import { changeLines } from './change-lines.ts';
import { knowsValuesOf, wordingFor } from './names.ts';
import type { OpenCard } from './open-card.ts';
import { shareKey } from './share-keys.ts';
import { withEndedNamed, withoutBookkeeping } from './telling.ts';

const NEEDS_GM: Record<NeedsGM, string | undefined> = {
  homebrew: 'OCF.Rolling.FromHomebrew',
  link: 'OCF.Rolling.ThroughLink',
  overruled: undefined,
};

/** Tells the roller and the GM why something waits for the GM's click. */
export function cautionFor({ source }: OpenCard, needsGM: NeedsGM | undefined): string | undefined {
  const key = needsGM && NEEDS_GM[needsGM];
  return key && source?.isOwner ? localize(key) : undefined;
}

/** Gives a character back the entries that a share removed, so that the card can still name them. */
function withRemoved(context: CharacterContext, receipt?: Receipt): CharacterContext {
  const removals = receipt?.undo?.edits.filter(({ at }) => at !== undefined) ?? [];
  // One at a time, as a newer entry may have taken the ID of one of them.
  return removals.reduce((known, removal) => {
    const restored = known.character && reversed(known.character, [removal]);
    return restored && 'file' in restored ? { ...known, character: restored.file } : known;
  }, context);
}

const isApplication = ({ type }: Change) => type === 'applyEffect';

/**
 * The changes of a share that this user may see. Amounts such as damage are public, like the roll. An applied
 * effect is shown to whoever applied it or can see the target's conditions. Anything else, such as a value
 * that is set, needs sight of the target's values.
 */
function shownOf({ id, record, source }: OpenCard, changes: Change[], uuid: string | undefined): Change[] {
  const secret = secretEntries(record, uuid);
  const isSecret = (change: Change) =>
    mentions(change, secret) ||
    (change.type === 'applyEffect' && wasHidden(actorAt(uuid), id, change.source));
  const open = changes.filter((change) => !isSecret(change));
  if (knowsValuesOf(uuid ?? record.source)) return open;
  if (uuid === record.source) return [];
  const seesApplied = uuid === undefined || source?.isOwner || knowsConditionsOf(uuid);
  return open.filter(({ type }) => type === 'adjust' || (type === 'applyEffect' && seesApplied));
}

/**
 * Whether this user may see that a share without a target was applied to someone. That would reveal the
 * effect on them.
 */
function showsAimedAt(card: OpenCard, uuid: string, changes: Change[]): boolean {
  if (!isKnownPart(uuid)) return false;
  return (
    actorAt(uuid)?.isOwner || !changes.some(isApplication) || shownOf(card, changes, uuid).some(isApplication)
  );
}

function mayChange({ message, source }: OpenCard, actor: Actor | undefined, needsGM?: NeedsGM): boolean {
  return Boolean(actor && (actor.isOwner || (source?.isOwner && isVouchedFor(message) && !needsGM)));
}

/** For a user who sees health only in words, such as "Bloodied": those words, if the share changed health. */
function healthAfter(receipt: Receipt, changes: Change[]): string {
  const actor = actorAt(receipt.actor);
  const health = actor && healthInWords(actor);
  return health && changes.some((change) => 'field' in change && change.field === health.field)
    ? health.text
    : '';
}

/** What the changes came to and why, for a user who knows that character's numbers. */
function accountOf(card: OpenCard, receipt: Receipt, changes: Change[]) {
  if (!knowsValuesOf(receipt.actor)) return { took: healthAfter(receipt, changes) };
  const wording = wordingFor(receipt.actor, card.text);
  const secret = secretEntries(card.record, receipt.actor);
  const effects = receipt.effects?.filter(({ source }) => !mentions(source, secret));
  return {
    took: resultWords(receipt, wording).join(', '),
    why: reasonWords({ took: receipt.took, effects }, wording).join(' · '),
  };
}

function scaleWords({ scaled }: Share): string | undefined {
  if (!scaled) return undefined;
  const key = scaled.factor === 0.5 ? 'Halved' : scaled.factor === 2 ? 'Doubled' : 'AmountSet';
  return localize(`OCF.Rulings.${key}`);
}

/** One share of a card. Nothing if there is nothing of it for this user to see or do. */
export function shareView(card: OpenCard, given: Share, share: number) {
  const { id, record, message, source } = card;
  const { actor: uuid, changes, needsGM } = given;
  const actor = actorAt(uuid);
  const shown = shownOf(card, changes, uuid);
  if (changes.length === 0 || !isKnownPart(uuid) || (shown.length === 0 && !source?.isOwner))
    return undefined;
  const receipts = receiptsOfShare(id, share, uuid).filter(
    (receipt) => uuid !== undefined || showsAimedAt(card, receipt.actor, shown),
  );
  const { text, context } = wordingFor(uuid, card.text);
  const [receipt] = receipts;
  const known = withRemoved(context, receipt);
  const named = withEndedNamed(changes, uuid, receipt);
  if (named.length === 0 && !receipt) return undefined;
  const told = shownOf(card, named, uuid);
  const linesOf = (some: Change[]) => changeLines(some, { text, giver: card.text, context: known });
  const all = linesOf(told);
  const brief = linesOf(withoutBookkeeping(told, uuid, known.character));
  // Whoever is to apply a card that nobody has checked must see all that it does, and Apply never stands alone.
  const isBelieved = uuid === record.source || (isVouchedFor(message) && !needsGM);
  const lines = receipt || (isBelieved && brief.length > 0) ? brief : all;
  const isOffered =
    uuid === undefined
      ? knowsValuesOf(record.source)
      : receipts.length === 0 && mayChange(card, actor, needsGM);
  const mayApply = isOffered && isFromOwner(message);
  const awaitsGM = receipts.length === 0 && actor !== undefined && !isOffered && source?.isOwner;
  if (all.length === 0 && !mayApply && !awaitsGM) return undefined;
  return {
    share: shareKey(record, share),
    hasShare: true,
    lines,
    scaled: scaleWords(given),
    mayApply,
    aimed: uuid === undefined,
    needsGM: awaitsGM,
    isGone: uuid !== undefined && !actor && (game.user.isGM || source?.isOwner),
    caution: cautionFor(card, needsGM),
    applied: receipts.map((receipt) => ({
      actor: receipt.actor,
      ...accountOf(card, receipt, shown),
      mayUndo: mayChange(card, actorAt(receipt.actor), needsGM),
    })),
  };
}
