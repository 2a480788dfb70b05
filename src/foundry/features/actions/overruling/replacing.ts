// After the GM overrules a card, brings the characters in line with it: each changed share is undone and
// applied again.
import { actorAt, Refusal } from '../../../core/base/index.ts';
import { conventionsOf } from '../../../core/conventions/index.ts';
import {
  appliedAssignments,
  applyShares,
  changedShares,
  checkRevision,
  gameOfCard,
  inOldPlaces,
  recordOf,
  replyCard,
  reviseCard,
  undoShares,
  type Assignment,
  type RunRecord,
} from '../../cards/index.ts';
import { autoApply } from '../settings.ts';

/** The field that is health in a card's game. */
export function healthIn(record: RunRecord): string | undefined {
  const found = gameOfCard(record);
  return found && conventionsOf(found.ruleset).health?.field;
}

/**
 * Applies or undoes some shares. One request may name an actor only once, so an actor's further shares go in
 * further requests.
 */
async function send(
  request: typeof applyShares,
  card: string,
  assignments: readonly Assignment[],
): Promise<void> {
  const firsts = assignments.filter(
    (assignment) => assignments.find(({ actor }) => actor === assignment.actor) === assignment,
  );
  if (firsts.length === 0) return;
  await request({ card, assignments: firsts });
  await send(
    request,
    card,
    assignments.filter((assignment) => !firsts.includes(assignment)),
  );
}

/**
 * The changed shares to apply now: those that were applied before the ruling, and new ones that the
 * `autoApply` setting covers.
 */
function dueAssignments(
  old: RunRecord,
  next: RunRecord,
  changed: number[],
  undone: Assignment[],
): Assignment[] {
  const apply = autoApply.get();
  return changed.flatMap((share) => {
    const { actor, changes = [], needsGM } = next.shares[share] ?? {};
    if (changes.length === 0) return [];
    if (actor === undefined) return undone.filter((assignment) => assignment.share === share);
    const isNew = !old.shares[share]?.changes.length && !needsGM;
    const isAutomatic = isNew && (apply === 'all' || (apply === 'own' && actor === next.source));
    const isDue = isAutomatic || undone.some((assignment) => assignment.actor === actor);
    return isDue && actorAt(actor) ? { share, actor } : [];
  });
}

/** Gives a card a new record. If a share that changes cannot be undone, the card stays as it is. */
export async function replaceRecord(card: string, next: RunRecord, rolls: string[] = [], replaces?: string) {
  const old = recordOf(checkRevision(card, next));
  if (!old) throw new Refusal('OCF.Rolling.CardGone');
  const changed = changedShares(card, next);
  const undone = appliedAssignments(card).filter(({ share }) => changed.includes(share));
  await send(undoShares, card, undone);
  await reviseCard({ card, record: next, rolls, replaces });
  // What a target is given may last only while its caster concentrates, so the caster comes first.
  const due = dueAssignments(old, next, changed, undone);
  await send(
    applyShares,
    card,
    due.filter(({ actor }) => actor === next.source),
  );
  await send(
    applyShares,
    card,
    due.filter(({ actor }) => actor !== next.source),
  );
}

/**
 * Replaces a card's run with the one that was played again. If a reply is no longer used, as when its target
 * was removed, what that reply changed is undone.
 */
export async function replaceRun(card: string, fresh: RunRecord, rolls: string[], replaces?: string) {
  const old = recordOf(checkRevision(card, fresh));
  if (!old || !fresh.rulings) throw new Refusal('OCF.Rolling.CardGone');
  const dropped = old.replies.filter(
    (reply) => !fresh.replies.includes(reply) && replyCard(old, reply)?.record.shares.length,
  );
  for (const reply of dropped.toReversed()) await send(undoShares, reply, appliedAssignments(reply));
  const unused = fresh.rulings.unused.filter(({ reply }) => reply === undefined || !dropped.includes(reply));
  // Removed targets stay in the cast, so that "Goblin 2" is not renumbered when "Goblin 1" is removed.
  const cast = [
    ...old.cast,
    ...fresh.cast.filter(({ uuid }) => !old.cast.some((member) => member.uuid === uuid)),
  ];
  const shares = inOldPlaces(old.shares, fresh.shares, healthIn(old));
  const next = { ...fresh, revises: undefined, cast, shares, rulings: { ...fresh.rulings, unused } };
  await replaceRecord(card, next, rolls, replaces);
}
