import gt from 'semver/functions/gt.js';
import type { Pin } from '../../../engine/index.ts';
import { officialPackage } from '../../../sources/fetching/official.ts';
import { requirePackage } from '../../../sources/fetching/packages.ts';
import { errorAt, Unreadable, type Problem } from '../../../sources/problems.ts';
import { localize } from '../../core/base/index.ts';
import { nameOfPack, registeredPacks, shelf } from '../../core/registry/index.ts';
import { problemLines, type ImportStatus } from '../../core/ui/files.ts';
import { download } from './download.ts';
import { readInWorld } from './importing.ts';
import { packAddress, storedPacks } from './store.ts';

/** Where other versions of a pack can be had: where one was fetched from, or else its official package. */
export function sourceOf(id: string): { package?: string; url?: string } {
  const fetched = registeredPacks().findLast(
    ({ release, fetchedFrom }) => release.manifest.id === id && fetchedFrom,
  );
  return fetched?.fetchedFrom ?? { package: officialPackage(id) };
}

/**
 * The newest version at a pack's source. For a plain address, the only way to learn that is to fetch the whole pack.
 */
async function newestOf(
  id: string,
  problems: Problem[],
): Promise<{ version: string; source: string } | undefined> {
  const { package: name, url } = sourceOf(id);
  const address = packAddress.get();
  if (name !== undefined) {
    const { version } = await requirePackage({ address, get: download }, { name });
    return { version, source: `${name}@${version}` };
  }
  if (url === undefined) return undefined;
  const read = await readInWorld({ wanted: [{ source: url }], address, languages: [] });
  problems.push(...read.problems.filter(({ severity }) => severity === 'error'));
  const found = read.bundles.find(({ release }) => release.manifest.id === id);
  return found && { version: found.release.manifest.version, source: url };
}

async function updateFor({ id, version }: Pin, problems: Problem[]) {
  try {
    const newest = await newestOf(id, problems);
    if (!newest || !gt(newest.version, version)) return [];
    const text = localize('OCF.Fetching.Update', {
      name: nameOfPack({ id }),
      from: version,
      to: newest.version,
    });
    return [{ text, source: newest.source }];
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    problems.push(errorAt(error.place, error.message));
    return [];
  }
}

/** Asks for newer versions of the world's own packs. */
export async function findUpdates(): Promise<ImportStatus> {
  const own = [...shelf().values()]
    .map(({ manifest }) => manifest)
    .filter(({ id }) => storedPacks.get().some((stored) => stored.id === id));
  const problems: Problem[] = [];
  const updates = (await Promise.all(own.map((pin) => updateFor(pin, problems)))).flat();
  const unknown = own.filter(({ id }) => (sourceOf(id).package ?? sourceOf(id).url) === undefined);
  const outcome = updates.length > 0 ? 'Updates' : problems.length > 0 ? 'Unchecked' : 'NoUpdates';
  return {
    summary: localize(`OCF.Fetching.${outcome}`, { count: updates.length }),
    updates,
    problems: problemLines(problems),
    notes:
      unknown.length > 0
        ? [localize('OCF.Fetching.NoSource', { packs: unknown.map(nameOfPack).join(', ') })]
        : [],
  };
}
