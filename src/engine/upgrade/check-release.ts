import gt from 'semver/functions/gt.js';
import major from 'semver/functions/major.js';
import minor from 'semver/functions/minor.js';
import { engineError, neverThrow, type EngineError } from '../errors.ts';
import { loadRuleset } from '../load/index.ts';
import type { PackRelease } from '../shapes/index.ts';
import { releaseChanges, type ReleaseChangeKind } from './release-changes.ts';

/** The releases that each side depends on, transitively, in load order. */
export interface ReleaseDependencies {
  previous?: readonly PackRelease[];
  next?: readonly PackRelease[];
}

export interface ReleaseCheck {
  ok: boolean;
  changes: { kind: ReleaseChangeKind; id: string }[];
  errors: EngineError[];
}

type Changes = ReturnType<typeof releaseChanges>;

function isBreakingBump(previous: string, next: string): boolean {
  return major(next) > major(previous) || (major(previous) === 0 && minor(next) > minor(previous));
}

function versionErrors(pack: string, previous: string, next: string, changes: Changes): EngineError[] {
  if (!gt(next, previous)) return [engineError('version-not-increased', { pack, previous, next })];
  if (changes.length === 0 || isBreakingBump(previous, next)) return [];
  return [engineError('version-bump-too-small', { pack, previous, next })];
}

function scriptErrors(from: string, { manifest, upgrades }: PackRelease, changes: Changes): EngineError[] {
  const shapeChanges = changes.filter(({ isCoveredBy }) => isCoveredBy);
  if (shapeChanges.length === 0) return [];
  const to = manifest.version;
  const script = upgrades?.find((candidate) => candidate.from === from && candidate.to === to);
  if (script === undefined)
    return [engineError('missing-upgrade-script', { pack: manifest.id, previous: from, next: to })];
  return shapeChanges
    .filter(({ isCoveredBy }) => isCoveredBy && !script.steps.some(isCoveredBy))
    .map(({ kind, id }) => engineError('upgrade-script-incomplete', { kind, id }));
}

function loadSide(side: keyof ReleaseDependencies, release: PackRelease, dependencies: ReleaseDependencies) {
  const loaded = loadRuleset([...(dependencies[side] ?? []), release]);
  if (loaded.ok) return { ruleset: loaded.ruleset, errors: [] };
  return { errors: loaded.errors.map((error) => ({ ...error, data: { ...error.data, release: side } })) };
}

const refusal = (errors: EngineError[]): ReleaseCheck => ({ ok: false, changes: [], errors });

function compare(previous: PackRelease, next: PackRelease, dependencies: ReleaseDependencies): ReleaseCheck {
  const before = loadSide('previous', previous, dependencies);
  const after = loadSide('next', next, dependencies);
  if (!before.ruleset || !after.ruleset) return refusal([...before.errors, ...after.errors]);
  const { id: pack, version } = previous.manifest;
  if (next.manifest.id !== pack) {
    return refusal([
      engineError('invalid-shape', { message: `expected: a release of ${pack}` }, '/next/manifest/id'),
    ]);
  }
  const changes = releaseChanges({ pack, previous: before.ruleset, next: after.ruleset });
  const errors = [
    ...versionErrors(pack, version, next.manifest.version, changes),
    ...scriptErrors(version, next, changes),
  ];
  return { ok: errors.length === 0, changes: changes.map(({ kind, id }) => ({ kind, id })), errors };
}

/** Compares a pack's new release with its previous one: what changed, and whether its version and script allow that. */
export function checkRelease(
  previous: PackRelease,
  next: PackRelease,
  dependencies: ReleaseDependencies = {},
): ReleaseCheck {
  return neverThrow(() => compare(previous, next, dependencies), refusal);
}
