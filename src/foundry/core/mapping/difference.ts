import { isRecord, sameJson, type Character } from '../../../engine/index.ts';
import type { Contributions } from './contributions.ts';
import { FORMAT } from './format.ts';
import { CHARACTER_KEYS, type CharacterSystem, type CopySystem } from './keys.ts';
import type { Stored, StoredApplied, StoredEntry } from './stored.ts';
import { appliedData, characterSystem, copyData, plainLooks, type Looks } from './to-documents.ts';
import { assembleFile, toApplied, toCopy } from './to-file.ts';

/** Document data, or an update by dotted path. */
export type DocumentData = Record<string, unknown>;

/** The writes to one of an Actor's embedded collections. */
export interface EmbeddedDifference {
  create: DocumentData[];
  update: DocumentData[];
  delete: string[];
}

/** The writes that turn an Actor's documents into those of another file. */
export interface Difference {
  /** The Actor's own update, by dotted path. */
  actor: DocumentData;
  items: EmbeddedDifference;
  effects: EmbeddedDifference;
}

function changedLeaves(key: string, before: Record<string, string>, after: Record<string, string>) {
  // A removed value is blanked, not deleted: an unlinked token cannot delete a key of its base actor.
  const blanked = Object.fromEntries(Object.keys(before).map((leaf) => [leaf, '']));
  return Object.entries({ ...blanked, ...after })
    .filter(([leaf, text]) => before[leaf] !== text)
    .map(([leaf, text]) => [`system.${key}.${leaf}`, text] as const);
}

/** An unlinked token's file has another `id` than the one that is stored, so that is never written. */
const WRITTEN_KEYS = (Object.keys(CHARACTER_KEYS) as (keyof typeof CHARACTER_KEYS)[]).filter(
  (key) => key !== 'id',
);

function actorDifference(before: CharacterSystem, file: Character): DocumentData {
  const after = characterSystem(file);
  const update: DocumentData = Object.fromEntries(
    WRITTEN_KEYS.flatMap((key): (readonly [string, unknown])[] => {
      const old = before[key];
      const now = after[key];
      if (isRecord(old) && isRecord(now)) return changedLeaves(key, old, now);
      return sameJson(old, now) ? [] : [[`system.${key}`, now]];
    }),
  );
  // `layout` is rewritten only if the old one would add or drop an empty list or map in an export.
  const keys = (layout: string) => Object.keys(assembleFile({ ...after, layout }, file)).sort();
  if (!sameJson(keys(before.layout), keys(after.layout))) update['system.layout'] = after.layout;
  return update;
}

/**
 * Pairs each entry with its document and gives it an `order`. It keeps the old one where it can, so that few documents
 * are written.
 */
function place<Entry extends { id: string }, Document extends StoredEntry<{ order: number }>>(
  entries: readonly Entry[],
  documents: readonly Document[],
) {
  const byId = new Map(documents.map((document) => [document.id, document]));
  let order = -1;
  return entries.map((entry) => {
    const document = byId.get(entry.id);
    order = Math.max(order + 1, document?.system.order ?? 0);
    return { entry, document, order };
  });
}

function changedSystem<System extends object>(before: System, after: System): DocumentData {
  const old = new Map<string, unknown>(Object.entries(before));
  const changed = Object.entries(after).filter(([key, value]) => old.get(key) !== value);
  return Object.fromEntries(changed.map(([key, value]) => [`system.${key}`, value]));
}

function leftOver(documents: readonly StoredEntry<unknown>[], entries: readonly { id: string }[]): string[] {
  const kept = new Set(entries.map((entry) => entry.id));
  return documents.filter(({ id }) => !kept.has(id)).map(({ documentId }) => documentId);
}

function itemDifference(copies: StoredEntry<CopySystem>[], file: Character, looks: Looks) {
  const entries = [...(file.features ?? []), ...(file.inventory ?? [])];
  const items: EmbeddedDifference = { create: [], update: [], delete: leftOver(copies, entries) };
  for (const list of ['features', 'inventory'] as const) {
    for (const { entry, document, order } of place(file[list] ?? [], copies)) {
      if (!document) {
        items.create.push(copyData(entry, list, order, looks));
      } else if (
        !sameJson(toCopy(document), entry) ||
        document.system.order !== order ||
        document.system.list !== list
      ) {
        const { system, name, img } = copyData(entry, list, order, looks);
        // A picture that someone chose stays for as long as the copy is of the same item.
        const picture = img && entry.item !== document.system.item ? { img } : {};
        items.update.push({
          _id: document.documentId,
          name,
          ...picture,
          ...changedSystem(document.system, system),
        });
      }
    }
  }
  return items;
}

function effectDifference(applied: StoredApplied[], file: Character, looks: Looks, given: Contributions) {
  const entries = file.applied ?? [];
  const effects: EmbeddedDifference = { create: [], update: [], delete: leftOver(applied, entries) };
  for (const { entry, document, order } of place(entries, applied)) {
    const contributions = given.get(entry.id) ?? document?.contributions;
    if (!document) {
      effects.create.push(appliedData(entry, order, looks, contributions));
    } else if (
      !sameJson(toApplied(document), entry) ||
      document.system.order !== order ||
      !sameJson(document.contributions, contributions)
    ) {
      const { disabled, origin, system } = appliedData(entry, order, looks, contributions);
      effects.update.push({
        _id: document.documentId,
        disabled,
        origin,
        ...(entry.source !== document.system.source && looks.applied(entry)),
        ...changedSystem(document.system, system),
      });
    }
  }
  return effects;
}

/**
 * The update that raises an older actor's `format`. It goes with every write, so that an older module no longer edits
 * the actor.
 */
export const stampFor = ({ system }: Stored): DocumentData =>
  system.format < FORMAT ? { 'system.format': FORMAT } : {};

/**
 * Works out the writes that make the documents hold `file`. The character's ID is never among them. An applied
 * entry keeps its contributions unless `contributions` has others for it.
 */
export function difference(
  stored: Stored,
  file: Character,
  looks: Looks = plainLooks,
  contributions: Contributions = new Map(),
): Difference {
  const writes = {
    actor: actorDifference(stored.system, file),
    items: itemDifference(stored.copies, file, looks),
    effects: effectDifference(stored.applied, file, looks, contributions),
  };
  return countWrites(writes) > 0 ? { ...writes, actor: { ...writes.actor, ...stampFor(stored) } } : writes;
}

/** How many of the Actor's own values, and how many embedded documents, a difference writes. */
export function countWrites({ actor, items, effects }: Difference): number {
  const lists = [
    Object.keys(actor),
    ...[items, effects].flatMap((part) => [part.create, part.update, part.delete]),
  ];
  return lists.reduce((count, list) => count + list.length, 0);
}
