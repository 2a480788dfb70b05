import { withParents } from './block.ts';

/** A key that a pack's default language must have. */
export interface RequiredKey {
  key: string;
  /** A JSON Pointer into the release, to what needs the key. */
  path: string;
  /** Whether a dependency's text will do, because the thing is the dependency's too. */
  shared?: boolean;
  /** Whether it is a slotted choice's prompt. */
  slotted?: boolean;
}

/** The keys that a pack's mechanics give a meaning to. */
export class KeyList {
  readonly required: RequiredKey[] = [];
  readonly #known = new Set<string>();
  readonly #openPrefixes = new Set<string>();

  constructor(readonly isWritten: (key: string) => boolean) {}

  /** Requires a key, or in its place the one that the mechanics name. */
  need(key: string, path: string, explicit?: string): RequiredKey {
    const required = { key: explicit ?? key, path };
    this.required.push(required);
    this.allow(key, required.key);
    return required;
  }

  allow(...keys: string[]): void {
    for (const key of keys) this.#known.add(key);
  }

  /** Allows `<prefix>.<anything>.name`, where the mechanics don't list the values, sections or options. */
  allowNamesUnder(prefix: string): void {
    this.#openPrefixes.add(prefix);
  }

  isUsed(key: string): boolean {
    if (this.#known.has(key)) return true;
    return key.endsWith('.name') && withParents(key).some((prefix) => this.#openPrefixes.has(prefix));
  }
}
