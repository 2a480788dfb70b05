// Homebrew that came to a character with an item or an effect, and stays only as long as that does.
import {
  getOwn,
  isRecord,
  localIdOf,
  withoutKey,
  type Character,
  type Homebrew,
} from '../../../engine/index.ts';
import { partsOf, withNeeded, withParts, type HomebrewPart } from './parts.ts';
import { isHomebrew } from './terms.ts';

/** The key in a file's `extensions` that marks the parts of its homebrew that came from elsewhere. */
const BORROWED = 'ocf-sheets.borrowed';

/** The keys of the parts that a character has borrowed. */
export function borrowedIn({ extensions }: Character): Set<string> {
  const marks = getOwn(extensions, BORROWED);
  return new Set(isRecord(marks) ? Object.keys(marks) : []);
}

/** Whether an item is in a character's homebrew only for as long as the character has it, or has it applied. */
export const isBorrowed = (file: Character, item: string) =>
  isHomebrew(item) && borrowedIn(file).has(`content/${localIdOf(item)}`);

/** A file with its homebrew replaced. `borrowed` lists the keys of the parts to mark as borrowed. */
export function fileWith(
  file: Character,
  homebrew: Homebrew | undefined,
  borrowed: Iterable<string>,
): Character {
  const marks = Object.fromEntries([...borrowed].map((key) => [key, true]));
  const extensions = {
    ...withoutKey(file.extensions ?? {}, BORROWED),
    ...(Object.keys(marks).length > 0 && { [BORROWED]: marks }),
  };
  const after: Character = { ...file, homebrew, extensions };
  if (!homebrew) delete after.homebrew;
  if (Object.keys(extensions).length === 0) delete after.extensions;
  return after;
}

/** The parts whose qualified IDs are anywhere in some data. */
export function namedIn(data: unknown, parts: readonly HomebrewPart[]): HomebrewPart[] {
  const ids = new Set(JSON.stringify(data).match(/(?<=homebrew:)[\w.-]+/g));
  return parts.filter(({ id }) => ids.has(id));
}

/** A file without the borrowed homebrew that nothing in it uses any more. What the character made itself stays. */
export function withoutUnused(file: Character): Character {
  const borrowed = borrowedIn(file);
  if (borrowed.size === 0) return file;
  const { homebrew, extensions, ...rest } = file;
  const parts = partsOf(homebrew);
  const kept = withNeeded(parts, [...parts.filter(({ key }) => !borrowed.has(key)), ...namedIn(rest, parts)]);
  const stillBorrowed = kept.map(({ key }) => key).filter((key) => borrowed.has(key));
  return stillBorrowed.length === borrowed.size
    ? file
    : fileWith(file, withParts(homebrew, kept), stillBorrowed);
}

/**
 * Adds to an unlinked token's file the definitions that it needs from its base actor's homebrew, `other`. A token with
 * homebrew of its own no longer inherits that homebrew, but still inherits the items and effects that use it.
 */
export function withInherited(file: Character, other: Homebrew): Character {
  const held = partsOf(file.homebrew);
  const lacking = partsOf(other).filter(({ key }) => !held.some((own) => own.key === key));
  const added = withNeeded(lacking, namedIn(file, lacking));
  if (added.length === 0) return file;
  const homebrew = withParts(file.homebrew, [...held, ...added], other.defaultLanguage);
  return fileWith(file, homebrew, [...borrowedIn(file), ...added.map(({ key }) => key)]);
}
