// Asks before a change that drops copies, picks or links, and keeps what it takes to undo that.
import { getOwn, sameJson, type Change, type Character } from '../../../engine/index.ts';
import { localize } from '../../core/base/index.ts';
import { nameFor, requireKnownState } from '../../core/secrecy/index.ts';
import { engineId, requireState } from '../../core/state/index.ts';
import { confirm } from '../../core/ui/prompt.ts';
import { changeActor, existing, replaceFiles } from '../../core/writer/index.ts';
import { setLink } from './links.ts';
import { copiesOf, lossesOf } from './losses.ts';
import { undoable, type Undoable } from './undoable-setting.ts';

/** How many losses a browser remembers. */
const KEPT = 8;

/**
 * An actor's file for Undo. It is kept in the browser, so it leaves out effects and follow-ups, some of which are
 * secret.
 */
function fileOf(uuid: string): Character {
  const { applied: _applied, followUps: _followUps, ...file } = requireState(existing(uuid)).file;
  return file;
}

/** Names a loss and asks. If the user agrees, it writes, and the sheet offers Undo under a `caption`. */
async function lose(
  uuid: string,
  { names, caption, label }: { names: string; caption: string; label: string },
  write: () => Promise<unknown>,
): Promise<boolean> {
  const question = localize('OCF.Losing.Question', { name: nameFor(existing(uuid)), names });
  if (!(await confirm(label, question, label))) return false;
  const before = fileOf(uuid);
  await write();
  const loss = { actor: uuid, names: caption, before, after: fileOf(uuid) };
  await undoable.set([...undoable.get(), loss].slice(-KEPT));
  return true;
}

/**
 * Makes changes to an owned character. If they would drop copies or picks, it first names those and asks, and
 * afterwards the sheet offers Undo. Tells whether they were made. `write` makes them in some other way.
 */
export async function changeWithCare(
  { uuid }: Actor.Stored,
  changes: readonly Change[],
  label: string,
  write: () => Promise<unknown> = () => changeActor(existing(uuid), changes),
): Promise<boolean> {
  const state = requireKnownState(existing(uuid));
  const { copies, picks } = lossesOf(state, changes);
  const names = state.text.list([...copies, ...picks]);
  const caption = state.text.list(copies.length > 0 ? copies : picks);
  if (names) return lose(uuid, { names, caption, label }, write);
  await write();
  return true;
}

/** Fills or empties a link slot. It asks before the slot loses a link, which a player may be unable to make again. */
export async function linkWithCare(actor: Actor.Stored, slot: string, linked?: Actor): Promise<void> {
  const { file, text } = requireState(actor);
  const held = getOwn(file.links, slot);
  const write = () => setLink(actor, slot, linked);
  const names = localize('OCF.Losing.Link', { slot: text.link(slot) });
  const label = localize(linked ? 'OCF.Building.Replace' : 'OCF.Building.Unlink');
  if (held === undefined || (linked && engineId(linked) === held)) await write();
  else await lose(actor.uuid, { names, caption: names, label }, write);
}

/** The latest loss of a character's that this user can undo. */
export const lastLossOf = (actor: Actor) => undoable.get().findLast((loss) => loss.actor === actor.uuid);

const forget = (loss: Undoable) => undoable.set(undoable.get().filter((other) => !sameJson(other, loss)));

/** Drops all of a character's losses from the list, so that its sheet offers no Undo. */
export const forgetLosses = (actor: Actor) =>
  undoable.set(undoable.get().filter((loss) => loss.actor !== actor.uuid));

const copyIn = (file: Character, id: string) => copiesOf(file).find((copy) => copy.id === id);

/** Brings back a character's latest loss. What has happened to the rest of the character since then stays. */
export async function undoLoss(actor: Actor.Stored): Promise<void> {
  const loss = lastLossOf(actor);
  if (!loss) return;
  const { before, after } = loss;
  const { text, file } = requireState(actor);
  const touched = copiesOf(after).filter((copy) => !sameJson(copy, copyIn(before, copy.id)));
  const changed = touched.filter((copy) => !sameJson(copy, copyIn(file, copy.id)));
  const label = localize('OCF.Losing.Undo');
  const names = text.list(changed.map(({ id, item }) => text.content(copyIn(file, id)?.item ?? item)));
  if (names && !(await confirm(label, localize('OCF.Losing.ChangedSince', { names }), label))) return;

  const now = fileOf(actor.uuid);
  const asNow = (list: Character['features']) =>
    list?.flatMap((copy) => (touched.includes(copy) ? (copyIn(now, copy.id) ?? []) : copy));
  const from = {
    ...after,
    features: asNow(after.features),
    inventory: asNow(after.inventory),
    choices: sameJson(before.choices, after.choices) ? after.choices : now.choices,
  };
  await replaceFiles({
    files: [{ actor: actor.uuid, before: JSON.parse(JSON.stringify(from)) as Character, after: before }],
  });
  await forget(loss);
}
