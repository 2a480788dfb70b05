import { isRecord } from '../engine/index.ts';
import { unpackArchives } from './archive.ts';
import { charactersIn, type CharacterSource } from './characters.ts';
import { readDocument, within, type SourceDocument } from './document.ts';
import type { SourceFile } from './files.ts';
import { listOfDocuments, mapOfDocuments, mergeDocuments, RULES_PLAN } from './merge.ts';
import { findPacks, type PackFile, type PackLayout } from './pack-layout.ts';
import { attempt, reading, Unreadable, type Problem, type Reading } from './problems.ts';
import { refuseNewerSpec } from './spec-version.ts';

/** A pack as its files give it: parsed and merged into a release's form, but not yet expanded or checked. */
export interface PackDraft {
  release: SourceDocument;
  /** The CHOOSE vocabulary, which is ours and no part of the OCF data. */
  vocabulary?: SourceDocument;
  /** Ready-made characters, likewise. */
  characters: CharacterSource[];
}

/** Told how many of a pack's files have been read. */
export type Progress = (done: number, total: number) => void;

/** Reads the files under a pack's folders, noting the unreadable ones. */
class PackReader {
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

function sectionsOfSources(main: SourceDocument, reader: PackReader): Map<string, SourceDocument> {
  refuseNewerSpec(main, 'pack');
  const { home, problems } = reader;
  const content = reader.documents(reader.under('content'), (item, file) =>
    checkIdMatchesPath(item, file, problems),
  );
  const upgrades = reader.documents(reader.under('upgrades'));
  const sections = new Map([
    ['manifest', main],
    ['rules', mergeDocuments(reader.documents(reader.under('rules')), RULES_PLAN, home, problems)],
    ['content', listOfDocuments(content, home)],
  ]);
  if (upgrades.length > 0) sections.set('upgrades', listOfDocuments(upgrades, home));
  return sections;
}

const entriesOf = (document?: SourceDocument) =>
  document && isRecord(document.data)
    ? Object.entries(document.data).map(([key, data]) => [key, within(document, key, data)] as const)
    : [];

function sectionsOfRelease(main: SourceDocument): Map<string, SourceDocument> {
  const sections = new Map(entriesOf(main));
  const manifest = sections.get('manifest');
  if (!manifest) {
    const what = sections.has('packs')
      ? 'This is a character, not a pack.'
      : 'This is not a pack release: it has no `manifest`.';
    throw new Unreadable(main.locate([]), what);
  }
  refuseNewerSpec(manifest, 'pack');
  return sections;
}

function readDraft(layout: PackLayout, problems: Problem[], progress?: Progress): PackDraft {
  const reader = new PackReader(layout, problems, progress);
  const main = readDocument(layout.main);
  const sections = layout.kind === 'sources' ? sectionsOfSources(main, reader) : sectionsOfRelease(main);

  const languages = reader.languages();
  if (languages.size > 0) {
    sections.set(
      'i18n',
      mapOfDocuments(new Map([...entriesOf(sections.get('i18n')), ...languages]), reader.home),
    );
  }
  return {
    release: mapOfDocuments(sections, reader.home),
    vocabulary: reader.documents(reader.under('choose'))[0],
    characters: reader
      .under('characters')
      .flatMap((file) => attempt(problems, () => charactersIn(file, problems)) ?? []),
  };
}

/**
 * Reads every pack among the files: source folders, releases, and zips or tarballs of either.
 * `name` is what the user gave, for messages.
 */
export function readPackDrafts(name: string, files: SourceFile[], progress?: Progress): Reading<PackDraft[]> {
  return reading((problems) =>
    findPacks(name, unpackArchives(files)).map((layout) => readDraft(layout, problems, progress)),
  );
}
