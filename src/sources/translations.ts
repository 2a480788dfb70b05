import { getOwn, isRecord } from '../engine/index.ts';
import type { AvailablePack } from './build.ts';
import { entriesOf, type SourceDocument } from './document.ts';
import { mapOfDocuments } from './merge.ts';
import type { RawPackOrTranslation, RawPack, RawTranslation } from './raw-pack.ts';
import type { Place, Problem } from './problems.ts';

export const isTranslation = (raw: RawPackOrTranslation): raw is RawTranslation => 'translates' in raw;

/** A release with some languages added, each in the place of any that it had under that tag. */
export function withLanguages(
  release: SourceDocument,
  languages: ReadonlyMap<string, SourceDocument>,
): SourceDocument {
  if (languages.size === 0) return release;
  const home = release.locate([]);
  const sections = new Map(entriesOf(release));
  sections.set('i18n', mapOfDocuments(new Map([...entriesOf(sections.get('i18n')), ...languages]), home));
  return mapOfDocuments(sections, home);
}

function idOf({ release: { data } }: RawPack): unknown {
  const manifest = isRecord(data) ? getOwn(data, 'manifest') : undefined;
  return isRecord(manifest) ? manifest.id : undefined;
}

/** A pack that was built before, in raw form again, so that it can be built anew. */
function asRawPack(
  { release, vocabulary, conventions, characters = [], integrity, fetchedFrom }: AvailablePack,
  home: Place,
): RawPack {
  const locate = () => home;
  return {
    release: { data: release, locate },
    vocabulary: vocabulary === undefined ? undefined : { data: vocabulary, locate },
    conventions: conventions === undefined ? undefined : { data: conventions, locate },
    characters: characters.map((character) => ({ character, locate })),
    integrity,
    fetchedFrom,
  };
}

/**
 * The packs among some raw packs and translations, each with its translations' text. A translation of a pack that isn't
 * there brings in each version of it that is `available`.
 */
export function withTranslations(
  rawPacks: readonly RawPackOrTranslation[],
  available: readonly AvailablePack[],
  problems: Problem[],
): RawPack[] {
  let packs = rawPacks.flatMap((raw) => (isTranslation(raw) ? [] : [raw]));
  for (const { translates, languages, home } of rawPacks.filter(isTranslation)) {
    const isTranslated = (raw: RawPack) => idOf(raw) === translates;
    if (!packs.some(isTranslated)) {
      const held = available.filter(({ release }) => release.manifest.id === translates);
      // Beside other packs, it may be a repository's unrelated package.
      const severity = rawPacks.every(isTranslation) ? 'error' : 'warning';
      const message = `This translates the pack ${translates}, which is not given. Add that pack too.`;
      if (held.length === 0) problems.push({ ...home, severity, message });
      packs.push(...held.map((pack) => asRawPack(pack, home)));
    }
    packs = packs.map((raw) =>
      isTranslated(raw) ? { ...raw, release: withLanguages(raw.release, languages) } : raw,
    );
  }
  return packs;
}
