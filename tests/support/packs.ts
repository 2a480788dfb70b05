import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packFilesAt } from '../../src/cli/disk.ts';
import type { PackRelease } from '../../src/engine/index.ts';
import { describeProblem, readRawPacks } from '../../src/sources/index.ts';
import { hasShared, sharedPath } from './shared.ts';

/** A source folder as a release, merged but neither checked nor expanded: test packs bend the schemas. */
export function readPackFolder(path: string): PackRelease {
  const read = readRawPacks(path, packFilesAt(path));
  if (!read.ok) throw new Error(read.problems.map(describeProblem).join('\n'));
  return read.value[0].release.data as PackRelease;
}

export const foldersIn = (folder: string) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((it) =>
    it.isDirectory() ? join(folder, it.name) : [],
  );

/** The source folders of the real packs in the shared material; none where that is absent. */
export function realPackFolders(): string[] {
  const games = hasShared ? foldersIn(sharedPath('ocf-0.1/packs')) : [];
  return games.flatMap(foldersIn).filter((folder) => existsSync(join(folder, 'pack.yaml')));
}
