// A definition is homebrew that holds one item, with all that the item needs of the homebrew that it came from.
import {
  localIdOf,
  mapValues,
  sameJson,
  type Character,
  type Homebrew,
  type Messages,
} from '../../../engine/index.ts';
import { borrowedIn, fileWith, namedIn } from './borrowed.ts';
import { mentionOf, partsOf, withNeeded, withParts, type HomebrewPart } from './parts.ts';
import { isHomebrew } from './terms.ts';

/** The definition of the homebrew items that `data` mentions. `data` may be an ID, a copy or a list of changes. */
export function definitionOf(homebrew: Homebrew | undefined, data: unknown): Homebrew | undefined {
  const parts = partsOf(homebrew);
  return withParts(undefined, withNeeded(parts, namedIn(data, parts)), homebrew?.defaultLanguage);
}

/** A short hash of some data. */
export function digestOf(data: unknown): string {
  let hash = 0;
  for (const character of JSON.stringify(data))
    hash = (hash * 65_599 + (character.codePointAt(0) ?? 0)) % 2_176_782_317;
  return hash.toString(36);
}

/**
 * A pattern for a whole item ID that follows the pattern `after`. For `items.axe`, it does not match `items.axe.big`.
 */
const exactly = (id: string, after: string) => new RegExp(`${after}${mentionOf(id).source}(?!\\.\\w)`, 'g');

/** A copy of some data in which each match of `pattern` is replaced by `id`. */
const replacedIn = <Data>(data: Data, pattern: RegExp, id: string) =>
  JSON.parse(JSON.stringify(data).replace(pattern, id)) as Data;

function renamed(parts: readonly HomebrewPart[], from: string, to: string): HomebrewPart[] {
  const mention = exactly(from, '');
  return parts.map((part) => {
    const body = replacedIn(part.body, mention, to);
    if (part.key !== `content/${from}`) return { ...part, body };
    const words = mapValues(part.words, (messages) =>
      Object.fromEntries(Object.entries(messages).map(([key, text]) => [to + key.slice(from.length), text])),
    );
    return { ...part, key: `content/${to}`, id: to, body, words };
  });
}

/**
 * The result of `borrow`: the new file, and the data with any renamed IDs. Or `clash`, the ID of a rule, such as a
 * field, that the character already defines differently.
 */
export type Borrowing<Data> = { file: Character; data: Data } | { clash: string };

/**
 * Adds a definition to a character's homebrew, marked as borrowed. It never changes what the character has: if an
 * item's ID is taken by a different item, the new one is renamed, in the definition and in the data `given`.
 */
export function borrow<Data>(file: Character, definition: Homebrew, given: Data): Borrowing<Data> {
  const held = new Map(partsOf(file.homebrew).map((part) => [part.key, part]));
  const differs = ({ key, body, words, section }: HomebrewPart) => {
    const own = held.get(key);
    return own && !(sameJson(own.body, body) && (section !== 'content' || sameJson(own.words, words)));
  };
  const suffix = digestOf(definition);
  let parts = partsOf(definition);
  let data = given;
  const moved = new Set<string>();
  for (let clash = parts.find(differs); clash; clash = parts.find(differs)) {
    if (clash.section !== 'content' || moved.has(clash.id)) return { clash: clash.id };
    const id = `v${suffix}.${clash.id}`;
    moved.add(id);
    parts = renamed(parts, clash.id, id);
    data = replacedIn(data, exactly(clash.id, '(?<=homebrew:)'), id);
  }
  const added = parts.filter(({ key }) => !held.has(key));
  if (added.length === 0) return { file, data };
  const homebrew = withParts(file.homebrew, [...held.values(), ...added], definition.defaultLanguage);
  return { file: fileWith(file, homebrew, [...borrowedIn(file), ...added.map(({ key }) => key)]), data };
}

/** Homebrew with a definition in place of what has the same IDs, as after an edit. */
export function define(homebrew: Homebrew | undefined, definition: Homebrew): Homebrew {
  const parts = new Map([...partsOf(homebrew), ...partsOf(definition)].map((part) => [part.key, part]));
  return withParts(homebrew, [...parts.values()], definition.defaultLanguage) ?? {};
}

/** An item's messages by language, with its ID taken off their keys. */
export function messagesOf(homebrew: Homebrew | undefined, item: string): Record<string, Messages> {
  const part = isHomebrew(item)
    ? partsOf(homebrew).find(({ key }) => key === `content/${localIdOf(item)}`)
    : undefined;
  return mapValues(part?.words ?? {}, (messages) =>
    Object.fromEntries(
      Object.entries(messages).map(([key, text]) => [key.slice(localIdOf(item).length + 1), text]),
    ),
  );
}
