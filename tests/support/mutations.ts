import fc from 'fast-check';

const ODD_VALUES = [
  null,
  true,
  false,
  0,
  1,
  -1,
  1.5,
  1e21,
  '',
  ' ',
  'a',
  'A',
  'a.b',
  'a-b',
  'a:b',
  '1d6',
  [],
  ['a'],
  [1],
  {},
  { a: 1 },
];
const ODD_KEYS = ['', 'zz', 'A b', 'a.b', 'a:b', 'constructor', '__proto__'];

/** Every place in some data that holds a value. */
function placesIn(data) {
  if (typeof data !== 'object' || data === null) return [];
  return Object.keys(data).flatMap((key) => [{ holder: data, key }, ...placesIn(data[key])]);
}

const put = (holder, key, value) =>
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });

function remove({ holder, key }) {
  if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else Reflect.deleteProperty(holder, key);
}

const add = (holder, key, value) => (Array.isArray(holder) ? holder.push(value) : put(holder, key, value));

/** Each edits a place, given a place in another document and a way to pick from a list. */
const EDITS = {
  remove,
  replace: ({ holder, key }, _, pick) => put(holder, key, structuredClone(pick(ODD_VALUES))),
  transplant: ({ holder, key }, other) => put(holder, key, other.holder[other.key]),
  graft: ({ holder }, other) => add(holder, other.key, other.holder[other.key]),
  repeat: ({ holder, key }, _, pick) => add(holder, pick(ODD_KEYS), structuredClone(holder[key])),
};

export const EDIT_NAMES = Object.keys(EDITS);

/** One small edit, to be made by `mutated`. */
export const mutation = fc.record({
  edit: fc.constantFrom(...EDIT_NAMES),
  at: fc.nat(),
  from: fc.nat(),
});

/** A copy of some JSON with one edit, which may take a part of `donor`. */
export function mutated(data, { edit, at, from }, donor = data) {
  const copy = JSON.parse(JSON.stringify(data));
  const [places, others] = [placesIn(copy), placesIn(JSON.parse(JSON.stringify(donor)))];
  const pick = (list) => list[from % list.length];
  if (places.length > 0 && others.length > 0) EDITS[edit](places[at % places.length], pick(others), pick);
  return copy;
}
