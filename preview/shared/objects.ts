import { ForcedReplacement, isDeletion, isReplacement } from './operators.ts';

/** A plain object. */
export type Data = Record<string, unknown>;

/** Whether a value is a plain object: not an array, a class instance or an operator. */
export function isData(value: unknown): value is Data {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return (
    (prototype === Object.prototype || prototype === null) && !isDeletion(value) && !isReplacement(value)
  );
}

/** The value if it is a plain object, else an empty one. */
export function asData(value: unknown): Data {
  return isData(value) ? value : {};
}

/** Reads a key without reaching the prototype. */
export function own(data: Data, key: string): unknown {
  return Object.hasOwn(data, key) ? data[key] : undefined;
}

/** Writes a key, also one named `__proto__`. */
export function put(target: object, key: string, value: unknown): void {
  Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A copy of an object with each value mapped. */
export function mapValues<T, U>(
  record: Record<string, T>,
  map: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** Copies plain objects and arrays; instances of classes are shared. */
export function deepClone<T>(value: T): T;
export function deepClone(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(deepClone);
  return isData(value) ? mapValues(value, deepClone) : value;
}

/** Reads a dotted path. */
export function getProperty(target: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce<unknown>(
      (value, key) =>
        typeof value === 'object' && value && key in value ? Reflect.get(value, key) : undefined,
      target,
    );
}

/** Writes a dotted path, making objects on the way. */
export function setProperty(target: Data, path: string, value: unknown): void {
  const dot = path.indexOf('.');
  if (dot < 0) return put(target, path, value);
  const key = path.slice(0, dot);
  const inner = asData(own(target, key));
  put(target, key, inner);
  setProperty(inner, path.slice(dot + 1), value);
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  if (isReplacement(value)) return new ForcedReplacement(expandValue(value.value));
  return isData(value) ? expandObject(value) : value;
}

/** Turns dotted keys into nested objects, at every depth and inside arrays. */
export function expandObject(data: Data): Data {
  const expanded: Data = {};
  for (const [key, value] of Object.entries(data)) setProperty(expanded, key, expandValue(value));
  return expanded;
}

/** Turns nested objects into dotted keys. */
export function flattenObject(data: Data): Data {
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, value]) =>
      isData(value) && Object.keys(value).length > 0
        ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, value]],
    ),
  );
}

/** Lays changes over an object, giving a new one: objects merge, all else is replaced, operators apply. */
export function merged(base: Data, changes: Data): Data {
  const result = new Map(Object.entries(base));
  for (const [key, change] of Object.entries(changes)) {
    if (isDeletion(change)) result.delete(key);
    else if (isReplacement(change)) result.set(key, change.value);
    else if (isData(change)) result.set(key, merged(asData(result.get(key)), change));
    else if (change !== undefined) result.set(key, change);
  }
  return Object.fromEntries(result);
}
