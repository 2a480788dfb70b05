const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const shown = (value) => (value === undefined ? 'nothing' : JSON.stringify(value));

/** Each place where two pieces of data differ. The order of keys doesn't count, and `undefined` is absent. */
export function differences(actual, expected, path = ''): string[] {
  if (Array.isArray(actual) && Array.isArray(expected) && actual.length === expected.length) {
    return expected.flatMap((item, at) => differences(actual[at], item, `${path}[${at}]`));
  }
  if (isMap(actual) && isMap(expected)) {
    const keys = new Set([...Object.keys(expected), ...Object.keys(actual)]);
    return [...keys].flatMap((key) => differences(actual[key], expected[key], path ? `${path}.${key}` : key));
  }
  return actual === expected ? [] : [`${path}: expected ${shown(expected)}, got ${shown(actual)}`];
}

/** Fails a case that has a key which nothing would act on. */
export function allowOnly(data, known: string[], where: string): void {
  const unknown = Object.keys(data ?? {}).filter((key) => !known.includes(key));
  if (unknown.length > 0) throw new Error(`${where} has the unknown key ${unknown.join(', ')}`);
}

/** Readers for keys that are compared as they stand. */
export const asGiven = (...keys: string[]) => Object.fromEntries(keys.map((key) => [key, (it) => it[key]]));

/**
 * The part of an output that an expectation lists. `readers` has a function for each key that may be
 * listed, which gets the output and that key's expectation.
 */
export function listed(readers) {
  return (actual, expected) => {
    allowOnly(expected, Object.keys(readers), 'The expectation');
    if (actual === undefined) return undefined;
    return Object.fromEntries(Object.keys(expected).map((key) => [key, readers[key](actual, expected[key])]));
  };
}

/** A list, each element seen as its expectation sees it. An element too many is left whole. */
export const eachOf = (project) => (actual, expected) =>
  actual?.map((item, at) => (expected[at] === undefined ? item : project(item, expected[at])));

/** The entries of a map that an expectation lists, each through `project`. */
export const keysOf = (project) => (actual, expected) =>
  Object.fromEntries(Object.keys(expected).map((key) => [key, project(actual?.[key], expected[key])]));

/** Data reduced to the keys that an expectation lists, at every depth. */
export function subset(actual, expected) {
  if (Array.isArray(actual) && Array.isArray(expected)) return eachOf(subset)(actual, expected);
  return isMap(actual) && isMap(expected) ? keysOf(subset)(actual, expected) : actual;
}

/** An object with only these keys. */
export const only = (data, ...keys: string[]) => Object.fromEntries(keys.map((key) => [key, data[key]]));

/** Freezes data in depth, so that a call which changes its input fails. */
export function frozen<T>(data: T): T {
  if (typeof data === 'object' && data !== null && !Object.isFrozen(data)) {
    for (const inner of Object.values(Object.freeze(data))) frozen(inner);
  }
  return data;
}
