import { isRecord, type Pin } from '../engine/index.ts';
import {
  buildPacks,
  isListedPack,
  isTranslation,
  readRawPacks,
  type BuiltPack,
  type CharacterSource,
  type Problem,
  type RawPackOrTranslation,
} from '../sources/index.ts';
import { builtInPacks } from './built-in-packs.ts';
import { packFilesAt } from './disk.ts';
import { BadInput, problemLine, report, valueOf } from './terminal.ts';

/** A pack that was given, embedded or built in. */
export type OpenPack = Pick<BuiltPack, 'bundle'>;

/** The built-in packs that some packs may build on. One that is given takes the place of all its built-in versions. */
function builtInBeside(rawPacks: readonly RawPackOrTranslation[]) {
  const ids = rawPacks.map((raw) => {
    const data = isTranslation(raw) ? undefined : raw.release.data;
    return isRecord(data) && isRecord(data.manifest) ? data.manifest.id : undefined;
  });
  return builtInPacks(({ id }) => !ids.includes(id));
}

/** Reads and builds the packs at these paths, and gives those that each path holds or translates. */
export function readPacks(paths: string[], problems: Problem[]): BuiltPack[][] {
  const rawPacks = paths.map((path) => valueOf(readRawPacks(path, packFilesAt(path)), problems));
  const built = valueOf(buildPacks(rawPacks.flat(), builtInBeside(rawPacks.flat())), problems);
  const unclaimed = [...built];
  return rawPacks.map((own) =>
    own.flatMap((raw) =>
      isTranslation(raw)
        ? built.filter(({ bundle }) => bundle.release.manifest.id === raw.translates)
        : unclaimed.splice(0, 1),
    ),
  );
}

/** The packs at these paths, in load order. What doesn't stop them from loading is reported as warnings. */
export function openPacks(paths: string[]): BuiltPack[] {
  const problems: Problem[] = [];
  const packs = [...new Set(readPacks(paths, problems).flat())];
  for (const problem of problems) report(problemLine(problem));
  return packs;
}

const packAt = (packs: readonly OpenPack[], { id, version }: Pin) =>
  packs.find(({ bundle: { release } }) => release.manifest.id === id && release.manifest.version === version);

/** Some packs, after the built-in ones that the characters pin and that are not among them. */
export function withBuiltIn(given: readonly OpenPack[], sources: readonly CharacterSource[]): OpenPack[] {
  const lacking = sources.flatMap(({ character }) => character.packs).filter((pin) => !packAt(given, pin));
  const found = builtInPacks((pin) =>
    lacking.some(({ id, version }) => id === pin.id && version === pin.version),
  );
  return [...found.map((bundle) => ({ bundle })), ...given];
}

/**
 * Some packs, and those that the characters' export files embed. A given pack that is not the one that a file lists
 * gives way to the embedded one, and is refused if there is none.
 */
export function withEmbedded(given: readonly OpenPack[], sources: readonly CharacterSource[]): OpenPack[] {
  let packs = [...given];
  for (const { file, packs: listed } of new Set(sources.flatMap(({ exported }) => exported ?? []))) {
    for (const pack of listed) {
      const own = packAt(packs, pack);
      if (!own || isListedPack(own.bundle, pack)) continue;
      const what = `The given ${pack.id} ${pack.version} is not the one that this export names: its hash differs.`;
      if (!pack.release) throw new BadInput(`${file.path}: error: ${what}`);
      report(`${file.path}: warning: ${what} The embedded one is used.`);
      packs = packs.filter((other) => other !== own);
    }
    if (!listed.some(({ release }) => release)) continue;
    const held = packs.map(({ bundle }) => bundle);
    const built = valueOf(buildPacks(valueOf(readRawPacks(file.path, [file])), held));
    packs.push(...built.filter(({ bundle }) => !packAt(packs, bundle.release.manifest)));
  }
  return packs;
}
