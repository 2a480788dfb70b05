import * as v from 'valibot';
import { getOwn, type Change } from '../../../engine/index.ts';
import { actorAt, announceCard, checkCard, localize, notify, owns, Refusal } from '../../core/base/index.ts';
import { withoutUnused } from '../../core/homebrew/borrowed.ts';
import { definitionOf } from '../../core/homebrew/definitions.ts';
import type { Contribution, Contributions } from '../../core/mapping/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { readActor, requireState, type CharacterState } from '../../core/state/index.ts';
import {
  defineRequest,
  existing,
  uuidShape,
  type Draft,
  type Ends,
  type Parties,
} from '../../core/writer/index.ts';
import { cardEvent } from './card-hooks.ts';
import { consequencesOf } from './consequences.ts';
import { Incoming } from './incoming.ts';
import { draftConcentration, lapseNotice, lastingShare } from './lasting.ts';
import { draftReceipts, mayHaveLostReceipt, receiptFor, receiptsOfShare } from './receipts.ts';
import { isFromOwner, isVouchedFor, recordOf } from './record.ts';
import { editsBetween, type Edit } from './reversal.ts';
import { isAimable, rolesOf } from './roles.ts';
import { lacking, madeBy, undoShare } from './undo.ts';

const assignmentShape = v.object({ share: v.number(), actor: uuidShape });

/** A share of a card, by its index, and the actor that it is applied to or undone on. */
export type Assignment = v.InferOutput<typeof assignmentShape>;

const payload = v.object({
  card: v.string(),
  assignments: v.pipe(v.array(assignmentShape), v.maxLength(2000)),
  /** The user has been told that an actor has lost receipts, and applies the card all the same. */
  despiteLoss: v.optional(v.boolean()),
});

function withImplied({ sheet }: CharacterState, edit: Edit): Edit {
  const [section, field = ''] = edit.path;
  const base =
    section === 'values' && edit.before === undefined ? getOwn(sheet.values, field)?.base : undefined;
  return typeof base === 'number' ? { ...edit, implied: base } : edit;
}

function endedBetween(before: Contributions, after: Contributions): Record<string, Contribution[]> {
  const ended = [...before].map(([id, list]) => [id, lacking(list, after.get(id))] as const);
  return Object.fromEntries(ended.filter(([, list]) => list.length > 0));
}

/** The definitions of any homebrew that a share gives to another character, taken from the one who acts. */
function definitionFor(changes: readonly Change[], source: string, actor: Actor) {
  const lender = actorAt(source);
  const reading = lender && lender !== actor ? readActor(lender) : undefined;
  return reading?.ok ? definitionOf(reading.file.homebrew, changes) : undefined;
}

/**
 * Drafts the changes of a card's share on an actor, with the receipt that keeps it from happening twice.
 * `ends` tells the contributions that end with it. Give `record` for a card that is not in the chat yet.
 * Gives the items that were left out, as their caster no longer concentrates on them.
 */
export function draftShare(
  draft: Draft,
  card: string,
  { share, actor: uuid }: Assignment,
  changes: Change[],
  source: string,
  ends?: Ends,
  record = recordOf(game.messages.get(card)),
): string[] {
  const actor = existing(uuid);
  if (receiptFor(actor, card, share)) throw new Refusal('OCF.Rolling.AlreadyApplied');
  const before = { file: draft.file(actor), contributions: draft.contributions(actor) };
  if (ends) draft.withdraw(actor, ends);
  const lasting = record && lastingShare(card, record, actor, changes);
  const incoming = new Incoming(actor, card);
  const application = { actor: source, casting: card, terms: lasting?.terms, incoming: incoming.options };
  const { adjustments, applied } = draft.apply(
    actor,
    lasting?.changes ?? changes,
    application,
    definitionFor(changes, source, actor),
  );
  if (record && uuid === source) draftConcentration(draft, card, record, actor);
  // Undo removes the card's own contributions separately, so that what others add to those entries stays. So
  // they are left out of `edits`.
  const after = draft.without(actor, madeBy(card, applied));
  const state = requireState(actor);
  const edits = editsBetween(before.file, withoutUnused(after.file)).map((edit) => withImplied(state, edit));
  incoming.draftDice(draft);
  const file = draft.file(actor);
  const changed = {
    ruleset: state.ruleset,
    inputs: state.inputsWith(file),
    file,
    contributions: draft.contributions(actor),
  };
  const consequences = consequencesOf(changed, state.sheet.offers);
  const undo = {
    edits,
    applied,
    ended: endedBetween(before.contributions, after.contributions),
    consequences,
  };
  draftReceipts(draft, actor, { add: { card, share, actor: uuid, ...incoming.account(adjustments), undo } });
  return lasting?.lapsed ?? [];
}

function requireCard(id: string) {
  const message = game.messages.get(id);
  const record = recordOf(message);
  if (!message || !record) throw new Refusal('OCF.Rolling.CardGone');
  return { message, record };
}

/**
 * A request lists no changes: they are read from the card. Changes that were rolled without a target can be given
 * one later; others keep theirs.
 */
function assigned({ card, assignments }: v.InferOutput<typeof payload>) {
  const { record } = requireCard(card);
  if (new Set(assignments.map(({ actor }) => actor)).size < assignments.length)
    throw new Refusal('OCF.Rolling.AlreadyApplied');
  return assignments.map((assignment) => {
    const share = record.shares[assignment.share];
    if (!share || (share.actor ?? assignment.actor) !== assignment.actor)
      throw new Refusal('OCF.Rolling.NotOnCard');
    return { assignment, share, source: record.source };
  });
}

const reachFor =
  (question: string) =>
  (given: v.InferOutput<typeof payload>, { sender, targets }: Parties) => {
    const { message, record } = requireCard(given.card);
    const source = actorAt(record.source);
    const names = targets.map((actor) => nameFor(actor, undefined, sender)).join(', ');
    const reaching = assigned(given).filter(({ assignment }) =>
      targets.some(({ uuid }) => uuid === assignment.actor),
    );
    if (!source || !owns(sender, source) || !reaching.every(({ share }) => share.actor || isAimable(share)))
      throw new Refusal('OCF.Writer.NotOwner', { names });
    if (!isVouchedFor(message)) throw new Refusal('OCF.Rolling.Unverified');
    if (reaching.some(({ share }) => share.needsGM)) throw new Refusal('OCF.Rolling.LeftToGM', { names });
    return localize(question, {
      user: sender.name,
      action: requireState(source).text.action(record.run.action.id),
      source: nameFor(source),
      names: targets.map((actor) => nameFor(actor)).join(', '),
    });
  };

/**
 * Whether aiming a share after the roll needs the GM's consent: it has been applied to someone already, or it
 * is for a declared role, so the roll would have depended on the target's defences.
 */
function isAimedLate(given: v.InferOutput<typeof payload>): boolean {
  const { record } = requireCard(given.card);
  const { declared } = rolesOf(requireState(existing(record.source)).definitions, record.run.action.id);
  return assigned(given).some(
    ({ share: { role }, assignment }) =>
      role !== undefined &&
      (declared.includes(role) || receiptsOfShare(given.card, assignment.share).length > 0),
  );
}

const parties = ({ assignments }: v.InferOutput<typeof payload>) => ({
  targets: assignments.map(({ actor }) => actor),
});

/** Applies shares of a card, all or none. */
export const applyShares = defineRequest<v.InferOutput<typeof payload>, string[]>('apply-shares', {
  payload,
  parties,
  reach: reachFor('OCF.Rolling.AskApply'),
  waitsForGM: isAimedLate,
  async around({ card, assignments }, _parties, send) {
    const event = cardEvent(requireCard(card).record, assignments, card);
    checkCard(event);
    const notices = await send();
    for (const notice of notices) notify('info', notice);
    announceCard(event);
    return notices;
  },
  run(given, draft, { sender, targets }) {
    if (!isFromOwner(requireCard(given.card).message)) throw new Refusal('OCF.Rolling.NotFromOwner');
    // Only an owner can look at the sheet, and so tell whether the card was applied.
    const isExcused = (actor: Actor) => given.despiteLoss && owns(sender, actor);
    const doubtful = targets.filter((actor) => !isExcused(actor) && mayHaveLostReceipt(actor, given.card));
    const names = doubtful.map((actor) => nameFor(actor, undefined, sender)).join(', ');
    if (doubtful.length > 0) throw new Refusal('OCF.Rolling.ReceiptsLost', { names });
    const { record } = requireCard(given.card);
    const notices = assigned(given).flatMap(({ assignment, share: { changes }, source }) => {
      const lapsed = draftShare(draft, given.card, assignment, changes, source);
      const refusals = lapsed.map((item) => lapseNotice(record, existing(assignment.actor), item, sender));
      if (refusals[0] && lapsed.length === changes.length) throw refusals[0];
      return refusals.map(({ message }) => message);
    });
    return [...new Set(notices)];
  },
});

/** Takes back what shares of a card did, and what the rules made follow from that. */
export const undoShares = defineRequest<v.InferOutput<typeof payload>, string[]>('undo-shares', {
  payload,
  parties,
  reach: reachFor('OCF.Rolling.AskUndo'),
  async around(_given, _parties, send) {
    const followed = await send();
    if (followed.length > 0)
      notify('info', localize('OCF.Rolling.AlsoUndone', { names: followed.join(', ') }));
    return followed;
  },
  run: (given, draft, { sender }) =>
    assigned(given).flatMap(({ assignment }) =>
      undoShare(draft, given.card, assignment.share, existing(assignment.actor), sender),
    ),
});
