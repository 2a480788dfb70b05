import rcompare from 'semver/functions/rcompare.js';
import satisfies from 'semver/functions/satisfies.js';
import type { Manifest } from '../engine/index.ts';

/**
 * A pack after all that it depends on, in load order. Each dependency is the newest candidate in its range;
 * failing that the newest of any version, so that loading names the mismatch.
 */
export function withDependencies<T extends { manifest: Manifest }>(pack: T, candidates: readonly T[]): T[] {
  const reached = new Set<string>();
  function visit(current: T): T[] {
    reached.add(current.manifest.id);
    const before = Object.entries(current.manifest.dependencies ?? {}).flatMap(([id, range]) => {
      const versions = candidates
        .filter(({ manifest }) => manifest.id === id && !reached.has(id))
        .sort((a, b) => rcompare(a.manifest.version, b.manifest.version));
      const chosen = versions.find(({ manifest }) => satisfies(manifest.version, range)) ?? versions[0];
      return chosen ? visit(chosen) : [];
    });
    return [...before, current];
  }
  return visit(pack);
}
