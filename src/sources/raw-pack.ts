import * as v from 'valibot';
import { isRecord, releaseIntegrity, type PackRelease } from '../engine/index.ts';
import { unpackArchives } from './archive.ts';
import { charactersAmong, charactersIn, type CharacterSource } from './characters.ts';
import { entriesOf, itemsOf, readDocument, type SourceDocument } from './document.ts';
import { partsOfExport, type ListedSource } from './export-file.ts';
import type { SourceFile } from './files.ts';
import { listOfDocuments, mapOfDocuments, mergeDocuments, RULES_PLAN } from './merge.ts';
import { findPacks, type PackFile, type PackLayout } from './pack-layout.ts';
import { attempt, reading, Unreadable, type Place, type Problem, type Reading } from './problems.ts';
import { refuseNewerSpec } from './spec-version.ts';
import { withLanguages } from './translations.ts';

/** A pack as its files give it: parsed and merged into a release's form, but not yet expanded or checked. */
export interface RawPack {
  release: SourceDocument;
  /** The CHOOSE vocabulary, which is ours and no part of the OCF data. */
  vocabulary?: SourceDocument;
  /** What OCF leaves to the app, which is ours too. */
  conventions?: SourceDocument;
  /** Ready-made characters, likewise. */
  characters: CharacterSource[];
  /** The hash of the release as it was published, if it was read from one. */
  integrity?: string;
  fetchedFrom?: FetchedFrom;
}

const fetchedFromShape = v.object({ url: v.string(), package: v.optional(v.string()) });

/** The address that a pack was fetched from, and the npm package that it is in. */
export type FetchedFrom = v.InferOutput<typeof fetchedFromShape>;

/** The languages of a package that translates a pack. */
export interface RawTranslation {
  /** The pack's ID. */
  translates: string;
  languages: Map<string, SourceDocument>;
  home: Place;
}

/** What a folder, an archive or a package may hold. */
export type RawPackOrTranslation = RawPack | RawTranslation;

/** Told how many of a pack's files have been read. */
export type Progress = (done: number, total: number) => void;

/** Reads the files under a pack's folders, noting the unreadable ones. */
class PackFolders {
  private done = 0;

  constructor(
    private readonly layout: PackLayout,
    readonly problems: Problem[],
    private readonly progress?: Progress,
  ) {}

  get home() {
    return { file: this.layout.main.path };
  }

  under(name: string): PackFile[] {
    return this.layout.files.filter(({ segments }) => segments[0]?.toLowerCase() === name);
  }

  /** One of our own files beside the manifest. A folder of that name is somebody else's. */
  beside(name: string): SourceDocument | undefined {
    return this.documents(this.under(name).filter(({ segments }) => segments.length === 1))[0];
  }

  /** The ready-made characters. A file among them that cannot be read does not keep the pack from being played. */
  characters(): CharacterSource[] {
    const found: Problem[] = [];
    const characters = this.under('characters').flatMap(
      (file) => attempt(found, () => charactersIn(file, found)) ?? [],
    );
    this.problems.push(
      ...found.map((one): Problem => (one.severity === 'error' ? { ...one, severity: 'fault' } : one)),
    );
    return characters;
  }

  documents(files: PackFile[], check?: (document: SourceDocument, file: PackFile) => void): SourceDocument[] {
    return files.flatMap((file) => {
      const document = attempt(this.problems, () => readDocument(file));
      this.progress?.(++this.done, this.layout.files.length);
      if (document) check?.(document, file);
      return document ?? [];
    });
  }

  /** The text by language, from `i18n/<lang>.yaml` and `i18n/<lang>/*.yaml`. */
  languages(): Map<string, SourceDocument> {
    const files = this.under('i18n');
    const languages = new Set(files.flatMap(({ segments }) => segments[1] ?? []));
    return new Map(
      [...languages].map((language) => {
        const own = files.filter(({ segments }) => segments[1] === language);
        const home = { file: own[0]?.path ?? this.home.file };
        return [language, mergeDocuments(this.documents(own), 'keyed', home, this.problems)];
      }),
    );
  }
}

function checkIdMatchesPath({ data, locate }: SourceDocument, file: PackFile, problems: Problem[]): void {
  const id = file.segments.slice(1).join('.');
  if (!isRecord(data) || typeof data.id !== 'string' || data.id === id) return;
  const message = `The ID "${data.id}" must match the file's path, which gives "${id}".`;
  problems.push({ ...locate(['id']), severity: 'fault', message });
}

const EMPTY_MANIFEST =
  "This file is empty. It must hold the pack's manifest: its id, version, specVersion, license and defaultLanguage.";

function mergedSources(main: SourceDocument, folders: PackFolders): SourceDocument {
  const { home, problems } = folders;
  if (main.data === null || (isRecord(main.data) && Object.keys(main.data).length === 0))
    throw new Unreadable(home, EMPTY_MANIFEST);
  refuseNewerSpec(main, 'pack');
  if (['rules', 'content', 'i18n'].every((folder) => folders.under(folder).length === 0))
    throw new Unreadable(home, `This is only a pack's manifest. ${WHOLE_FOLDER}`);
  const content = folders.documents(folders.under('content'), (item, file) =>
    checkIdMatchesPath(item, file, problems),
  );
  const upgrades = folders.documents(folders.under('upgrades'));
  const sections = new Map([
    ['manifest', main],
    ['rules', mergeDocuments(folders.documents(folders.under('rules')), RULES_PLAN, home, problems)],
    ['content', listOfDocuments(content, home)],
  ]);
  if (upgrades.length > 0) sections.set('upgrades', listOfDocuments(upgrades, home));
  return mapOfDocuments(sections, home);
}

const WHOLE_FOLDER =
  "Give the pack's whole folder, with its pack.yaml, rules, content and i18n, or a zip of that.";

function whyNoRelease({ data }: SourceDocument, sections: ReadonlyMap<string, unknown>): string {
  if (isRecord(data) && sections.size === 0) return 'This file is empty.';
  if (sections.has('packs')) return 'This is a character, not a pack.';
  if (sections.has('defaultLanguage')) return `This is only a pack's manifest. ${WHOLE_FOLDER}`;
  return `This is not a pack release: it has no \`manifest\`. If it is one file of a pack: ${WHOLE_FOLDER}`;
}

function checkIsRelease(document: SourceDocument): void {
  const sections = new Map(entriesOf(document));
  const manifest = sections.get('manifest');
  if (!manifest) {
    throw new Unreadable(document.locate([]), whyNoRelease(document, sections));
  }
  refuseNewerSpec(manifest, 'pack');
}

/** A published release as a raw pack, with the hash that other apps know it by. Building changes the release, so it is taken here. */
function publishedPack(release: SourceDocument): RawPack {
  checkIsRelease(release);
  try {
    return { release, characters: [], integrity: releaseIntegrity(release.data as PackRelease) };
  } catch (thrown) {
    throw new Unreadable(release.locate([]), `This release is not valid JSON data (${String(thrown)}).`);
  }
}

/** The raw pack of a release that an export file embeds, which must have the hash that the file gives for it. */
function embeddedPack(listed: ListedSource, problems: Problem[]): RawPack[] {
  const { id, version, embedded, extras } = listed;
  if (!embedded) return [];
  const raw = publishedPack(embedded);
  if (listed.integrity !== undefined && listed.integrity !== raw.integrity) {
    const message = `The pack ${id} ${version} does not match its \`integrity\`: it has been changed or damaged since the export. Export it again.`;
    throw new Unreadable(embedded.locate([]), message);
  }
  const published = extras.get('integrity')?.data;
  const fetchedFrom = extras.get('fetchedFrom')?.data;
  return [
    {
      release: embedded,
      vocabulary: extras.get('vocabulary'),
      conventions: extras.get('conventions'),
      characters: charactersAmong(itemsOf(extras.get('characters')), problems),
      integrity: typeof published === 'string' ? published : raw.integrity,
      fetchedFrom: v.is(fetchedFromShape, fetchedFrom) ? fetchedFrom : undefined,
    },
  ];
}

function rawPacksIn(layout: PackLayout, problems: Problem[], progress?: Progress): RawPackOrTranslation[] {
  const folders = new PackFolders(layout, problems, progress);
  if (layout.kind === 'text')
    return [{ translates: layout.translates, languages: folders.languages(), home: folders.home }];
  const main = readDocument(layout.main);
  const listed = layout.kind === 'release' ? partsOfExport(main)?.packs : undefined;
  const embedded = listed?.flatMap((pack) => embeddedPack(pack, problems));
  if (embedded?.length === 0)
    throw new Unreadable(folders.home, 'This export names its packs, but holds none of them.');
  if (embedded) return embedded;

  const { release, integrity } =
    layout.kind === 'sources' ? { release: mergedSources(main, folders) } : publishedPack(main);
  return [
    {
      release: withLanguages(release, folders.languages()),
      vocabulary: folders.beside('choose'),
      conventions: folders.beside('conventions'),
      characters: folders.characters(),
      integrity,
    },
  ];
}

/**
 * Reads every pack among the files: source folders, releases, exports, translations, and zips or tarballs of them.
 * `name` is what the user gave, for messages.
 */
export function readRawPacks(
  name: string,
  files: SourceFile[],
  progress?: Progress,
): Reading<RawPackOrTranslation[]> {
  return reading((problems) =>
    findPacks(name, unpackArchives(files), problems).flatMap((layout) =>
      rawPacksIn(layout, problems, progress),
    ),
  );
}
