import { engineError, EngineFailure, type EngineError } from '../errors.ts';
import { limitError, LIMITS } from '../limits.ts';
import { isRecord, jsonCopy } from '../records.ts';
import type { Character, Homebrew, PackRelease } from '../shapes/index.ts';
import { findMalformed, visitDocuments } from './layout/index.ts';
import { loadOnTop } from './load-ruleset.ts';
import { BoundedMap, perRuleset, remembered } from './per-ruleset.ts';
import { HOMEBREW } from './references.ts';
import type { Ruleset } from './ruleset.ts';

type Brewer = Pick<Character, 'specVersion' | 'packs' | 'homebrew'>;
type Layered = Ruleset | EngineError[];

const MAX_CACHED_LAYERS = 32;

function countDefinitions({ rules = {}, content = [] }: Homebrew): number {
  const { tags, display, settings, ...sections } = rules;
  const sizes = Object.values(sections).map((section) => Object.keys(section).length);
  return sizes.reduce((sum, size) => sum + size, content.length);
}

function countFormulas(homebrew: Homebrew): number {
  let count = 0;
  visitDocuments(homebrew, { formula: () => void count++ });
  return count;
}

/** What homebrew may not do, with paths into the character. */
function refusals(homebrew: Homebrew): EngineError[] {
  const refuse = (property: string, path: string) => [
    engineError('homebrew-not-allowed', { property }, path),
  ];
  return [
    ...(homebrew.content ?? []).flatMap(({ override }, index) =>
      override === undefined ? [] : refuse('override', `/homebrew/content/${index}`),
    ),
    ...(homebrew.rules?.settings === undefined ? [] : refuse('settings', '/homebrew/rules')),
    ...(countDefinitions(homebrew) > LIMITS.maxHomebrewItems ? [limitError('maxHomebrewItems')] : []),
    ...(countFormulas(homebrew) > LIMITS.maxHomebrewFormulas ? [limitError('maxHomebrewFormulas')] : []),
  ];
}

function releaseOf(ruleset: Ruleset, { specVersion, packs }: Brewer, homebrew: Homebrew): PackRelease {
  const loaded = packs.flatMap((pin) => ruleset.packs.filter(({ id }) => id === pin.id));
  const { defaultLanguage = 'en', rules = {}, content = [], i18n } = homebrew;
  const dependencies = Object.fromEntries(loaded.map(({ id, version }) => [id, version]));
  const manifest = {
    id: HOMEBREW,
    version: '0.0.0',
    specVersion,
    license: 'NONE',
    defaultLanguage,
    dependencies,
  };
  return { manifest, rules, content, ...(i18n && { i18n }) };
}

/** By layered ruleset, the one that it was loaded on. */
const bases = new WeakMap<Ruleset, Ruleset>();

function layer(ruleset: Ruleset, character: Brewer, homebrew: Homebrew): Layered {
  const release = releaseOf(ruleset, character, homebrew);
  const malformed: EngineError[] = [];
  findMalformed(release, (expected, at) => {
    malformed.push(engineError('invalid-shape', { message: `expected: ${expected}` }, `/homebrew${at}`));
  });
  const refused = malformed.length > 0 ? malformed : refusals(release);
  if (refused.length > 0) return refused;
  const loading = loadOnTop(ruleset, release);
  if (loading.ruleset) bases.set(loading.ruleset, ruleset);
  const own = new RegExp(`^/packs/${ruleset.sources.length}(?=/(rules|content))`);
  return (
    loading.ruleset ??
    loading.problems.map(({ error: { code, data, path = '' } }) =>
      engineError(code, data, own.test(path) ? path.replace(own, '/homebrew') : undefined),
    )
  );
}

function homebrewError({ code, data = {}, path = '/homebrew' }: EngineError): EngineError {
  return engineError('homebrew-error', { cause: code, detail: data }, path);
}

const layers = perRuleset(() => new BoundedMap<string, Layered>(MAX_CACHED_LAYERS));

/**
 * The ruleset that a character's calls work on: the given one, with the character's homebrew loaded on
 * top if it has any. Throws an `EngineFailure` of `homebrew-error`s when that doesn't load.
 */
export function rulesetFor(given: Ruleset, character: Brewer): Ruleset {
  const ruleset = bases.get(given) ?? given;
  const { specVersion, packs, homebrew } = character;
  if (!isRecord(homebrew)) return ruleset;
  const key = JSON.stringify([specVersion, packs, homebrew]);
  // The layer outlives the call, so it gets a copy that the caller can't change.
  const layered = remembered(layers(ruleset), key, () => layer(ruleset, character, jsonCopy(homebrew)));
  if (!Array.isArray(layered)) return layered;
  const [first = engineError('homebrew-error'), ...others] = layered.map(homebrewError);
  throw new EngineFailure([first, ...others]);
}
