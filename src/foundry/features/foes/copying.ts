import { getOwn, type Change } from '../../../engine/index.ts';
import { flagIn, MODULE_ID, Refusal } from '../../core/base/index.ts';
import { conventionsOf } from '../../core/conventions/index.ts';
import { requireState } from '../../core/state/index.ts';
import { sideOfTokens } from '../../core/tokens/index.ts';
import { changeActor, nameFields } from '../../core/writer/index.ts';
import { nameOfCopy } from './names.ts';

/** The flags that a copy keeps. The others, such as receipts, are the original's own history. */
const COPIED_FLAGS = ['tokens', 'starred', 'notes', 'gmNotes'];

/** Whether an actor is one of the GM's, and no hero. */
export const isFoe = (actor: Actor) => !actor.hasPlayerOwner && sideOfTokens(actor) !== 'hero';

const fresh = new Set<string>();

/**
 * Whether an actor has just been made by "Copy and change", so that its sheet opens for editing. True only on
 * the first call.
 */
export const takeFreshCopy = (uuid: string) => fresh.delete(uuid);

/** The changes that give a copy its own name in its pack's name field, and full health. */
function freshStart(copy: Actor): Change[] {
  const { ruleset, sheet } = requireState(copy);
  const [nameField] = nameFields(ruleset);
  const { field, max, defeatedAt } = conventionsOf(ruleset).health ?? {};
  const unhurt = defeatedAt === 'max' ? 0 : max && getOwn(sheet.values, max)?.value;
  const changes: Change[] = [];
  if (nameField !== undefined) changes.push({ type: 'set', field: nameField, value: copy.name });
  if (field !== undefined && typeof unhurt === 'number') changes.push({ type: 'set', field, value: unhurt });
  return changes;
}

/** Names a new actor as a copy, and opens it for editing. */
export async function editAsCopy(copy: Actor.Stored): Promise<void> {
  await copy.update({ name: nameOfCopy(copy.name) });
  const changes = freshStart(copy);
  if (changes.length > 0) await changeActor(copy, changes);
  fresh.add(copy.uuid);
  await copy.sheet?.render(true);
}

/** Makes a new actor from a foe, and opens it for editing. A token's wounds and conditions stay with the token. */
export async function copyAndChange(foe: Actor): Promise<void> {
  const base = foe.token?.baseActor ?? foe;
  const { _id, folder, flags, ...source } = foe.toObject();
  const own = COPIED_FLAGS.map((key) => [key, flagIn({ flags }, key)] as const).filter(([, text]) => text);
  const data: object = {
    ...source,
    folder: foe.pack ? null : folder,
    effects: base.toObject().effects,
    prototypeToken: { ...source.prototypeToken, name: foe.name },
    flags: { ...flags, [MODULE_ID]: Object.fromEntries(own) },
  };
  const copy = await Actor.implementation.create(data as Actor.CreateData);
  if (!copy) throw new Refusal('OCF.Writer.Vetoed');
  await editAsCopy(copy);
}
