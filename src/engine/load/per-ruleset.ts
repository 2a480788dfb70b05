import type { Ruleset } from './ruleset.ts';

/** Caches work that depends only on a ruleset, for as long as that ruleset lives. */
export function perRuleset<T extends object>(build: (ruleset: Ruleset) => T): (ruleset: Ruleset) => T {
  const built = new WeakMap<Ruleset, T>();
  return (ruleset) => remembered(built, ruleset, build);
}

interface Memory<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value that a map holds for a key, built and stored on first use. */
export function remembered<Key, Value>(
  memory: Memory<Key, Value>,
  key: Key,
  build: (key: Key) => Value,
): Value {
  let value = memory.get(key);
  if (value === undefined) {
    value = build(key);
    memory.set(key, value);
  }
  return value;
}

/** A map that forgets its oldest entry when it is full, for keys that come from outside a ruleset. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  constructor(private readonly capacity: number) {
    super();
  }

  override set(key: Key, value: Value): this {
    if (this.size >= this.capacity && !this.has(key)) {
      const oldest = this.keys().next();
      if (!oldest.done) this.delete(oldest.value);
    }
    return super.set(key, value);
  }
}
