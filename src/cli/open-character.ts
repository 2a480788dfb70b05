import { checkCharacter, readCharacters, type CharacterSource, type Problem } from '../sources/index.ts';
import { fileAt } from './disk.ts';
import { withBuiltIn, withEmbedded, type OpenPack } from './open-packs.ts';
import { BadInput, problemLine, report, valueOf } from './terminal.ts';

/** A character with the ruleset that these packs make for it, and its computed sheet. Its warnings are reported. */
export function checkedCharacter(source: CharacterSource, packs: OpenPack[]) {
  const releases = packs.map(({ bundle }) => bundle.release);
  const problems: Problem[] = [];
  const checked = valueOf(checkCharacter(source, releases), problems);
  for (const problem of problems) report(problemLine(problem));
  return { character: source.character, releases, ...checked };
}

/** The characters in a file. */
export const charactersAt = (path: string) => valueOf(readCharacters(fileAt(path)));

/** The one character in a file, checked against the packs. */
export function openCharacter(path: string, packs: OpenPack[]) {
  const [first, ...others] = charactersAt(path);
  if (!first || others.length > 0) {
    throw new BadInput(
      `${path}: error: This file holds ${others.length + 1} characters, and the command takes one.`,
    );
  }
  return checkedCharacter(first, withEmbedded(withBuiltIn(packs, [first]), [first]));
}
