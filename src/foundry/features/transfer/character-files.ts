import { computeSheet, type Character, type Ruleset } from '../../../engine/index.ts';
import { characterFrom, localize, notify, Refusal } from '../../core/base/index.ts';
import { toDocuments } from '../../core/mapping/index.ts';
import { portraitFor } from '../../core/pictures/index.ts';
import { gameFor, packsLoaded, pinsLoaded } from '../../core/registry/index.ts';
import { knownStateOf } from '../../core/secrecy/index.ts';
import { checkCharacterFile } from '../../core/state/index.ts';
import { characterName, looksFor } from '../../core/writer/index.ts';
import { actorDataOf, DETAILS_KEY, detailsIn, tokenDataOf, withoutDetails } from './actor-details.ts';

const cannotImport = (reason: string) => new Refusal('OCF.Api.CannotImport', { reason });

function checked(given: unknown): Character {
  const unreadable = checkCharacterFile(given);
  if (unreadable) throw cannotImport(unreadable.reason);
  const file = given as Character;
  const taken = new Set<string>();
  for (const { id } of [file.features ?? [], file.inventory ?? [], file.applied ?? []].flat()) {
    if (taken.has(id)) throw cannotImport(localize('OCF.Api.RepeatedEntry', { id }));
    taken.add(id);
  }
  return file;
}

/** A name made from an ID that consists of words: `cave-troll` gives "Cave Troll". A UUID gives none. */
function nameFromId(id: string): string | undefined {
  const isWords = /^\p{L}+([-_ ](\p{L}+|\d{1,3}))*$/u.test(id);
  return isWords
    ? id.replace(/[-_]/g, ' ').replace(/(?<=^| )./gu, (first) => first.toUpperCase())
    : undefined;
}

/** What to call a character that has no actor yet. The path that it was read from is the last resort. */
export const nameOfFile = (ruleset: Ruleset, file: Character, path = '') =>
  detailsIn(file).details.name ??
  characterName(ruleset, file) ??
  nameFromId(file.id) ??
  nameFromId(path.replace(/^.*\/|\.[^./]*$/g, '')) ??
  localize('OCF.Api.Unnamed');

/**
 * Checks a parsed file, and splits it into the character and its actor's details. Throws if it cannot be played here.
 */
export async function readForImport(given: unknown) {
  await packsLoaded();
  const file = checked(given);
  await pinsLoaded(file.packs);
  const game = gameFor(file.packs);
  if (!game.ok) throw cannotImport(game.reason);
  const { details, unusable } = detailsIn(file);
  if (unusable.length > 0) {
    const words = { name: nameOfFile(game.ruleset, file), parts: unusable.join(', '), key: DETAILS_KEY };
    notify('warn', localize('OCF.Transfer.Unusable', words));
  }
  return { file: withoutDetails(file), details, game };
}

/** Creates an Actor from a parsed character file. It gets a new ID if the world has that character already. */
export const importCharacter = (given: unknown) => importCharacterWith(given, {});

/** Imports a character, with the path that it was read from, settings for its tokens or a change to its name. */
export async function importCharacterWith(
  given: unknown,
  { path = '', prototypeToken = {}, rename = (name: string) => name },
): Promise<Actor.Stored> {
  const { file, details, game } = await readForImport(given);
  const name = details.name ?? nameOfFile(game.ruleset, file, path);
  const headline = game.text.forCharacter(file).headline(computeSheet(game.ruleset, file), file);
  const img = details.img ?? portraitFor([name, headline ?? '']);
  const data: object = {
    img,
    prototypeToken: { texture: { src: details.tokenImg ?? img }, ...tokenDataOf(details), ...prototypeToken },
    ...toDocuments(file, looksFor(file)),
    ...actorDataOf(details),
    name: rename(name),
  };
  const actor = await Actor.implementation.create(data as Actor.CreateData);
  if (!actor) throw new Refusal('OCF.Writer.Vetoed');
  return actor;
}

/** An actor's character file. For a read-only actor, it is as much of the file as can be read. */
export async function exportCharacter(actor: unknown): Promise<object> {
  await packsLoaded();
  const state = knownStateOf(characterFrom(actor));
  if (!state.ok && !state.file) throw new Refusal('OCF.Api.CannotExport', { reason: state.reason });
  return structuredClone({ ...state.file });
}
