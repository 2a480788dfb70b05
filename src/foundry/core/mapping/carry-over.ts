// A three-way merge of character files. Each value, link, extension and entry is merged by itself, as is each other
// key.
import { isRecord, sameJson, type Character } from '../../../engine/index.ts';

const RECORDS = ['values', 'links', 'extensions'];
const LISTS = ['features', 'inventory', 'applied'];

/** Tells whether a part is wanted, by its key in the file and, in a record or a list, its own ID. */
export type PartFilter = (key: string, id?: string) => boolean;

function membersOf(section: unknown): Map<string, unknown> {
  if (Array.isArray(section)) return new Map(section.map((entry: { id: string }) => [entry.id, entry]));
  return new Map(Object.entries(isRecord(section) ? section : {}));
}

/** One part of a file, if it has it. */
export function partOf(file: Character, key: string, id?: string): unknown {
  const section: unknown = Reflect.get(file, key);
  return id === undefined ? section : membersOf(section).get(id);
}

function carried(
  from: Map<string, unknown>,
  to: Map<string, unknown>,
  now: Map<string, unknown>,
  isWanted: (id: string) => boolean,
) {
  const result = new Map(now);
  for (const id of new Set([...from.keys(), ...to.keys()])) {
    if (sameJson(from.get(id), to.get(id)) || !sameJson(from.get(id), now.get(id)) || !isWanted(id)) continue;
    if (to.has(id)) result.set(id, to.get(id));
    else result.delete(id);
  }
  return result;
}

/**
 * Applies to `now` the differences between `from` and `to`. A part that differs between `from` and `now` stays as it is
 * in `now`.
 */
export function carryOver(from: Character, to: Character, now: Character, only?: PartFilter): Character {
  if (!only && sameJson(from, now)) return to;
  const isWanted = only ?? (() => true);
  const sections = [...RECORDS, ...LISTS];
  const file = carried(
    membersOf(from),
    membersOf(to),
    membersOf(now),
    (key) => key !== 'id' && !sections.includes(key) && isWanted(key),
  );
  for (const key of sections) {
    const membersIn = (one: Character) => membersOf(partOf(one, key));
    const members = carried(membersIn(from), membersIn(to), membersIn(now), (id) => isWanted(key, id));
    if (members.size > 0 || file.has(key))
      file.set(key, LISTS.includes(key) ? [...members.values()] : Object.fromEntries(members));
  }
  return Object.fromEntries(file) as Character;
}
