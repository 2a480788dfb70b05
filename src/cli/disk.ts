import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import {
  enforceInputLimit,
  isClutter,
  isDataFile,
  reading,
  Unreadable,
  withoutExtension,
  type SourceFile,
} from '../sources/index.ts';
import { valueOf } from './terminal.ts';

/** The built package's dist/ folder, which holds this code in dist/lib. */
export const distPath = (...parts: string[]) => join(import.meta.dirname, '..', ...parts);

function readOne(path: string): SourceFile {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Unreadable({ file: path }, 'This is a folder, where a file is needed.');
  enforceInputLimit('fileSize', stats.size, { file: path });
  return { path: path.replaceAll(sep, '/'), bytes: readFileSync(path) };
}

function readFolder(root: string): SourceFile[] {
  const files: SourceFile[] = [];
  const visited = new Set<string>();
  let count = 0;
  let size = 0;
  const visit = (folder: string) => {
    // Links are followed, but a loop of them only once.
    const real = realpathSync(folder);
    if (visited.has(real)) return;
    visited.add(real);
    for (const name of readdirSync(folder).filter((it) => !isClutter(it))) {
      enforceInputLimit('entryCount', ++count, { file: root });
      const path = join(folder, name);
      // A repository may have a link that leads nowhere, which matters only in the place of a pack's file.
      const stats = statSync(path, { throwIfNoEntry: isDataFile(name) });
      if (stats?.isDirectory()) visit(path);
      else if (stats?.isFile() && isDataFile(name)) {
        enforceInputLimit('unpackedSize', (size += stats.size), { file: root });
        files.push(readOne(path));
      }
    }
  };
  visit(root);
  return files;
}

/** Reads one file. */
export const fileAt = (path: string): SourceFile => valueOf(reading(() => readOne(path)));

/** The file or folder that holds the pack at `path`: naming a manifest means its folder. */
export function packHome(path: string): string {
  return isDataFile(path) &&
    withoutExtension(basename(path)).toLowerCase() === 'pack' &&
    !/\.json$/i.test(path)
    ? dirname(path)
    : path;
}

/** Reads a pack's folder, release or archive. A `release.json` brings the `i18n` folder beside it. */
export function packFilesAt(given: string): SourceFile[] {
  const path = packHome(given);
  return valueOf(
    reading(() => {
      if (statSync(path).isDirectory()) return readFolder(path);
      const text = join(dirname(path), 'i18n');
      const hasText =
        basename(path) === 'release.json' && statSync(text, { throwIfNoEntry: false })?.isDirectory();
      return [readOne(path), ...(hasText ? readFolder(text) : [])];
    }),
  );
}

const SYSTEM_CAUSES = new Map([
  ['ENOENT', 'There is no such file or folder.'],
  ['EACCES', 'Permission is denied.'],
  ['EPERM', 'Permission is denied.'],
  ['EROFS', 'This place is read-only.'],
  ['EISDIR', 'This is a folder, where a file is needed.'],
  ['ENOTDIR', 'A part of this path is a file, where a folder is needed.'],
  ['EEXIST', 'A file is in the way.'],
  ['ENOSPC', 'The disk is full.'],
  ['ELOOP', 'This link leads to itself.'],
]);

/** Words a failure of the file system, which is the user's to mend; nothing for any other error. */
export function describeSystemError(error: unknown): string | undefined {
  if (!(error instanceof Error && 'code' in error && 'syscall' in error)) return undefined;
  const cause = SYSTEM_CAUSES.get(String(error.code));
  return cause && 'path' in error ? `${String(error.path)}: error: ${cause}` : `error: ${error.message}`;
}
