// What a document's `system` is after an update of any shape. Foundry itself would turn an object into the text
// "[object Object]", and split an OCF ID at its dots.
import * as v from 'valibot';
import { getOwn, isRecord, mapValues, sameJson } from '../../../engine/index.ts';
import { escapeKey, fromText, toText, unescapeKey } from '../mapping/leaves.ts';
import { CODECS, type Keys, type Storage } from '../mapping/storage.ts';
import { DELETION, isBranch, isDeletion, isReplacement, unwrapped } from './operators.ts';

/** A document's `system`, or a part of an update. */
export type Data = Record<string, unknown>;

/** A part of an update that cannot be stored. `key` is its path in the document. */
export class Misfit extends Error {
  constructor(
    readonly key: string,
    readonly kind: 'NotJson' | 'WrongType' | 'PartOfList',
  ) {
    super(`${key}: ${kind}`);
  }
}

/**
 * Whether an object under a key is the rest of a dotted ID: Foundry turns `game:hp.max` into `{ 'game:hp': { max } }`.
 */
type GoesOn = (id: string, branch: Data) => boolean;

/** The keys whose members are never objects, so that any object in them is the rest of a dotted ID. */
const FLAT = new Set(['values', 'links', 'state', 'fields', 'choices']);

function goesOnIn(key: string, known: readonly string[]): GoesOn {
  if (FLAT.has(key)) return () => true;
  if (key === 'grants') return (id, branch) => !known.includes(id) && !('state' in branch);
  return (id) => !known.includes(id) && known.some((one) => one.startsWith(`${id}.`));
}

/** The entries of an object in an update, with the IDs that Foundry has split at their dots joined again. */
function joined(branch: Data, goesOn: GoesOn, prefix = ''): [string, unknown][] {
  return Object.entries(branch).flatMap(([key, part]): [string, unknown][] => {
    const inner = unwrapped(part);
    const id = prefix + key;
    return isBranch(inner) && goesOn(id, inner) ? joined(inner, goesOn, `${id}.`) : [[id, part]];
  });
}

/** A JSON value with a part of an update laid over it. */
function laidOver(held: unknown, part: unknown, path: string, key = ''): unknown {
  if (isDeletion(part)) return undefined;
  if (isReplacement(part)) return laidOver(undefined, part.value, path, key);
  if (!isBranch(part)) return part;
  if (Array.isArray(held)) throw new Misfit(path, 'PartOfList');
  const members = new Map(Object.entries(isRecord(held) ? held : {}));
  for (const [id, inner] of joined(part, goesOnIn(key, [...members.keys()]))) {
    const value =
      inner === null && FLAT.has(key) ? undefined : laidOver(members.get(id), inner, `${path}.${id}`);
    if (value === undefined) members.delete(id);
    else members.set(id, value);
  }
  return Object.fromEntries(members);
}

function parsed(text: string, path: string): unknown {
  try {
    return fromText(text);
  } catch {
    throw new Misfit(path, 'NotJson');
  }
}

/**
 * Stored JSON text after an edit. A string in the edit is the new JSON text; an object is merged into the old value.
 */
function editedText(held: string, part: unknown, path: string, key?: string): string {
  const given = unwrapped(part);
  if (given === null) return '';
  if (typeof given !== 'string')
    return toText(laidOver(isBranch(part) ? parsed(held, path) : undefined, part, path, key));
  if (given !== held) parsed(given, path);
  return given;
}

/**
 * A map of leaves after an edit. A removed leaf is set to '', since an unlinked token cannot delete a key of its base
 * actor.
 */
function editedLeaves(held: Record<string, string>, part: unknown, key: string): Record<string, string> {
  const given = isDeletion(part) ? {} : unwrapped(part);
  if (!isBranch(given)) throw new Misfit(`system.${key}`, 'WrongType');
  const leaves = new Map(Object.entries(given === part ? held : mapValues(held, () => '')));
  for (const [id, inner] of joined(given, goesOnIn(key, Object.keys(held).map(unescapeKey)))) {
    const leaf = Object.hasOwn(held, id) ? id : escapeKey(unescapeKey(id));
    const text = editedText(leaves.get(leaf) ?? '', inner, `system.${key}.${id}`);
    if (text || leaves.has(leaf)) leaves.set(leaf, text);
  }
  return Object.fromEntries(leaves);
}

/** Turns "3" into a number and "true" into a boolean, as Foundry does for what a form submits. */
function cast(storage: Storage, given: unknown): unknown {
  if (storage === 'flag')
    return (
      getOwn({ true: true, false: false, 1: true, 0: false }, toText(given).replaceAll('"', '')) ?? given
    );
  return (storage === 'count' || storage === 'place') && typeof given === 'string' && given
    ? Number(given)
    : given;
}

function editedKey(storage: Storage, held: unknown, part: unknown, key: string): unknown {
  const path = `system.${key}`;
  if (storage === 'json') return editedText(String(held ?? ''), part, path, key);
  if (storage === 'leaves') return editedLeaves((held ?? {}) as Record<string, string>, part, key);
  if (Array.isArray(held) && isBranch(part)) throw new Misfit(path, 'PartOfList');
  const given = part === null || isDeletion(part) ? undefined : cast(storage, unwrapped(part));
  const { success, output } = v.safeParse(CODECS[storage].shape, given);
  if (!success || (typeof output === 'number' && !Number.isInteger(output)))
    throw new Misfit(path, 'WrongType');
  return output;
}

/**
 * A `system` after the `system` part of a plain edit. Keys that no such document has are left out, as Foundry does.
 * `isWhole` is Foundry's `recursive: false`. Throws a `Misfit`.
 */
export function editedSystem(keys: Keys, before: Data, part: unknown, isWhole = false): Data {
  const given = isDeletion(part) ? {} : unwrapped(part);
  if (!isBranch(given)) throw new Misfit('system', 'WrongType');
  const replaces = isWhole || given !== part;
  const system = { ...before };
  for (const [key, storage] of Object.entries(keys)) {
    const start = replaces ? editedKey(storage, before[key], DELETION, key) : before[key];
    const isAsItWas = Object.hasOwn(given, key) && sameJson(given[key], before[key]);
    if (!isAsItWas)
      system[key] = Object.hasOwn(given, key) ? editedKey(storage, start, given[key], key) : start;
  }
  return system;
}

/** The update that takes one `system` to another: only the keys that differ, also inside a map such as `values`. */
export function changedPart(before: Data, after: Data): Data {
  const changed = Object.entries(after).filter(([key, value]) => !sameJson(getOwn(before, key), value));
  return Object.fromEntries(
    changed.map(([key, value]) => {
      const held = getOwn(before, key);
      return [key, isRecord(held) && isRecord(value) ? changedPart(held, value) : value];
    }),
  );
}
