import { vocabularyShape } from '../choose/index.ts';
import {
  expandReleases,
  getOwn,
  isRecord,
  loadProblems,
  loadRuleset,
  manifestShape,
  neverThrow,
  packReleaseShape,
  type Character,
  type LoadProblem,
  type Manifest,
  type PackRelease,
  type Ruleset,
} from '../engine/index.ts';
import { createText } from '../text/index.ts';
import { withCompiledChoices } from './choose-choices.ts';
import { checkConventions } from './conventions-check.ts';
import { withDependencies } from './dependencies.ts';
import { pathOf, within, type Locate } from './document.ts';
import { nearNameFor } from './near-names.ts';
import type { RawPackOrTranslation, FetchedFrom, RawPack } from './raw-pack.ts';
import { errorAt, hasError, reading, type Problem, type Reading } from './problems.ts';
import { checkShape } from './shape-check.ts';
import { withTranslations } from './translations.ts';
import { checkVocabulary } from './vocabulary-check.ts';

/** Each suggestion compares a name with all of a pack's, which is too slow for thousands of errors. */
const MOST_SUGGESTIONS = 50;

/** A release, and what travels with it outside its OCF data. */
export interface PackBundle {
  release: PackRelease;
  /** What the game means by the words of CHOOSE. */
  vocabulary?: unknown;
  /** What the pack says of the things that OCF leaves to the app. */
  conventions?: unknown;
  characters: Character[];
  /** The `releaseIntegrity` of the published release that it was read from, which export files name it by. */
  integrity?: string;
  fetchedFrom?: FetchedFrom;
}

/** A pack that was built before, which others may depend on or translate. */
export type AvailablePack = Pick<PackBundle, 'release'> & Partial<PackBundle>;

/** A pack that loads. */
export interface BuiltPack {
  bundle: PackBundle;
  /** The pack, loaded on its dependencies. */
  ruleset: Ruleset;
  /** Finds where a value of the release was written. */
  locate: Locate;
  raw: RawPack;
}

/** A pack that others may depend on. Only its manifest is known to be sound until it has been built. */
interface Candidate {
  manifest: Manifest;
  release: PackRelease;
  vocabulary?: unknown;
  raw?: RawPack;
}

function candidateOf(raw: RawPack, problems: Problem[]): Candidate[] {
  const { data } = raw.release;
  const written = within(raw.release, 'manifest', isRecord(data) ? getOwn(data, 'manifest') : undefined);
  const manifest = checkShape(manifestShape, written, problems);
  return manifest ? [{ manifest, release: data as PackRelease, vocabulary: raw.vocabulary?.data, raw }] : [];
}

function located({ error, pointer }: LoadProblem, chain: Candidate[], own: Locate, near?: string): Problem {
  const [, index, ...path] = pathOf(pointer);
  const locate = chain[Number(index)]?.raw?.release.locate;
  const suggestion = near === undefined ? '' : ` Did you mean “${near}”?`;
  return errorAt(locate ? locate(path) : own([]), createText().error(error) + suggestion);
}

/** The chain's last release with its families written out, since the schemas know only that form. */
function expand(chain: Candidate[]): { release?: PackRelease; problems: LoadProblem[] } {
  const releases = chain.map(({ release }) => release);
  return neverThrow(
    () => {
      const { releases: expanded, problems } = expandReleases(releases);
      return { release: expanded.at(-1), problems };
    },
    // Whatever stopped the expansion is a mistake of shape, which the next step words better.
    () => ({ release: releases.at(-1), problems: [] }),
  );
}

/** Checks the last release of a chain and loads it on the others. */
function loadChain(chain: Candidate[], locate: Locate, problems: Problem[]) {
  const refuse = (found: LoadProblem[], sound: PackRelease[] = []) => {
    for (const [at, problem] of found.entries()) {
      const near = at < MOST_SUGGESTIONS ? nearNameFor(problem.error, sound) : undefined;
      problems.push(located(problem, chain, locate, near));
    }
    return undefined;
  };
  const expanded = expand(chain);
  // Loading names the first cause, which may be a missing dependency rather than the family that it holds.
  if (expanded.problems.length > 0) return refuse(loadProblems(chain.map(({ release }) => release)));
  const checked = checkShape(packReleaseShape, { data: expanded.release, locate }, problems);
  if (!checked) return undefined;

  const releases = [...chain.slice(0, -1).map(({ release }) => release), checked];
  const loaded = loadRuleset(releases);
  if (!loaded.ok) return refuse(loadProblems(releases), releases);
  // The compiled formulas have been checked against their text, and the engine has no other use for them.
  const { formulas: _, ...release } = checked;
  return { release, ruleset: loaded.ruleset };
}

function buildPack(
  chain: Candidate[],
  own: Candidate,
  raw: RawPack,
  problems: Problem[],
): BuiltPack | undefined {
  const { locate } = raw.release;
  const load = (release: PackRelease) =>
    loadChain([...chain.slice(0, -1), { ...own, release }], locate, problems);
  if (raw.vocabulary && !checkShape(vocabularyShape, raw.vocabulary, problems)) return undefined;
  const vocabularies = Object.fromEntries(chain.map(({ manifest, vocabulary }) => [manifest.id, vocabulary]));
  const compiling = { manifest: own.manifest, vocabularies, locate, problems };
  const compiled = withCompiledChoices(own.release, {
    ...compiling,
    load: (release) => load(release)?.ruleset,
  });
  const loaded = compiled && load(compiled);
  if (!loaded) return undefined;
  // The packs that depend on this one load it as it is built.
  own.release = loaded.release;
  if (raw.vocabulary) checkVocabulary(raw.vocabulary, loaded.ruleset, own.manifest.id, problems);
  if (raw.conventions) checkConventions(raw.conventions, loaded.ruleset, own.manifest.id, problems);
  const characters = raw.characters.map(({ character }) => character);
  const bundle = {
    release: loaded.release,
    characters,
    ...(raw.vocabulary && { vocabulary: own.vocabulary }),
    ...(raw.conventions && { conventions: raw.conventions.data }),
    ...(raw.integrity !== undefined && { integrity: raw.integrity }),
    ...(raw.fetchedFrom && { fetchedFrom: raw.fetchedFrom }),
  };
  return { bundle, ruleset: loaded.ruleset, locate, raw };
}

/** Checks and loads each raw pack, on the dependencies that it finds among the others or those `available`. */
export function buildPacks(
  rawPacks: readonly RawPackOrTranslation[],
  available: readonly AvailablePack[] = [],
): Reading<BuiltPack[]> {
  return reading((problems) => {
    const given = withTranslations(rawPacks, available, problems).flatMap((raw) =>
      candidateOf(raw, problems),
    );
    if (hasError(problems)) return undefined;
    const candidates = [
      ...given,
      ...available.map((bundle) => ({ ...bundle, manifest: bundle.release.manifest })),
    ];
    const built = new Map<Candidate, BuiltPack | undefined>();
    function build(candidate: Candidate): boolean {
      if (!candidate.raw || built.has(candidate)) return !candidate.raw || !!built.get(candidate);
      built.set(candidate, undefined);
      const chain = withDependencies<Candidate>(candidate, candidates);
      // A broken dependency is reported once, not again for each pack on top of it.
      const sound = chain.slice(0, -1).every((other) => build(other) || !hasError(problems));
      if (sound) built.set(candidate, buildPack(chain, candidate, candidate.raw, problems));
      return !!built.get(candidate);
    }
    given.forEach(build);
    return given.flatMap((candidate) => built.get(candidate) ?? []);
  });
}
