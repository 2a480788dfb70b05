import { compareCodePoints } from '../engine/index.ts';
import { isClutter, isDataFile, withoutExtension, type SourceFile } from './files.ts';
import { Unreadable } from './problems.ts';

/** A pack's file, with its path from the pack's folder in segments and without the extension. */
export interface PackFile extends SourceFile {
  segments: string[];
}

/** The files of one pack: sources around a `pack.yaml`, or what lies beside a `release.json`. */
export interface PackLayout {
  kind: 'sources' | 'release';
  main: SourceFile;
  files: PackFile[];
}

const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);
const isInside = (file: SourceFile, main: SourceFile) => file.path.startsWith(folderOf(main.path));

function named(files: SourceFile[], name: string): SourceFile[] {
  const found = files.filter(
    ({ path }) => withoutExtension(path.slice(folderOf(path).length)).toLowerCase() === name,
  );
  // A content item may be called `pack` too; only the outermost such file is a pack's.
  return found.filter(
    (file) =>
      !found.some(
        (other) => folderOf(other.path).length < folderOf(file.path).length && isInside(file, other),
      ),
  );
}

function layoutAround(kind: PackLayout['kind'], main: SourceFile, files: SourceFile[]): PackLayout {
  const inside = files
    .filter((file) => isInside(file, main))
    .map((file) => ({
      ...file,
      segments: withoutExtension(file.path.slice(folderOf(main.path).length)).split('/'),
    }))
    .filter(({ segments }) => !segments.some(isClutter));
  return { kind, main, files: inside };
}

/** Finds the packs among files, wherever their folders lie. `name` is what the user gave, for messages. */
export function findPacks(name: string, given: SourceFile[]): PackLayout[] {
  const files = given
    .filter(({ path }) => isDataFile(path))
    .sort((a, b) => compareCodePoints(a.path, b.path));
  const manifests = named(files, 'pack');
  const twin = manifests.find((file) => manifests.some((other) => other !== file && isInside(file, other)));
  if (twin) throw new Unreadable({ file: twin.path }, 'This folder has two manifests. Keep only pack.yaml.');

  // A published package may hold its sources beside the release built from them, or only their manifest.
  const sources = manifests.map((main) => layoutAround('sources', main, files));
  const releases = named(files, 'release').map((main) => layoutAround('release', main, files));
  const hasSources = ({ files }: PackLayout) =>
    files.some(({ segments }) => ['rules', 'content'].includes(segments[0] ?? ''));
  const usable = sources.filter(
    (pack) => hasSources(pack) || !releases.some(({ main }) => isInside(main, pack.main)),
  );
  const packs = [
    ...usable,
    ...releases.filter(({ main }) => !usable.some((pack) => isInside(main, pack.main))),
  ];
  if (packs.length > 0) return packs;

  const [only, ...others] = given;
  if (only && others.length === 0) return [{ kind: 'release', main: only, files: [] }];
  throw new Unreadable({ file: name }, 'No pack is here: there is no pack.yaml and no release.json.');
}
