import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { exportOf, writeCharacter, writeExport, type CharacterSource } from '../sources/index.ts';
import { charactersAt, checkedCharacter } from './open-character.ts';
import { openPacks, withBuiltIn, withEmbedded } from './open-packs.ts';
import { badInput, BadInput, print } from './terminal.ts';

/** Room for a number and an extension within any file system's limit. */
const LONGEST_NAME = 60;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function checkIdsDiffer(sources: readonly CharacterSource[]): void {
  const seen = new Set<string>();
  for (const { character, locate } of sources) {
    const message = `Another character has the ID "${character.id}" too. In an export, each needs its own.`;
    if (seen.has(character.id)) throw badInput([{ ...locate(['id']), severity: 'error', message }]);
    seen.add(character.id);
  }
}

/** The characters in some files, checked against the packs that are given, built in or embedded in the files. */
function openAll(paths: string[], packPaths: string[]) {
  const sources = paths.flatMap(charactersAt);
  checkIdsDiffer(sources);
  const packs = withEmbedded(withBuiltIn(openPacks(packPaths), sources), sources);
  for (const source of sources) checkedCharacter(source, packs);
  return { sources, packs };
}

/** `export`: writes characters into one export file. */
export function exportCharacters(
  paths: string[],
  options: { pack: string[]; embed?: boolean; out: string },
): void {
  const { sources, packs } = openAll(paths, options.pack);
  const characters = sources.map(({ character }) => character);
  const file = exportOf(
    characters,
    packs.map(({ bundle }) => bundle),
    options.embed ?? false,
  );
  write(options.out, writeExport(file));
  const how = `${counted(file.packs.length, 'pack')} ${options.embed ? 'embedded' : 'named'}`;
  print(`Wrote ${counted(characters.length, 'character')} to ${options.out}, with ${how}.`);
}

/** `import`: checks an export file, and writes what it holds as files of their own. It overwrites nothing. */
export function importExport(path: string, options: { pack: string[]; out: string }): void {
  const { sources } = openAll([path], options.pack);
  const files = new Map<string, string>();
  function add(folder: string, title: string, extension: string, text: string): void {
    const name =
      title
        .toLowerCase()
        .replace(/[^\p{L}\p{N}.]+/gu, '-')
        .slice(-LONGEST_NAME)
        .replace(/^[.-]+/, '') || folder;
    let free = join(options.out, folder, `${name}.${extension}`);
    for (let count = 2; files.has(free); count++)
      free = join(options.out, folder, `${name}-${count}.${extension}`);
    files.set(free, text);
  }
  for (const { character } of sources)
    add('characters', character.id, 'yaml', writeCharacter(character, 'yaml'));
  for (const { id, version, release } of new Set(sources.flatMap(({ exported }) => exported?.packs ?? [])))
    if (release) add('packs', `${id}-${version}`, 'json', `${JSON.stringify(release)}\n`);
  for (const [target, text] of files)
    if (existsSync(target) && readFileSync(target, 'utf8') !== text)
      throw new BadInput(`${target}: error: Another file of this name is there. Give an empty folder.`);
  for (const [target, text] of files) {
    write(target, text);
    print(`Wrote ${target}.`);
  }
}
