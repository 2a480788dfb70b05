import rcompare from 'semver/functions/rcompare.js';
import { satisfies } from '../../../engine/load/ranges.ts';
import type { Manifest, Pin } from '../../../engine/index.ts';

type Listed = Pick<Manifest, 'id' | 'version' | 'dependencies'>;

/** A pack's ID, and the range that its version must be in. */
export type Need = readonly [id: string, range: string];

/** The search gives up after trying this many versions. Real packs take a few dozen. */
const MOST_TRIES = 10_000;

const needsOf = ({ dependencies = {} }: Listed): Need[] => Object.entries(dependencies);
const isIn = ({ version }: Listed, range: string) => satisfies(version, range, { includePrerelease: true });

/** The chosen packs in the order wanted, but each after those that it depends on. */
function inLoadOrder(chosen: ReadonlyMap<string, Listed>, wanted: readonly Need[]): Pin[] {
  const seen = new Set<string>();
  function visit([id]: Need): Pin[] {
    const manifest = chosen.get(id);
    if (!manifest || seen.has(id)) return [];
    seen.add(id);
    return [...needsOf(manifest).flatMap(visit), { id, version: manifest.version }];
  }
  return wanted.flatMap(visit);
}

/**
 * Each set of versions that meets some needs and all their dependencies, in load order. The newest comes first, and
 * an earlier need counts for more than a later one.
 */
export function* fittingSets(manifests: readonly Listed[], wanted: readonly Need[]): Generator<Pin[]> {
  const newestFirst = manifests.toSorted((a, b) => rcompare(a.version, b.version));
  let tries = 0;

  function* search(chosen: Map<string, Listed>, needs: readonly Need[]): Generator<Pin[]> {
    const agrees = ([id, range]: Need) => {
      const manifest = chosen.get(id);
      return !manifest || isIn(manifest, range);
    };
    const candidatesFor = ([id, range]: Need) =>
      newestFirst.filter((one) => one.id === id && isIn(one, range) && needsOf(one).every(agrees));
    const open = needs.filter(([id]) => !chosen.has(id));
    // Give up at once if any open need has no candidate. Otherwise every version of the packs before it would be tried
    // first.
    if (!needs.every(agrees) || open.some((need) => candidatesFor(need).length === 0)) return;
    const [next] = open;
    if (!next) return yield inLoadOrder(chosen, wanted);
    for (const manifest of candidatesFor(next)) {
      if (++tries > MOST_TRIES) return;
      yield* search(new Map(chosen).set(manifest.id, manifest), [...open, ...needsOf(manifest)]);
    }
  }

  yield* search(new Map(), wanted);
}

/** A pack's pin after those of its dependencies, at the newest versions that fit together. None if one is missing. */
export function loadOrder(manifests: readonly Listed[], id: string, version = '*'): Pin[] | undefined {
  const [pins] = fittingSets(manifests, [[id, version]]);
  return pins;
}
