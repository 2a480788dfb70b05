import { mapValues } from '../../../../engine/index.ts';
import {
  actorAt,
  charactersOf,
  flagIn,
  gameReady,
  localize,
  logFailure,
  Refusal,
} from '../../../core/base/index.ts';
import { pinsLoaded } from '../../../core/registry/index.ts';
import { nameFor } from '../../../core/secrecy/index.ts';
import { dataAround, listenForClicks, type Clicks } from '../../../core/ui/clicks.ts';
import { oneAtATime } from '../../../core/ui/one-at-a-time.ts';
import { drawParts } from '../../../core/ui/parts.ts';
import { loadTemplates } from '../../../core/ui/templates.ts';
import { confirm } from '../../../core/ui/prompt.ts';
import { holdChatAtBottom } from '../../../core/ui/scrolling.ts';
import { addedButtons } from '../added-buttons.ts';
import { noteShown } from '../drawn.ts';
import { mayHaveLostReceipt, receiptFor } from '../receipts.ts';
import {
  isFromOwner,
  isReadable,
  isVouchedFor,
  RECORD_FLAG,
  recordOf,
  type RunRecord,
  type Share,
} from '../record.ts';
import { passTime } from '../rest-time.ts';
import { applyShares, undoShares, type Assignment } from '../shares.ts';
import { cancelWaiting } from '../waiting.ts';
import { contextOf } from './context.ts';
import { plainNameIn } from './names.ts';
import { openCard } from './open-card.ts';
import { markTokensFrom } from './pointing.ts';
import { shareAt, shareKey } from './share-keys.ts';

const TEMPLATE = 'rolling/card';

/**
 * Whom a share without a target is applied to: the targeted tokens, or else the selected ones. The attacker
 * is usually still selected, so is left out for anything harmful.
 */
function aimedAt({ source }: RunRecord, { role, changes }: Share): string[] {
  const isBlow = role === 'target' || changes.some((change) => change.type === 'adjust' && change.by < 0);
  const selected = charactersOf(canvas.tokens?.controlled ?? []).filter(
    ({ uuid }) => !isBlow || uuid !== source,
  );
  const actors = game.user.targets.size > 0 ? charactersOf(game.user.targets) : selected;
  if (actors.length === 0) throw new Refusal('OCF.Rulings.TargetFirst');
  return actors.map(({ uuid }) => uuid);
}

/** Asks first where an actor's receipts are damaged, as the card may have been applied already. */
async function apply(card: string, assignments: Assignment[]): Promise<void> {
  const names = assignments
    .flatMap(({ actor }) => actorAt(actor) ?? [])
    .filter((actor) => mayHaveLostReceipt(actor, card))
    .map((actor) => nameFor(actor));
  const despiteLoss = names.length > 0;
  const label = localize('OCF.Rolling.ApplyAnyway');
  const question = localize('OCF.Rolling.ReceiptsLost', { names: names.join(', ') });
  if (!despiteLoss || (await confirm(label, question, label)))
    await applyShares({ card, assignments, despiteLoss });
}

const CLICKS: Clicks<ChatMessage.Stored> = {
  apply(message, button) {
    const record = recordOf(message);
    const share = shareAt(record, dataAround(button, 'share'));
    const given = record?.shares[share];
    if (!record || !given) throw new Refusal('OCF.Rolling.NotOnCard');
    const assignments = (given.actor ? [given.actor] : aimedAt(record, given)).map((actor) => ({
      share,
      actor,
    }));
    return apply(message.id, assignments);
  },
  applyAll(message, button) {
    const card = message.id;
    const record = recordOf(message);
    if (!record) throw new Refusal('OCF.Rolling.NotOnCard');
    const assignments = record.shares.flatMap(({ actor: uuid }, share) => {
      const actor = actorAt(uuid);
      const isOffered = button
        .closest('.ocf-card')
        ?.querySelector(`[data-share="${CSS.escape(shareKey(record, share))}"] [data-do="apply"]`);
      return actor && isOffered && !receiptFor(actor, card, share) ? [{ share, actor: actor.uuid }] : [];
    });
    return apply(card, assignments);
  },
  undo: (message, button) =>
    undoShares({
      card: message.id,
      assignments: [
        {
          share: shareAt(recordOf(message), dataAround(button, 'share')),
          actor: dataAround(button, 'actor'),
        },
      ],
    }),
  passTime: (message) => once('time', () => passTime(message, recordOf(message))),
  cancel: (message) => cancelWaiting({ card: message.id }),
};

/**
 * The card that asked for a reply and shows all of it, such as the Fireball's for a save. The reply's own
 * message is then hidden.
 */
function gathererOf(
  reply: ChatMessage.Stored,
  { answering, outcome, shares }: RunRecord,
): ChatMessage | undefined {
  if (!answering || !outcome || shares.length > 0 || !isFromOwner(reply)) return undefined;
  const names = (card: ChatMessage) =>
    card !== reply &&
    flagIn(card._source, RECORD_FLAG).includes(reply.id) &&
    recordOf(card)?.source === answering.asker;
  const card = game.messages.get(answering.card) ?? game.messages.contents.findLast(names);
  return card && isReadable(card) && recordOf(card) && isFromOwner(card) ? card : undefined;
}

/** Brings a card in the page up to date. One that cannot be worded keeps its plain title. */
export function redrawCard(message: ChatMessage.Stored, container: HTMLElement): void {
  try {
    const card = openCard(message);
    if (!card) return;
    const { id, record } = card;
    const context = contextOf(card);
    const gatherer = gathererOf(message, record);
    const applied = context.rows.flatMap((row) => row.applied?.map(({ actor }) => actor) ?? []);
    const actors = [
      ...record.cast.map(({ uuid }) => uuid),
      ...record.shares.flatMap(({ actor }) => actor ?? []),
    ];
    noteShown(id, [
      ...actors,
      ...applied,
      ...record.replies,
      record.answering?.asker ?? id,
      gatherer?.id ?? id,
    ]);
    holdChatAtBottom(container);
    drawParts(container, { id: 'card', template: TEMPLATE, context });
    container.closest('[data-message-id]')?.classList.toggle('ocf-gathered', gatherer !== undefined);
    const sender = container.closest('[data-message-id]')?.querySelector('.message-sender');
    const name = isFromOwner(message) ? plainNameIn(record, record.source) : (message.author?.name ?? '');
    if (sender && sender.textContent !== name) sender.textContent = name;
  } catch (error) {
    logFailure(`The card ${message.id} could not be drawn`, error);
  }
}

/** A player writes their message's HTML, which could hide parts of the card or disguise a button. Only its words stay. */
function dropMarkup(container: HTMLElement): void {
  for (const name of container.getAttributeNames()) container.removeAttribute(name);
  container.className = 'ocf ocf-roll';
  // The card is drawn over this element. Bare text would stay above it.
  const words = Object.assign(document.createElement('div'), { textContent: container.textContent });
  container.replaceChildren(words);
  container.closest('.message-content')?.replaceChildren(container);
}

const once = oneAtATime<string>();

/** A share's buttons do nothing while one of them is at work. */
function guarded(click: Clicks<ChatMessage.Stored>[string]): typeof click {
  return (card, button, event) =>
    once(`${card.id} ${dataAround(button, 'share')}`, () => click(card, button, event));
}

/** Draws a message's card for this user, and makes its buttons work. */
export async function drawCard(message: ChatMessage.Stored, container: HTMLElement): Promise<void> {
  if (!isReadable(message)) return;
  await Promise.all([pinsLoaded(recordOf(message)?.packs ?? []), loadTemplates([TEMPLATE]), gameReady()]);
  if (!isVouchedFor(message)) dropMarkup(container);
  container.dataset.card = message.id;
  redrawCard(message, container);
  markTokensFrom(container);
  listenForClicks(container, message, { ...mapValues(CLICKS, guarded), ...addedButtons });
}
