import valid from 'semver/functions/valid.js';
import type { ContentItem, Manifest, PackRelease, Rules } from '../shapes/index.ts';
import { pointer } from '../records.ts';
import { findMalformed } from './layout/index.ts';
import type { Report } from './problems.ts';
import { satisfies } from './ranges.ts';
import { HOMEBREW } from './references.ts';
import { SPEC_VERSION, supportsSpecVersion } from './spec-version.ts';

/** A release on its way through loading. */
export interface Pack {
  id: string;
  /** The JSON Pointer to the release. */
  at: string;
  manifest: Manifest;
  /** Where its references resolve: itself, then its dependencies. */
  scope: string[];
  rules: Rules;
  content: ContentItem[];
  formulas: PackRelease['formulas'];
}

/** Reports what makes the releases `from` an index on unreadable, so that later steps can rely on their outline. */
export function checkOutlines(releases: readonly PackRelease[], from: number, report: Report): void {
  if (!Array.isArray(releases) || releases.length === 0) {
    return report('invalid-shape', { message: 'expected: list of one or more packs' }, '/packs');
  }
  releases.forEach((release, index) => {
    if (index < from) return;
    findMalformed(release, (expected, at) => {
      report('invalid-shape', { message: `expected: ${expected}` }, `/packs/${index}${at}`);
    });
  });
}

/** Checks each pack's spec version, that it is given once, and that its dependencies are there. */
export function checkManifests(manifests: readonly Manifest[], report: Report): void {
  const seen = new Set<string>();
  manifests.forEach((manifest, index) => {
    const at = `/packs/${index}/manifest`;
    const { id: pack, specVersion } = manifest;
    if (pack === '' || pack.includes(':'))
      report('invalid-shape', { message: 'expected: pack ID' }, `${at}/id`);
    for (const key of ['version', 'specVersion'] as const) {
      if (!valid(manifest[key])) report('invalid-shape', { message: 'expected: version' }, `${at}/${key}`);
    }
    if (valid(specVersion) && !supportsSpecVersion(specVersion)) {
      report(
        'spec-version-unsupported',
        { pack, required: specVersion, supported: SPEC_VERSION },
        `${at}/specVersion`,
      );
    }
    if (seen.has(pack)) report('duplicate-pack', { pack }, `${at}/id`);
    seen.add(pack);
  });
  manifests.forEach(({ id: pack, dependencies = {} }, index) => {
    for (const [dependency, range] of Object.entries(dependencies)) {
      const version = manifests.find(({ id }) => id === dependency)?.version;
      if (version !== undefined && satisfies(version, range)) continue;
      const data = { pack, dependency, range, ...(version !== undefined && { version }) };
      report('missing-dependency', data, pointer('packs', index, 'manifest', 'dependencies', dependency));
    }
  });
}

/** The releases as packs, each with its scope. Dependencies that aren't among them are left out. */
export function packsOf(releases: readonly PackRelease[]): Pack[] {
  const manifests = new Map(releases.map(({ manifest }) => [manifest.id, manifest]));
  const dependenciesOf = (id: string) =>
    Object.keys(manifests.get(id)?.dependencies ?? {}).filter((other) => manifests.has(other));

  function nearestFirst(id: string): string[] {
    // A set's iterator also visits what is added on the way, which makes this breadth first.
    const scope = new Set([id]);
    for (const reached of scope) dependenciesOf(reached).forEach((dependency) => scope.add(dependency));
    return [...scope];
  }

  return releases.map(({ manifest, rules = {}, content = [], formulas }, index) => {
    const { id } = manifest;
    const scope =
      id === HOMEBREW ? [...new Set([id, ...dependenciesOf(id).flatMap(nearestFirst)])] : nearestFirst(id);
    return { id, at: `/packs/${index}`, manifest, scope, rules, content, formulas };
  });
}
