import { gzipSync } from 'fflate';
import { createTar } from 'nanotar';
import { buildPacks, describeProblem, readRawPacks } from '../../src/sources/index.ts';
import { encoded } from '../support/lantern-pack.ts';

/** Files as a gzipped tar archive. */
export const tarball = (files) =>
  gzipSync(createTar(Object.entries(encoded(files)).map(([name, data]) => ({ name, data }))));

/** Reads and builds the packs in these files, by path. */
export function readPacks(files, available = []) {
  const given = Object.entries(encoded(files)).map(([path, bytes]) => ({ path, bytes }));
  const rawPacks = readRawPacks('upload', given);
  if (!rawPacks.ok) return rawPacks;
  const built = buildPacks(
    rawPacks.value,
    available.map((release) => ({ release })),
  );
  return { ...built, problems: [...rawPacks.problems, ...built.problems] };
}

/** The release in these files. */
export function releaseIn(files) {
  const read = readPacks(files);
  if (!read.ok) throw new Error(read.problems.map(describeProblem).join('\n'));
  return read.value[0].bundle.release;
}

/** Why a reading failed, as lines of `file:line: message`. */
export const refusal = (read) =>
  read.ok ? 'It was accepted.' : read.problems.map(describeProblem).join('\n');
