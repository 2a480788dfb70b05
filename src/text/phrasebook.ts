import {
  BoundedMap,
  remembered,
  getOwn,
  type Messages,
  localIdOf,
  packOf,
  type Ruleset,
} from '../engine/index.ts';
import { type Arguments, formatMessage, joinList, type Message } from './message.ts';
import { problemMessage } from './problem-text.ts';
import { STANDARD_TEXT } from './standard-text.ts';

/** One pack's messages by language, with its default language first. */
export type PackText = ReadonlyMap<string, Messages>;

/** Where a message is looked for. */
export interface TextKey {
  pack: string;
  key: string;
}

/** What wording reads of a ruleset. Each part that is missing only makes the wording plainer. */
export interface Definitions {
  ruleset?: Ruleset;
  content?: Ruleset['content'];
  contentTypes?: Ruleset['contentTypes'];
  display?: Ruleset['rules']['display'];
}

/** Above the items of the largest real pack. IDs also come from character files, so there has to be an end. */
const MAX_REMEMBERED = 10_000;

/** The messages of some packs and the standard text, looked up in order of language. */
export class Phrasebook {
  readonly #ordered = new Map<string, [language: string, messages: Messages][]>();

  readonly #remembered = new Map<string, BoundedMap<string, string | undefined>>();

  constructor(
    readonly languages: readonly string[],
    readonly packs: ReadonlyMap<string, PackText>,
    readonly standardText: Readonly<Record<string, Messages>>,
    readonly definitions: Definitions,
    readonly onMissing?: (key: TextKey) => void,
  ) {
    const wanted = languages.map((language) => language.toLowerCase());
    const rank = (language: string) => wanted.indexOf(language.toLowerCase()) + 1 || wanted.length + 1;
    for (const [pack, text] of packs)
      this.#ordered.set(
        pack,
        [...text].sort(([a], [b]) => rank(a) - rank(b)),
      );
  }

  /** A pack's message, filled in. A translation that is malformed gives way to the next language. */
  find({ pack, key }: TextKey, args?: Arguments): string | undefined {
    for (const [language, messages] of this.#ordered.get(pack) ?? []) {
      const source = getOwn(messages, key);
      const formatted = typeof source === 'string' ? formatMessage({ source, language }, args) : undefined;
      if (formatted !== undefined) return formatted;
    }
    return undefined;
  }

  /** The first of several keys that has a message. */
  first(keys: readonly TextKey[], args?: Arguments): string | undefined {
    for (const key of keys) {
      const found = this.find(key, args);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  /** Text that the pack must have: without it, the gap is reported and `fallback` shows. */
  required(keys: readonly TextKey[], fallback: string, args?: Arguments): string {
    const found = this.first(keys, args);
    if (found === undefined && keys[0]) this.onMissing?.(keys[0]);
    return found ?? fallback;
  }

  /** Text of some kind that depends on an ID alone, worded once. Every view asks for the same names. */
  once<T extends string | undefined>(kind: string, id: string, word: () => T): T {
    const known = remembered(
      this.#remembered,
      kind,
      () => new BoundedMap<string, string | undefined>(MAX_REMEMBERED),
    );
    if (!known.has(id)) known.set(id, word());
    return known.get(id) as T;
  }

  /** Whether a pack has a key in any language. */
  has({ pack, key }: TextKey): boolean {
    return this.#ordered.get(pack)?.some(([, messages]) => Object.hasOwn(messages, key)) ?? false;
  }

  /** The first of several keys that a pack has, as it is written. */
  written(keys: readonly TextKey[]): string | undefined {
    const sources = keys.flatMap(({ pack, key }) =>
      (this.#ordered.get(pack) ?? []).map(([, messages]) => getOwn(messages, key)),
    );
    return sources.find((source) => typeof source === 'string');
  }

  /** The caller's translations of a key of the standard text, in order of language. */
  translations(key: string): Message[] {
    return [...this.languages, 'en'].flatMap((language) => {
      const source = getOwn(getOwn(this.standardText, language), key);
      return source === undefined ? [] : { source, language };
    });
  }

  /** Our own English for a key of the standard text. */
  english(key: string, args?: Arguments): string | undefined {
    const source = getOwn(STANDARD_TEXT, key) ?? problemMessage(key);
    return source === undefined ? undefined : formatMessage({ source, language: 'en' }, args);
  }

  /** The standard text, in the caller's translation where there is one. */
  findStandard(key: string, args?: Arguments): string | undefined {
    for (const message of this.translations(key)) {
      const formatted = formatMessage(message, args);
      if (formatted !== undefined) return formatted;
    }
    return this.english(key, args);
  }

  /** Standard text that is known to exist. */
  standard(key: string, args?: Arguments): string {
    return this.findStandard(key, args) ?? key;
  }

  /** Joins names in the reader's language. */
  list(names: readonly string[]): string {
    return joinList(names, this.languages[0] ?? 'en');
  }

  /** Joins names as alternatives in the reader's language. */
  alternatives(names: readonly string[]): string {
    return joinList(names, this.languages[0] ?? 'en', 'disjunction');
  }

  /** The packs whose names a pack may use: itself, then its dependencies. */
  scopeOf(pack: string | undefined): readonly string[] {
    const scope = pack === undefined ? undefined : getOwn(this.definitions.ruleset?.scopes, pack);
    return scope ?? [...new Set([...(pack === undefined ? [] : [pack]), ...this.packs.keys()])];
  }
}

/** The key `<prefix><local ID>.<suffix>` in the pack of a qualified ID. */
export function keyOf(prefix: string, id: string, suffix?: string): TextKey {
  const root = `${prefix}${localIdOf(id)}`;
  return { pack: packOf(id), key: suffix === undefined ? root : `${root}.${suffix}` };
}

/** A key that the mechanics name, to be tried before the conventional one. */
export function explicitKey(pack: string | undefined, key: string | undefined): TextKey[] {
  return pack === undefined || key === undefined ? [] : [{ pack, key }];
}
