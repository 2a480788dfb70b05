// What becomes of an imported character that the world has already.
import { sameJson, type Character } from '../../../engine/index.ts';
import type { CharacterSource } from '../../../sources/index.ts';
import { localize } from '../../core/base/index.ts';
import { actorOfCharacter, requireState } from '../../core/state/index.ts';
import { prompt } from '../../core/ui/prompt.ts';
import { replaceFiles } from '../../core/writer/index.ts';
import { changesDetails, replaceDetails } from '../packs/index.ts';
import { cleanedDetails } from './actor-details.ts';
import { exportCharacter, readForImport } from './character-files.ts';
import { withNewIds } from './renaming-ids.ts';

const MOST_NAMES = 10;

/** A character to import, and the actor that it updates if it is not to be a new one. */
export interface Arrival extends CharacterSource {
  actor?: Actor.Stored;
  /** Whether the user chose to copy one of their own characters. */
  isCopy: boolean;
}

/** The first few names of some actors. */
export const namesOf = (actors: readonly Actor[]) =>
  [...actors.slice(0, MOST_NAMES).map(({ name }) => name), ...(actors.length > MOST_NAMES ? ['…'] : [])].join(
    ', ',
  );

function ask(actors: readonly Actor[]): Promise<string | undefined> {
  return prompt({
    title: localize('OCF.Transfer.Import'),
    template: 'transfer/returning',
    context: { names: namesOf(actors) },
    extras: ['update', 'copy', 'skip'].map((value) => ({ value, label: localize(`OCF.Returning.${value}`) })),
    read: (_form, button) => button,
  });
}

/** Asks once about all the characters that are here already. Closing the question skips them. */
export async function sortOut(
  sources: readonly CharacterSource[],
): Promise<{ arrivals: Arrival[]; skipped: Actor[] }> {
  // If the files hold two characters with one ID, only the first can update an actor. The second is imported as new.
  const firsts = sources.filter(
    (one) => one === sources.find(({ character }) => character.id === one.character.id),
  );
  const known = new Map(firsts.map((source) => [source, actorOfCharacter(source.character.id)]));
  const own = [...known.values()].flatMap((actor) => (actor?.isOwner ? [actor] : []));
  const way = own.length > 0 ? ((await ask(own)) ?? 'skip') : 'copy';

  // A player cannot update another's actor, and must not learn that it exists, so such a character is always copied.
  const isCopied = (actor?: Actor) => actor !== undefined && (way === 'copy' || !actor.isOwner);
  const copied = firsts.filter((source) => isCopied(known.get(source)));
  const newIds = new Map(copied.map(({ character }) => [character.id, foundry.utils.randomID()]));
  const arrivals = sources.flatMap((source): Arrival[] => {
    const actor = copied.includes(source) ? undefined : known.get(source);
    const isCopy = way === 'copy' && known.get(source)?.isOwner === true;
    return actor && way === 'skip'
      ? []
      : [{ ...source, character: withNewIds(source.character, newIds), actor, isCopy }];
  });
  return { arrivals, skipped: way === 'skip' ? own : [] };
}

/** Gives an actor a file's character, name, picture and notes. Its owners and tokens stay, and a copy is kept for Revert. */
export async function updateFrom(actor: Actor.Stored, given: Character): Promise<void> {
  const { file, details } = await readForImport(given);
  const { file: whole } = requireState(actor);
  // The export lacks any effects that are hidden from this user. They are in neither `before` nor `after`, so they
  // stay.
  const before = (await exportCharacter(actor)) as Character;
  const after = { ...file, id: before.id };
  const cleaned = cleanedDetails(details);
  const isSameFile = sameJson(before, after);
  if (!isSameFile) await replaceFiles({ files: [{ actor: actor.uuid, before, after }] });
  if (!isSameFile || changesDetails(actor, cleaned)) await replaceDetails(actor, cleaned, whole);
}
