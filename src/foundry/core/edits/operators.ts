// Foundry's ways of saying "delete this key" and "replace this object", read as plain data.
import { getOwn, isRecord, mapValues } from '../../../engine/index.ts';

/** The key by which Foundry knows an operator that has been turned into JSON. */
const OPERATOR = '__$OPERATOR$__';

/** `_del`, as a plain edit has it. */
export const DELETION = { [OPERATOR]: 'ForcedDeletion' };

/** Whether a part of a plain edit is `_del`. */
export const isDeletion = (part: unknown) => isRecord(part) && part[OPERATOR] === 'ForcedDeletion';

/** Whether a part of a plain edit is `_replace(value)`. */
export const isReplacement = (part: unknown): part is { value: unknown } =>
  isRecord(part) && part[OPERATOR] === 'ForcedReplacement';

/** A part of a plain edit, without `_replace` around it. */
export const unwrapped = (part: unknown): unknown => (isReplacement(part) ? unwrapped(part.value) : part);

/** Whether a part of a plain edit is a branch: an ordinary object, and not a value or an operator. */
export const isBranch = (part: unknown): part is Record<string, unknown> =>
  isRecord(part) && !(OPERATOR in part);

/**
 * Marks the innermost keys of a branch as deleted. Foundry splits `-=game:hp.current` into `{ '-=game:hp': { current }
 * }`.
 */
const deleted = (part: unknown): unknown => (isBranch(part) ? mapValues(part, deleted) : DELETION);

function united(one: unknown, other: unknown): unknown {
  if (!isBranch(one) || !isBranch(other)) return other;
  const members = Object.entries(other).map(([key, inner]) => [key, united(getOwn(one, key), inner)]);
  return { ...one, ...Object.fromEntries(members) };
}

function withOperators(part: unknown): unknown {
  if (Array.isArray(part)) return part.map(withOperators);
  if (!isRecord(part)) return part;
  const entries = Object.entries(part).map(([key, inner]): [string, unknown] => {
    if (key.startsWith('-=')) return [key.slice(2), deleted(inner)];
    if (!key.startsWith('==')) return [key, withOperators(inner)];
    return [key.slice(2), { [OPERATOR]: 'ForcedReplacement', value: withOperators(inner) }];
  });
  // `-=game:hp.now` and `game:hp.max` come as two branches of one key.
  const members = new Map<string, unknown>();
  for (const [key, inner] of entries) members.set(key, united(members.get(key), inner));
  return Object.fromEntries(members);
}

/** Starts the text in which an object was carried through Foundry's cleaning. See before-cleaning.ts. */
export const WRAPPED = 'ocf-sheets.edit:';

/** A part of an update as JSON text. Throws if JSON cannot hold it, as with `NaN`. */
export const jsonOfEdit = (given: unknown): string =>
  JSON.stringify(given, (key, value: unknown) => {
    if (typeof value === 'number' && !Number.isFinite(value)) throw new TypeError(`${key} is ${value}`);
    return value instanceof Set ? [...value] : value;
  });

function withoutWrapping(key: string, value: unknown): unknown {
  if (value === WRAPPED) throw new TypeError(`${key} holds something that JSON cannot, such as NaN`);
  const isWrapped = typeof value === 'string' && value.startsWith(WRAPPED);
  return isWrapped ? JSON.parse(value.slice(WRAPPED.length)) : value;
}

/**
 * An update as JSON data, which this folder calls a plain edit. `-=key` and `==key` become the operators that they
 * stand for. Throws if JSON cannot hold it.
 */
export const plainEdit = (given: object) =>
  withOperators(JSON.parse(jsonOfEdit(given), withoutWrapping)) as Record<string, unknown>;
