import { getOwn, isRecord, sameJson, setOwn } from '../../../engine/index.ts';

/** One difference between two character files. In a list of entries, the path goes on by an entry's ID. */
export interface Edit {
  path: string[];
  before?: unknown;
  after?: unknown;
  /** Where a removed entry stood. */
  at?: number;
  /** What a number was by default, when the file did not hold it. */
  implied?: number;
}

type Data = Record<string, unknown>;

const ENTRY_LISTS = ['features', 'inventory', 'applied', 'followUps'];
const isEntryList = (path: readonly string[]) =>
  path.length === 1 && ENTRY_LISTS.some((list) => list === path[0]);
const entriesIn = (list: unknown) => (Array.isArray(list) ? list.filter(isRecord) : []);

const byId = (entries: Data[]) => new Map(entries.map((entry) => [String(entry.id), entry]));

function entryEdits(before: Data[], after: Data[], path: string[]): Edit[] {
  const old = byId(before);
  const now = byId(after);
  const changed = before.flatMap((entry, at): Edit[] => {
    const id = String(entry.id);
    const kept = now.get(id);
    return kept ? editsBetween(entry, kept, [...path, id]) : [{ path: [...path, id], before: entry, at }];
  });
  const added = after.filter(({ id }) => !old.has(String(id)));
  return [...added.map((entry) => ({ path: [...path, String(entry.id)], after: entry })), ...changed];
}

/** The smallest differences between two files. */
export function editsBetween(before: unknown, after: unknown, path: string[] = []): Edit[] {
  if (sameJson(before, after)) return [];
  if (isEntryList(path)) return entryEdits(entriesIn(before), entriesIn(after), path);
  const old = before === undefined ? {} : before;
  const now = after === undefined ? {} : after;
  if (!isRecord(old) || !isRecord(now)) return [{ path, before, after }];
  return Object.keys({ ...old, ...now }).flatMap((key) =>
    editsBetween(getOwn(old, key), getOwn(now, key), [...path, key]),
  );
}

class Conflict extends Error {}

/**
 * A value with one edit reversed. A number keeps later changes: if the edit took 10 to 7 and it is now 5, it
 * becomes 8. Any other value that has changed since is a conflict.
 */
function restored(current: unknown, { before, after, implied }: Edit): unknown {
  if (sameJson(current, after)) return before;
  const start = before ?? implied;
  if (typeof current === 'number' && typeof after === 'number' && typeof start === 'number')
    return current - (after - start);
  if (sameJson(current, before)) return before;
  throw new Conflict();
}

function reverseEntry(entries: Data[], edit: Edit): Data[] {
  const [list, id] = edit.path;
  const place = entries.findIndex((entry) => entry.id === id);
  if (edit.path.length > 2) {
    if (place < 0) throw new Conflict();
    return entries.with(place, reverseIn(entries[place], edit, 2));
  }
  if (isRecord(edit.before)) {
    if (place >= 0) throw new Conflict();
    return entries.toSpliced(edit.at ?? entries.length, 0, edit.before);
  }
  // An added copy that has been edited since is not removed. An added applied entry is, even if it was
  // toggled.
  const isCopy = list === 'features' || list === 'inventory';
  if (place >= 0 && isCopy && !sameJson(entries[place], edit.after)) throw new Conflict();
  return entries.filter((entry) => entry.id !== id);
}

function reverseIn(holder: unknown, edit: Edit, depth: number): Data {
  const { path } = edit;
  const key = String(path[depth]);
  const data = isRecord(holder) ? { ...holder } : {};
  const current = getOwn(data, key);
  const isLeaf = depth === path.length - 1;
  const inner = isEntryList(path.slice(0, depth + 1))
    ? reverseEntry(entriesIn(current), edit)
    : isLeaf
      ? restored(current, edit)
      : reverseIn(current, edit, depth + 1);
  if (inner === undefined || (!isLeaf && Object.keys(Object(inner)).length === 0))
    Reflect.deleteProperty(data, key);
  else setOwn(data, key, inner);
  return data;
}

/**
 * Reverses some edits in a file, and keeps all other changes. If a later change prevents that, it returns the
 * edit in conflict.
 */
export function reversed<File extends object>(
  file: File,
  edits: readonly Edit[],
): { file: File } | { conflict: Edit } {
  let result: object = file;
  for (const edit of edits) {
    try {
      result = reverseIn(result, edit, 0);
    } catch (error) {
      if (error instanceof Conflict) return { conflict: edit };
      throw error;
    }
  }
  return { file: result as File };
}
