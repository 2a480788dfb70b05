import { getOwn } from '../records.ts';
import { perRuleset } from './per-ruleset.ts';
import type { LoadedItem, Ruleset } from './ruleset.ts';

type Content = Ruleset['content'];

/** How a ruleset with a character's homebrew differs from the one below it. */
export interface Layer {
  base: Ruleset;
  /** The homebrew's own items. */
  added: LoadedItem[];
  /** Whether any item of the base was replaced, as one is when homebrew adds to its choices. */
  changesBaseItems: boolean;
}

const layers = new WeakMap<Ruleset, Layer>();

/** What a ruleset was layered on, if it holds homebrew. */
export const layerOf = (ruleset: Ruleset): Layer | undefined => layers.get(ruleset);

/** A record that reads as `below` with `above` written over it, without the cost of copying `below`. */
function overlay(below: Content, above: ReadonlyMap<string, LoadedItem>): Content {
  const itemAt = (key: string | symbol) =>
    typeof key === 'string' ? (above.get(key) ?? getOwn(below, key)) : undefined;
  return new Proxy<Content>(
    {},
    {
      get: (target, key) => itemAt(key) ?? Reflect.get(target, key),
      has: (target, key) => itemAt(key) !== undefined || key in target,
      ownKeys: () => [...new Set([...Object.keys(below), ...above.keys()])],
      getOwnPropertyDescriptor(_target, key) {
        const value = itemAt(key);
        return value && { value, enumerable: true, configurable: true };
      },
    },
  );
}

/** The content of a ruleset while it loads: that of its base, if any, and the items that were set since. */
export class ContentLayer {
  readonly written = new Map<string, LoadedItem>();

  constructor(readonly base?: Ruleset) {}

  get(id: string): LoadedItem | undefined {
    return this.written.get(id) ?? getOwn(this.base?.content, id);
  }

  set(item: LoadedItem): void {
    this.written.set(item.id, item);
  }

  /** The ruleset of these parts and the content as it is now. */
  ruleset(parts: Omit<Ruleset, 'content'>): Ruleset {
    const { base, written } = this;
    if (base === undefined) return { ...parts, content: Object.fromEntries(written) };
    const ruleset = { ...parts, content: overlay(base.content, new Map(written)) };
    const added = [...written.values()].filter(({ id }) => !Object.hasOwn(base.content, id));
    layers.set(ruleset, { base, added, changesBaseItems: added.length < written.size });
    return ruleset;
  }
}

/**
 * Gathers something from every item of a ruleset, in content order, and caches it. With homebrew it reads
 * only the homebrew's items, so use it in place of a loop over `ruleset.content`.
 */
export function fromContent<T>(
  gather: (item: LoadedItem) => readonly T[] | undefined,
): (ruleset: Ruleset) => readonly T[] {
  const from = (items: LoadedItem[]) => items.flatMap((item) => gather(item) ?? []);
  const gathered: (ruleset: Ruleset) => readonly T[] = perRuleset((ruleset) => {
    const layer = layerOf(ruleset);
    if (layer === undefined || layer.changesBaseItems) return from(Object.values(ruleset.content));
    const own = from(layer.added);
    return own.length === 0 ? gathered(layer.base) : gathered(layer.base).concat(own);
  });
  return gathered;
}

/** Caches work that reads only some `parts` of a ruleset. Homebrew that leaves those alone shares it with its base. */
export function perParts<T extends object>(
  parts: (ruleset: Ruleset) => readonly unknown[],
  build: (ruleset: Ruleset) => T,
): (ruleset: Ruleset) => T {
  const built: (ruleset: Ruleset) => T = perRuleset((ruleset) => {
    const base = layerOf(ruleset)?.base;
    const isAlike = base && parts(base).every((part, at) => part === parts(ruleset)[at]);
    return isAlike ? built(base) : build(ruleset);
  });
  return built;
}

/** Caches work that reads only a ruleset's fields and display hints. */
export const perLayout = <T extends object>(build: (ruleset: Ruleset) => T) =>
  perParts(
    ({ fields, rules }) => [
      fields,
      rules.families,
      rules.display.groups,
      rules.display.fields,
      rules.display.types,
    ],
    build,
  );
