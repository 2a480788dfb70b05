import type { CharacterSource, PackBundle, Problem, Reading, SourceFile } from '../../../sources/index.ts';
import { haveSameRules } from '../../../sources/same-rules.ts';
import { locatorOf } from '../../../sources/saved-lines.ts';
import { localize, Refusal } from '../../core/base/index.ts';
import { findPack, registeredPacks, supersededBundles } from '../../core/registry/index.ts';
import { confirm } from '../../core/ui/prompt.ts';
import type {
  CharactersJob,
  CharactersRead,
  PackInput,
  PackJob,
  PackProgress,
  PacksRead,
  WorkerReply,
} from './reading.worker.ts';
import workerUrl from './reading.worker.ts?worker&url';
import { storePacks } from './store.ts';
import { usersOf } from './upgrades.ts';

/** What came of an import. Nothing was changed if `added` is empty. */
export interface Imported {
  added: PackBundle[];
  problems: Problem[];
}

/** Lets a caller follow the worker's progress, and stop it. */
export interface Watching {
  onProgress?(progress: PackProgress): void;
  signal?: AbortSignal;
}

/** A large file or a pack of thousands takes seconds, so all reading is done off the page's thread. */
function inWorker<Found>(
  job: PackJob | CharactersJob,
  { onProgress, signal }: Watching = {},
): Promise<Found> {
  // A worker must start from the page's origin, and a host may serve the module from another.
  const script = `import ${JSON.stringify(new URL(workerUrl, import.meta.url))};`;
  const starter = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(starter, { type: 'module' });
  return new Promise<Found>((resolve, reject) => {
    const stop = () => reject(new Refusal('OCF.Fetching.Stopped'));
    if (signal?.aborted) return stop();
    signal?.addEventListener('abort', stop);
    worker.onmessage = ({ data }: MessageEvent<WorkerReply<Found>>) =>
      'found' in data ? resolve(data.found) : onProgress?.(data);
    // A script that could not be fetched gives an event without a message.
    worker.onerror = ({ message }) => reject(new Error(message || localize('OCF.PackList.NoReader')));
    worker.postMessage(job);
  }).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(starter);
  });
}

/** Reads, builds and checks packs. */
export const readPacks = (job: PackJob, watching?: Watching) => inWorker<PacksRead>(job, watching);

/** The characters in each of some character files, export files or archives. */
export async function readCharacterFiles(
  characterFiles: SourceFile[],
): Promise<Reading<CharacterSource[]>[]> {
  const readings = await inWorker<CharactersRead>({ characterFiles });
  return readings.map((read) =>
    read.ok
      ? { ...read, value: read.value.map(({ lines, ...rest }) => ({ ...rest, locate: locatorOf(lines) })) }
      : read,
  );
}

/** Reads packs on top of those that the world has, and stores nothing. */
export async function readInWorld(input: PackInput, watching?: Watching): Promise<PacksRead> {
  const registered = registeredPacks().map(({ origin, fault, isChecked, ...bundle }) => bundle);
  return readPacks({ ...input, available: [...(await supersededBundles()), ...registered] }, watching);
}

/**
 * Whether a pack may be stored. If the world has that version with other rules, replacing it would change the
 * characters that use it without an upgrade, so the GM is asked.
 */
async function mayStore({ release }: PackBundle): Promise<boolean> {
  const { id, version } = release.manifest;
  const held = findPack(release.manifest);
  const count = usersOf(release.manifest).length;
  if (!held || count === 0 || haveSameRules(held.release, release)) return true;
  const label = localize('OCF.Building.Replace');
  return confirm(label, localize('OCF.PackList.ReplaceQuestion', { pack: id, version, count }), label);
}

/** Reads or fetches packs, and stores those that pass `keeps`. If one cannot be stored, none is. */
export async function importPacks(
  input: PackInput,
  { keeps = () => true, ...watching }: Watching & { keeps?: (bundle: PackBundle) => boolean } = {},
): Promise<Imported> {
  const { bundles: all, problems } = await readInWorld(input, watching);
  const bundles = all.filter(keeps);
  for (const bundle of bundles) if (!(await mayStore(bundle))) return { added: [], problems };
  if (watching.signal?.aborted) throw new Refusal('OCF.Fetching.Stopped');
  if (bundles.length > 0) await storePacks(bundles);
  return { added: bundles, problems };
}
