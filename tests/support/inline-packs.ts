import { parse } from 'yaml';
import { loadRuleset, type PackRelease, type Ruleset } from '../../src/engine/index.ts';
import { writtenPack } from './written-pack.ts';

/** A release from YAML text with `rules` and `content`. Its ID is `game` unless the manifest given says otherwise. */
export function inlinePack(yaml: string, manifest: object = {}): PackRelease {
  const empty = writtenPack('');
  return { ...empty, manifest: { ...empty.manifest, ...manifest }, ...parse(yaml) };
}

/** A release that depends on `game`. */
export function addOn(yaml: string, manifest: object = {}): PackRelease {
  return inlinePack(yaml, { id: 'extra', dependencies: { game: '^1.0.0' }, ...manifest });
}

/** The ruleset of releases that are expected to load. */
export function loaded(...releases: PackRelease[]): Ruleset {
  const result = loadRuleset(releases);
  if (!result.ok) throw new Error(JSON.stringify(result.errors));
  return result.ruleset;
}
