// An import over a character, and the Revert of one, replace its name, picture and notes along with its file.
import type { Character } from '../../../engine/index.ts';
import { flagIn, MODULE_ID } from '../../core/base/index.ts';
import { backupText, type ReplacedDetails } from './upgrades.ts';

const KEYS = ['name', 'img', 'notes', 'gmNotes'] as const;

const detailOf = (actor: Actor, key: keyof ReplacedDetails) =>
  (key === 'name' || key === 'img' ? actor[key] : flagIn(actor._source, key)) ?? '';

/** Whether any of the given details differs from the actor's. */
export const changesDetails = (actor: Actor, given: ReplacedDetails) =>
  KEYS.some((key) => given[key] !== undefined && given[key] !== detailOf(actor, key));

/** Gives an actor a new name, picture or notes. The old ones go into its backup for Revert, beside the file `kept`. */
export async function replaceDetails(actor: Actor, given: ReplacedDetails, kept: Character): Promise<void> {
  const changed = KEYS.filter((key) => changesDetails(actor, { [key]: given[key] }));
  // A player's Revert does not change the GM's notes. Those in the backup stay there.
  const mayWrite = (key: string) => key !== 'gmNotes' || game.user.isGM;
  const replaced = changed.map((key) => [key, mayWrite(key) ? detailOf(actor, key) : given[key]] as const);
  const backup = backupText(actor, kept, Object.fromEntries(replaced));
  const pathOf = (key: string) => (key === 'name' || key === 'img' ? key : `flags.${MODULE_ID}.${key}`);
  const written = changed.filter(mayWrite).map((key) => [pathOf(key), given[key]] as const);
  const update: object = { ...Object.fromEntries(written), [pathOf('backup')]: backup };
  await actor.update(update);
}
