import { remembered } from '../../../engine/index.ts';
import { APPLIED_KEYS, CHARACTER_KEYS, COPY_KEYS } from './keys.ts';
import type { CharacterSystem, CopySystem, EntryList } from './keys.ts';
import { arrange, type Property } from './layout.ts';
import { decode } from './storage.ts';
import type { Stored, StoredApplied, StoredEntry } from './stored.ts';

const listOf = (entries: readonly object[] = []): Property => [entries, entries.length === 0];

type StoredCopy = Pick<StoredEntry<CopySystem>, 'id' | 'system'>;

const decoded = new WeakMap<StoredCopy, Record<string, unknown>>();

/**
 * The copy that an Item holds. It is cached, so a copy that a change left alone is the same object and is quick to
 * compare.
 */
export const toCopy = (stored: StoredCopy) => remembered(decoded, stored, () => decodeCopy(stored));

function decodeCopy({ id, system }: StoredCopy): Record<string, unknown> {
  return arrange(system.layout, { id: [id, false], ...decode(COPY_KEYS, system) });
}

/** The applied entry that an ActiveEffect holds. */
export function toApplied({ id, disabled, system, appliedBy }: StoredApplied): Record<string, unknown> {
  return arrange(system.layout, {
    id: [id, false],
    ...decode(APPLIED_KEYS, { ...system, appliedBy }),
    active: [!disabled, !disabled],
  });
}

/** A file from an Actor's `system` and its three lists of entries. */
export function assembleFile(
  system: CharacterSystem,
  lists: Partial<Record<EntryList, readonly object[]>>,
): Record<string, unknown> {
  return arrange(system.layout, {
    ...decode(CHARACTER_KEYS, system),
    features: listOf(lists.features),
    inventory: listOf(lists.inventory),
    applied: listOf(lists.applied),
  });
}

/**
 * The character file that the documents hold. Anyone can write documents, so its shape is still to be
 * checked. Throws when stored text is not JSON.
 */
export function toFile({ system, copies, applied }: Stored): Record<string, unknown> {
  const listed = (list: CopySystem['list']) => copies.filter((copy) => copy.system.list === list).map(toCopy);
  return assembleFile(system, {
    features: listed('features'),
    inventory: listed('inventory'),
    applied: applied.map(toApplied),
  });
}
