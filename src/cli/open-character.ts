import { checkCharacter, readCharacters, type BuiltPack, type CharacterSource } from '../sources/index.ts';
import { fileAt } from './disk.ts';
import { BadInput, valueOf } from './terminal.ts';

/** A character with the ruleset that these packs make for it, and its computed sheet. */
export function checkedCharacter(source: CharacterSource, packs: BuiltPack[]) {
  const releases = packs.map(({ bundle }) => bundle.release);
  return { character: source.character, releases, ...valueOf(checkCharacter(source, releases)) };
}

/** The characters in a file. */
export const charactersAt = (path: string) => valueOf(readCharacters(fileAt(path)));

/** The one character in a file, checked against the packs. */
export function openCharacter(path: string, packs: BuiltPack[]) {
  const [first, ...others] = charactersAt(path);
  if (!first || others.length > 0) {
    throw new BadInput(
      `${path}: error: This file holds ${others.length + 1} characters, and the command takes one.`,
    );
  }
  return checkedCharacter(first, packs);
}
