import { fetchRawPacks, type Wanted } from '../../../sources/fetching/fetch-packs.ts';
import {
  buildPacks,
  readRawPacks,
  validatePack,
  type AvailablePack,
  type PackBundle,
  type Problem,
  type SourceFile,
  type Reading,
  type RawPackOrTranslation,
} from '../../../sources/index.ts';
import { readPortableCharacters, type PortableCharacter } from '../../../sources/portable-characters.ts';
import { download } from './download.ts';

/** Where packs are to come from: the files that the user picked, or the network. */
export type PackInput =
  { name: string; files: SourceFile[] } | { wanted: Wanted[]; address: string; languages: string[] };

/** A job for the worker. `available` lists the packs that the new ones may depend on or translate. */
export type PackJob = PackInput & { available: AvailablePack[] };

/** The worker's progress in reading a pack's files, or in a download. */
export type PackProgress = { done: number; total: number } | { url: string; bytes: number };

/** The result of reading packs. There are no bundles if any problem is an error. */
export interface PacksRead {
  bundles: PackBundle[];
  problems: Problem[];
}

/** Character or export files to read, in place of packs. */
export interface CharactersJob {
  characterFiles: SourceFile[];
}

/** What each of those files holds. */
export type CharactersRead = Reading<PortableCharacter[]>[];

/** What the worker posts: its progress any number of times, and then what it found. */
export type WorkerReply<Found> = PackProgress | { found: Found };

const PROGRESS_STEP = 20;

const tell = (progress: PackProgress) => postMessage(progress);

async function rawPacksFor(job: PackJob): Promise<Reading<RawPackOrTranslation[]>> {
  if ('files' in job)
    return readRawPacks(
      job.name,
      job.files,
      (done, total) => done % PROGRESS_STEP === 0 && tell({ done, total }),
    );
  return fetchRawPacks(job.wanted, {
    ...job,
    held: job.available.map(({ release }) => release.manifest),
    get: (url) => download(url, { onProgress: (bytes) => tell({ url, bytes }) }),
  });
}

async function read(job: PackJob): Promise<PacksRead> {
  const rawPacks = await rawPacksFor(job);
  const built = rawPacks.ok ? buildPacks(rawPacks.value, job.available) : undefined;
  const packs = built?.ok ? built.value : [];
  const problems = [...rawPacks.problems, ...(built?.problems ?? []), ...packs.flatMap(validatePack)];
  return { bundles: packs.map(({ bundle }) => bundle), problems };
}

// `reportError` reaches the page as the worker's error event, which a rejection does not.
addEventListener('message', ({ data }: MessageEvent<PackJob | CharactersJob>) => {
  if ('characterFiles' in data) postMessage({ found: data.characterFiles.map(readPortableCharacters) });
  else read(data).then((found) => postMessage({ found }), reportError);
});
