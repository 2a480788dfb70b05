import { EDIT_NAMES, mutated } from '../support/mutations.ts';
import { INHERITED, mutatedText, WORDS } from './mutate-text.ts';

const EXTREMES = [0, -1, 2, 0.5, 1001, 1e6, 2 ** 31, 2 ** 53, -(2 ** 53), 1e308];
const isCollection = (value) => typeof value === 'object' && value !== null;

const indexes = new WeakMap();

/** Every value in some data, with the keys that lead to it. */
export function valuesIn(data) {
  if (!isCollection(data)) return [{ path: [], value: data }];
  if (indexes.has(data)) return indexes.get(data);
  const found = [];
  (function visit(value, path) {
    found.push({ path, value });
    if (isCollection(value)) for (const key of Object.keys(value)) visit(value[key], [...path, key]);
  })(data, []);
  indexes.set(data, found);
  return found;
}

/** Copies only what lies on the path, so that editing a large pack is cheap. */
function replaced(data, [key, ...rest], value) {
  if (key === undefined) return value;
  const child = replaced(data[key], rest, value);
  return Array.isArray(data) ? data.with(Number(key), child) : { ...data, [key]: child };
}

/** A value of the same kind, which often leaves the document well shaped. */
function similar(random, { path, value }, others) {
  const alike = others.filter((other) => other.path.at(-1) === path.at(-1));
  const other = random.pick(alike.length > 1 ? alike : others).value;
  if (random.oneIn(2)) return other;
  if (typeof value === 'number') return random.pick(EXTREMES);
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string')
    return mutatedText(random, value, String(JSON.stringify(other)), WORDS.formula);
  if (Array.isArray(value)) return value.concat(random.oneIn(2) ? value : other);
  return isCollection(other) ? { ...other, ...value } : other;
}

/** Some JSON with one edit, which may take a part of `donor`. */
export function mutatedData(random, data, donor) {
  const others = valuesIn(random.oneIn(2) ? data : donor);
  const place = random.pick(valuesIn(data));
  if (random.oneIn(2) || place.path.length === 0)
    return replaced(data, place.path, similar(random, place, others));
  const path = place.path.slice(0, -1);
  const holder = path.reduce((value, key) => value[key], data);
  const edit = { edit: random.pick(EDIT_NAMES), at: random.below(1e6), from: random.below(1e6) };
  return replaced(data, path, mutated(holder, edit, [random.pick(others).value]));
}

/** Some JSON with one of the words in `part` changed, wherever it stands, to a name that objects inherit. */
export function renamedThroughout(random, data, part) {
  const word = random.pick(JSON.stringify(part).match(/(?<!\\)\b[a-z]\w+/g) ?? ['id']);
  const name = random.oneIn(2) ? 'constructor' : random.pick(INHERITED);
  const rename = (text) => text.replaceAll(new RegExp(`(?<!\\\\)\\b${word}\\b`, 'g'), name);
  return JSON.parse(JSON.stringify(data).replaceAll(/"(?:[^"\\]|\\.)*"/g, rename));
}
