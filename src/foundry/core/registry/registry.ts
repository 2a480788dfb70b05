import valid from 'semver/functions/valid.js';
import * as v from 'valibot';
import {
  characterShape,
  isRecord,
  manifestShape,
  messagesShape,
  shapeProblems,
  SPEC_VERSION,
  supportsSpecVersion,
  type PackRelease,
  type Pin,
} from '../../../engine/index.ts';
import type { PackBundle } from '../../../sources/index.ts';
import { localize, logFailure, messageOf, Refusal } from '../base/index.ts';
import { shelfOf, type Shelf } from './add-ons.ts';
import { faultIn, placed, tellGM } from './faults.ts';
import { loadChecks } from './late-checks.ts';

type GivenPack = PackRelease | (Pick<PackBundle, 'release'> & Partial<PackBundle> & { isChecked?: boolean });

/** A release, or a release with its ready-made characters and vocabulary, now or once it has been fetched. */
export type PackRegistration = GivenPack | Promise<GivenPack>;

/** Where packs come from. Of two that give the same version, the later in this list counts. */
const ORIGINS = ['bundled', 'module', 'world'] as const;

/** Something that gives packs. Its identity tells it from others of the same origin. */
export interface PackSource {
  origin: (typeof ORIGINS)[number];
}

/** A pack that characters can pin. */
export interface RegisteredPack extends PackBundle {
  origin: PackSource['origin'];
  /** Where another module's pack breaks the schema. It is then played only if the world's characters use it already. */
  fault?: string;
  /** Whether it has passed this engine's checks: when the module was built, or when the GM added it. */
  isChecked: boolean;
}

const sources = new Map<PackSource, RegisteredPack[]>();
const latestLoad = new Map<PackSource, Promise<void>>();
const listeners: (() => void)[] = [];
let byPin = new Map<string, RegisteredPack>();
let newest: Shelf = new Map();

/** The key of one version of one pack. */
export const pinKey = ({ id, version }: Pin) => `${id}@${version}`;

/**
 * Throws for a pack of a newer spec. Call it before the shape is checked, which would report the newer keys as
 * mistakes.
 */
function refuseNewerSpec(manifest: unknown): void {
  const { id, specVersion: needed } = isRecord(manifest) ? manifest : {};
  if (typeof needed === 'string' && valid(needed) && !supportsSpecVersion(needed))
    throw new Refusal('OCF.Packs.NewerSpec', { pack: String(id), needed, known: SPEC_VERSION });
}

/** What it takes to list a pack by name. `loadRuleset` checks the rest when a character needs it. */
const listedShape = v.looseObject(
  { manifest: manifestShape, i18n: v.optional(v.record(v.string(), messagesShape)) },
  'must be there, as a map of keys and values',
);

function toPack(given: GivenPack, { origin }: PackSource): RegisteredPack {
  const bundle = isRecord(given) && 'release' in given ? given : { release: given };
  refuseNewerSpec(isRecord(bundle.release) ? bundle.release.manifest : undefined);
  const [problem] = shapeProblems(listedShape, bundle.release);
  if (problem) throw new Refusal('OCF.Packs.NotAPack', { problem: placed(problem) });
  const listed = 'characters' in bundle && Array.isArray(bundle.characters) ? bundle.characters : [];
  const characters = listed.filter((file) => shapeProblems(characterShape, file).length === 0);
  const isChecked =
    origin === 'bundled' || (origin === 'world' && 'isChecked' in bundle && bundle.isChecked === true);
  return {
    ...bundle,
    characters,
    origin,
    isChecked,
    fault: origin === 'module' ? faultIn(bundle.release) : undefined,
  };
}

function leaveOut({ origin }: PackSource, error: unknown): [] {
  const source = localize(`OCF.PackList.From.${origin}`);
  logFailure(`A pack from ${source} was left out`, error);
  tellGM('error', () => localize('OCF.Packs.LeftOut', { source, reason: messageOf(error) }));
  return [];
}

async function gather(
  source: PackSource,
  given: PackRegistration[] | Promise<PackRegistration[]>,
): Promise<RegisteredPack[]> {
  async function read(pack: PackRegistration) {
    const [arrived] = await Promise.all([pack, source.origin !== 'bundled' && loadChecks()]);
    return toPack(arrived, source);
  }
  const packs = await Promise.resolve(given).catch((error: unknown) => leaveOut(source, error));
  const results = await Promise.all(
    packs.map((pack) => read(pack).catch((error: unknown) => leaveOut(source, error))),
  );
  return results.flat();
}

/** Replaces the packs of one source. One that fails is reported and left out. Call it at `setup`, and at will later. */
export function setPackSource(
  source: PackSource,
  given: PackRegistration[] | Promise<PackRegistration[]>,
): Promise<void> {
  // Add the source before its packs arrive, so that the order of sources is the same on every client.
  if (!sources.has(source)) sources.set(source, []);
  const load: Promise<void> = gather(source, given).then((packs) => {
    if (latestLoad.get(source) !== load) return;
    latestLoad.delete(source);
    sources.set(source, packs);
    const all = [...sources.values()]
      .flat()
      .sort((a, b) => ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin));
    byPin = new Map(all.map((pack) => [pinKey(pack.release.manifest), pack]));
    newest = shelfOf(registeredPacks().map(({ release }) => release));
    announcePacks();
  });
  latestLoad.set(source, load);
  return load;
}

/** Whether packs may still arrive. Before `setup` no source has even started. */
export const isLoading = () => sources.size === 0 || latestLoad.size > 0;

/**
 * Resolves once every source has answered. It does not load the checks, so use it only for automatic work at start-up.
 * Everything else needs `packsLoaded`.
 */
export async function packsArrived(): Promise<void> {
  if (sources.size === 0) await new Promise<void>((resolve) => listeners.push(resolve));
  while (latestLoad.size > 0) await Promise.all(latestLoad.values());
}

/** Resolves once every source has answered, and the engine checks whatever it is given. */
export async function packsLoaded(): Promise<void> {
  await Promise.all([packsArrived(), loadChecks()]);
}

/** Calls the listeners of `onPacksChanged`. */
export function announcePacks(): void {
  for (const listener of listeners) listener();
}

/** Calls a function whenever a source has answered, or a campaign has changed. */
export function onPacksChanged(listener: () => void): void {
  listeners.push(listener);
}

/** Every version of every pack. */
export const registeredPacks = (): RegisteredPack[] => [...byPin.values()];

/** The pack that a pin names. */
export const findPack = (pin: Pin): RegisteredPack | undefined => byPin.get(pinKey(pin));

/** The newest release of each pack. */
export const shelf = (): Shelf => newest;

/** The pack that a pin would name without the world's own copy. */
export const packBehind = (pin: Pin): RegisteredPack | undefined =>
  [...sources.values()]
    .flat()
    .findLast(({ origin, release }) => origin !== 'world' && pinKey(release.manifest) === pinKey(pin));
