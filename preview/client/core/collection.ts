import { strictInstances } from './strict.ts';

type Test<T> = (value: T, index: number) => unknown;

/** Foundry's `Collection`: a Map with the methods of an array, which iterates over its values. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#entries = new Map(entries);
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  get size(): number {
    return this.#entries.size;
  }

  get(key: unknown, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${String(key)} does not exist in the collection.`);
    return this.#entries.get(String(key));
  }

  getName(name: string): T | undefined {
    return this.find((value) => Reflect.get(Object(value), 'name') === name);
  }

  has(key: unknown): boolean {
    return this.#entries.has(String(key));
  }

  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): Iterable<string> {
    return this.#entries.keys();
  }

  values(): Iterable<T> {
    return this.#entries.values();
  }

  entries(): Iterable<[string, T]> {
    return this.#entries.entries();
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#entries.values();
  }

  find(test: Test<T>): T | undefined {
    return this.contents.find(test);
  }

  filter(test: Test<T>): T[] {
    return this.contents.filter(test);
  }

  some(test: Test<T>): boolean {
    return this.contents.some(test);
  }

  forEach(visit: Test<T>): void {
    this.contents.forEach(visit);
  }

  map<U>(transform: (value: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, value: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }
}
strictInstances(Collection);
