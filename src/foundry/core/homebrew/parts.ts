// Homebrew as a flat list of the things that it defines, so that some can be picked out, added or dropped.
import { getOwn, isRecord, mapValues, type Homebrew, type Messages } from '../../../engine/index.ts';

/** One thing that homebrew defines. */
export interface HomebrewPart {
  /** Unique within the homebrew, as in `content/items.axe`. */
  key: string;
  section: Section;
  /** Its local ID. For a display group, it is the ID of the content type that the group lists. */
  id: string;
  body: unknown;
  /** Its messages, by language. */
  words: Record<string, Messages>;
}

/** Where each kind of part is kept, whether in a list or a map, and how the keys of its messages start. */
const SECTIONS = {
  content: { path: ['content'], isList: true, prefix: '' },
  contentTypes: { path: ['rules', 'contentTypes'], isList: false, prefix: 'types.' },
  fields: { path: ['rules', 'fields'], isList: false, prefix: 'fields.' },
  viewFields: { path: ['rules', 'viewFields'], isList: false, prefix: 'viewFields.' },
  templateFields: { path: ['rules', 'templateFields'], isList: false, prefix: 'templateFields.' },
  resultBands: { path: ['rules', 'resultBands'], isList: false, prefix: 'bands.' },
  actions: { path: ['rules', 'actions'], isList: true, prefix: 'actions.' },
  situational: { path: ['rules', 'situational'], isList: true, prefix: 'situational.' },
  tags: { path: ['rules', 'tags'], isList: true, prefix: 'tags.' },
  groups: { path: ['rules', 'display', 'groups'], isList: true, prefix: 'groups.' },
} as const;

type Section = keyof typeof SECTIONS;

const valueAt = (root: unknown, path: readonly string[]) =>
  path.reduce((node, key) => (isRecord(node) ? getOwn(node, key) : undefined), root);

/** A copy of `root` with `value` at a path. An empty value is left out, as is any object that becomes empty by that. */
function withValueAt(root: unknown, [key, ...rest]: readonly string[], value: object): object | undefined {
  if (key === undefined) return Object.keys(value).length > 0 ? value : undefined;
  const record = isRecord(root) ? root : {};
  const entries = Object.entries({ ...record, [key]: withValueAt(getOwn(record, key), rest, value) });
  return withValueAt(undefined, [], Object.fromEntries(entries.filter(([, inner]) => inner !== undefined)));
}

function membersOf(homebrew: Homebrew | undefined, section: Section): [name: string, body: unknown][] {
  const held = valueAt(homebrew, SECTIONS[section].path);
  if (Array.isArray(held))
    return held.map((body: unknown) => [String(isRecord(body) ? body.id : body), body]);
  return isRecord(held) ? Object.entries(held) : [];
}

const nameOf = ({ key }: HomebrewPart) => key.slice(key.indexOf('/') + 1);

/** The parts of some homebrew. A message belongs to the part with the longest ID that its key starts with. */
export function partsOf(homebrew: Homebrew | undefined): HomebrewPart[] {
  const byPrefix = new Map<string, HomebrewPart>();
  const parts = (Object.keys(SECTIONS) as Section[]).flatMap((section) =>
    membersOf(homebrew, section).map(([name, body]) => {
      const id = section === 'groups' ? String(valueAt(body, ['members', 'type'])) : name;
      const part = { key: `${section}/${name}`, section, id, body, words: {} };
      byPrefix.set(SECTIONS[section].prefix + name, part);
      return part;
    }),
  );
  for (const [language, messages] of Object.entries(homebrew?.i18n ?? {})) {
    for (const [key, message] of Object.entries(messages)) {
      const prefixes = [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index));
      const owner = prefixes.flatMap((prefix) => byPrefix.get(prefix) ?? []).at(-1);
      if (owner) owner.words[language] = { ...getOwn(owner.words, language), [key]: message };
    }
  }
  return parts;
}

/** Homebrew with its parts replaced by `parts`. Its other keys stay. Gives `undefined` if nothing at all is left. */
export function withParts(
  before: Homebrew | undefined,
  parts: readonly HomebrewPart[],
  language?: string,
): Homebrew | undefined {
  const { defaultLanguage = language, i18n = {}, ...rest } = before ?? {};
  let after: object | undefined = rest;
  for (const [section, { path, isList }] of Object.entries(SECTIONS)) {
    const own = parts.filter((part) => part.section === section);
    const members = isList
      ? own.map(({ body }) => body)
      : Object.fromEntries(own.map((part) => [nameOf(part), part.body]));
    after = withValueAt(after, path, members);
  }
  if (!after) return undefined;

  const replaced = new Set(partsOf(before).flatMap(({ words }) => Object.values(words).flatMap(Object.keys)));
  const words = mapValues(i18n, (messages) =>
    Object.fromEntries(Object.entries(messages).filter(([key]) => !replaced.has(key))),
  );
  for (const [language, messages] of parts.flatMap((part) => Object.entries(part.words)))
    words[language] = Object.assign(getOwn(words, language) ?? {}, messages);
  const spoken = Object.entries(words).filter(([, messages]) => Object.keys(messages).length > 0);
  return {
    ...(defaultLanguage && { defaultLanguage }),
    ...after,
    ...(spoken.length > 0 && { i18n: Object.fromEntries(spoken) }),
  };
}

/** Finds a local ID where it stands by itself or after `homebrew:`, and not as the end of another ID. */
export const mentionOf = (id: string) =>
  new RegExp(`(?<=homebrew:|[^\\w.:]|^)${id.replace(/[^\w-]/g, '\\$&')}(?![\\w]|-[a-z])`, 'g');

/** The `wanted` parts and every part that they refer to, directly or not, in the order of `all`. */
export function withNeeded(all: readonly HomebrewPart[], wanted: readonly HomebrewPart[]): HomebrewPart[] {
  const types = new Set(all.filter(({ section }) => section === 'contentTypes').map(({ id }) => id));
  const found = new Set(wanted);
  const candidates = all
    .filter((part) => !found.has(part) && (part.section !== 'groups' || types.has(part.id)))
    .map((part) => ({ part, mention: mentionOf(part.id) }));
  for (const { body } of found) {
    const text = JSON.stringify(body);
    for (const { part, mention } of candidates) if (text.search(mention) >= 0) found.add(part);
  }
  return all.filter((part) => found.has(part));
}
