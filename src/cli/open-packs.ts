import { buildPacks, readPackDrafts, type BuiltPack, type Problem } from '../sources/index.ts';
import { packFilesAt } from './disk.ts';
import { problemLine, report, valueOf } from './terminal.ts';

/** Reads and builds the packs at these paths, and gives those of each path. */
export function readPacks(paths: string[], problems: Problem[]): BuiltPack[][] {
  const drafts = paths.map((path) => valueOf(readPackDrafts(path, packFilesAt(path)), problems));
  const built = valueOf(buildPacks(drafts.flat()), problems);
  return drafts.map(({ length }) => built.splice(0, length));
}

/** The packs at these paths, in load order. What doesn't stop them from loading is reported as warnings. */
export function openPacks(paths: string[]): BuiltPack[] {
  const problems: Problem[] = [];
  const packs = readPacks(paths, problems).flat();
  for (const problem of problems) report(problemLine(problem));
  return packs;
}
