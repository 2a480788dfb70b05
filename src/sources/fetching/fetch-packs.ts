import satisfies from 'semver/functions/satisfies.js';
import * as v from 'valibot';
import { languageTagShape, type Pin } from '../../engine/index.ts';
import { readDocument } from '../document.ts';
import type { SourceFile } from '../files.ts';
import { readRawPacks, type RawPackOrTranslation, type RawPack } from '../raw-pack.ts';
import { errorAt, hasError, Unreadable, type Problem, type Reading } from '../problems.ts';
import { isTranslation } from '../translations.ts';
import { officialPackage } from './official.ts';
import { fileAt, findPackage, listingIn, requirePackage, type Listing, type Server } from './packages.ts';
import { whereaboutsOf, type Whereabouts } from './whereabouts.ts';

/** A pack to fetch. */
export interface Wanted {
  /** An npm package's name, or an address. */
  source: string;
  /** The pack that it must be. A package that is named without a version is taken at this one. */
  pin?: Pin;
  /** The hash that its release must have. */
  integrity?: string;
}

/** What fetching needs besides the network. */
export interface Fetching extends Server {
  /** The languages to fetch text in, besides each pack's own. */
  languages: readonly string[];
  /** The packs that need not be fetched as dependencies. */
  held: readonly Pin[];
}

/** Far more than any real pack depends on. */
const MOST_PACKS = 40;

/** Our own files beside a pack's OCF data. They are fetched if the package's `files` names them. */
const EXTRAS = ['choose.yaml', 'conventions.yaml'];

/**
 * The few keys of a release that fetching needs. Mistakes in them, as in the rest, are reported when the pack is
 * built.
 */
const outlineShape = v.object({
  manifest: v.object({
    id: v.string(),
    version: v.string(),
    defaultLanguage: languageTagShape,
    dependencies: v.optional(v.record(v.string(), v.string()), {}),
  }),
  i18n: v.optional(v.record(v.string(), v.unknown()), {}),
});

function outlineOf(data: unknown) {
  const parsed = v.safeParse(outlineShape, data);
  return parsed.success ? parsed.output : undefined;
}

const manifestOf = (raw: RawPackOrTranslation) =>
  isTranslation(raw) ? undefined : outlineOf(raw.release.data)?.manifest;

/** The packs of one source, with the npm package that held them. */
interface Fetched {
  rawPacks: RawPackOrTranslation[];
  name?: string;
  listing?: Listing;
}

class Fetcher {
  readonly problems: Problem[] = [];

  constructor(private readonly server: Fetching) {}

  /** Where a language may be: beside the release, or in the package of the pack's translations. */
  async #textIn(language: string, beside: string, translations: () => Promise<Listing | undefined>) {
    const own = await this.server.get(`${beside}i18n/${language}.json`);
    const folder = own ? undefined : (await translations())?.folder;
    if (folder === undefined) return own;
    return (
      (await this.server.get(`${folder}dist/${language}.json`)) ??
      this.server.get(`${folder}dist/i18n/${language}.json`)
    );
  }

  /** The text that a `release.json` does not hold itself, as files beside it. */
  async #textFor(release: SourceFile, name: string | undefined): Promise<SourceFile[]> {
    const outline = outlineOf(readDocument(release).data);
    if (!outline) return [];
    const { id, defaultLanguage } = outline.manifest;
    const beside = release.path.replace(/release\.json$/, '');
    let found: Promise<Listing | undefined> | undefined;
    const translations = async () =>
      name === undefined ? undefined : (found ??= findPackage(this.server, { name: `${name}-i18n` }));
    const files = new Map<string, Uint8Array>();
    const has = (tag: string) => files.has(tag) || Object.hasOwn(outline.i18n, tag);
    for (const language of new Set([defaultLanguage, ...this.server.languages])) {
      // Text in `pt` serves a reader of `pt-BR`.
      const tags = [...new Set([language, language.replace(/-.*/, '')])];
      for (const tag of tags) {
        if (has(tag)) break;
        const bytes = await this.#textIn(tag, beside, translations);
        if (bytes) files.set(tag, bytes);
        if (bytes) break;
      }
      if (tags.some(has)) continue;
      const message = `The pack ${id} has no text in the language "${language}".`;
      this.problems.push({ file: name ?? release.path, severity: 'warning', message });
    }
    return [...files].map(([tag, bytes]) => ({ path: `${beside}i18n/${tag}.json`, bytes }));
  }

  async #filesAt(url: string, name?: string, listing?: Listing): Promise<SourceFile[]> {
    const file = await fileAt(this.server, url);
    if (!file)
      throw new Unreadable(
        { file: url },
        listing ? 'This package holds no OCF pack.' : 'The server has no such file.',
      );
    if (!url.endsWith('/release.json')) return [file];
    const files = [file, ...(await this.#textFor(file, name))];
    for (const extra of EXTRAS.filter((one) => listing?.files.includes(one))) {
      const bytes = await this.server.get(`${listing?.folder}${extra}`);
      if (bytes) files.push({ path: url.replace(/release\.json$/, extra), bytes });
    }
    return files;
  }

  async fetch(place: Whereabouts): Promise<Fetched> {
    const name = 'name' in place ? place.name : undefined;
    let listing: Listing | undefined;
    if ('name' in place) listing = await requirePackage(this.server, place);
    if ('folder' in place) listing = await listingIn(this.server, place.folder);
    const url =
      'file' in place ? place.file : `${'folder' in place ? place.folder : listing?.folder}dist/release.json`;
    const read = readRawPacks(url, await this.#filesAt(url, name, listing));
    this.problems.push(...read.problems);
    const fetchedFrom = { url, ...(name !== undefined && { package: name }) };
    const rawPacks = (read.ok ? read.value : []).map((raw) =>
      isTranslation(raw) ? raw : { ...raw, fetchedFrom },
    );
    return { rawPacks, name, listing };
  }
}

/** The package of a dependency: the one that `package.json` names, the official one, or one of the same author. */
function packageFor(id: string, { name = '', listing }: Fetched): string | undefined {
  const named = Object.keys({ ...listing?.dependencies, ...listing?.peerDependencies });
  const sibling = name.startsWith('@') ? name.replace(/\/.*/, `/${id}`) : undefined;
  return named.find((one) => one.replace(/^@.*\//, '') === id) ?? officialPackage(id) ?? sibling;
}

function checkIsWanted({ rawPacks }: Fetched, { source, pin, integrity }: Wanted): void {
  if (!pin) return;
  const isIt = (raw: RawPackOrTranslation) =>
    manifestOf(raw)?.id === pin.id && manifestOf(raw)?.version === pin.version;
  const raw = rawPacks.find(isIt) as RawPack | undefined;
  const pack = `${pin.id} ${pin.version}`;
  if (!raw) throw new Unreadable({ file: source }, `The pack ${pack} is not here.`);
  if (integrity !== undefined && raw.integrity !== undefined && raw.integrity !== integrity)
    throw new Unreadable(
      { file: source },
      `This is another ${pack} than the export names: its hash differs.`,
    );
}

async function fetchAll(
  wanted: readonly Wanted[],
  server: Fetching,
  fetcher: Fetcher,
): Promise<RawPackOrTranslation[]> {
  const fetched: Fetched[] = [];
  for (const one of wanted) {
    const place = whereaboutsOf(one.source, server.address);
    const found = await fetcher.fetch(
      'name' in place ? { ...place, version: place.version ?? one.pin?.version } : place,
    );
    if (hasError(fetcher.problems)) return [];
    checkIsWanted(found, one);
    fetched.push(found);
  }
  const manifestsIn = (some: Fetched[]) =>
    some.flatMap(({ rawPacks }) => rawPacks.flatMap((one) => manifestOf(one) ?? []));
  const isThere = (id: string, range: string) =>
    [...server.held, ...manifestsIn(fetched)].some((pin) => pin.id === id && satisfies(pin.version, range));
  // The list grows as it is walked, so the dependencies of dependencies are fetched too.
  for (const from of fetched) {
    for (const [id, range] of manifestsIn([from]).flatMap(({ dependencies }) =>
      Object.entries(dependencies),
    )) {
      // Building names a dependency that stays missing.
      const name = isThere(id, range) || fetched.length >= MOST_PACKS ? undefined : packageFor(id, from);
      const place = name === undefined ? undefined : whereaboutsOf(name, server.address);
      if (place && 'name' in place) fetched.push(await fetcher.fetch({ ...place, version: range }));
    }
  }
  return fetched.flatMap(({ rawPacks }) => rawPacks);
}

/** Fetches packs with their text, and whatever they depend on that is not held. */
export async function fetchRawPacks(
  wanted: readonly Wanted[],
  server: Fetching,
): Promise<Reading<RawPackOrTranslation[]>> {
  const fetcher = new Fetcher(server);
  const { problems } = fetcher;
  try {
    const value = await fetchAll(wanted, server, fetcher);
    return hasError(problems) ? { ok: false, problems } : { ok: true, value, problems };
  } catch (thrown) {
    if (!(thrown instanceof Unreadable)) throw thrown;
    return { ok: false, problems: [...problems, errorAt(thrown.place, thrown.message)] };
  }
}
