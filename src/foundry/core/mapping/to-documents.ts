import type { AppliedEntry, Character, Entry } from '../../../engine/index.ts';
import type { Contribution } from './contributions.ts';
import { APPLIED_TYPE, CHARACTER_TYPE, COPY_TYPE, FORMAT } from './format.ts';
import { APPLIED_KEYS, CHARACTER_KEYS, COPY_KEYS } from './keys.ts';
import type { AppliedSystem, CharacterSystem, CopySystem } from './keys.ts';
import { layoutOf } from './layout.ts';
import { toText } from './leaves.ts';
import { encode } from './storage.ts';

/** How a document shows in Foundry's own interface. None of it is read back into the file. */
export interface Look {
  name: string;
  img?: string;
  statuses?: string[];
}

/** Names and pictures for the documents of one character. */
export interface Looks {
  copy(entry: Entry): Look;
  applied(entry: AppliedEntry): Look;
}

/** Looks for when no pack text is at hand: each document is named by its content ID. */
export const plainLooks: Looks = {
  copy: (entry) => ({ name: entry.item }),
  applied: (entry) => ({ name: entry.source }),
};

/** Foundry's `showIcon` for always. By default, a token shows an effect's icon only if it has a Foundry duration. */
export const SHOW_ICON_ALWAYS = 2;

/** The Actor's `system` for a file. */
export function characterSystem(file: Character): CharacterSystem {
  return { format: FORMAT, ...encode(CHARACTER_KEYS, file), competing: [], layout: layoutOf(file) };
}

const placed = (entry: Entry | AppliedEntry, order: number) => ({
  entry: entry.id,
  order,
  layout: layoutOf(entry),
});

/** The data that creates a copy's Item. */
export function copyData(entry: Entry, list: CopySystem['list'], order: number, looks: Looks) {
  const system: CopySystem = { ...placed(entry, order), list, ...encode(COPY_KEYS, entry) };
  return { ...looks.copy(entry), type: COPY_TYPE, system } as const;
}

/** The data that creates an applied entry's ActiveEffect. Foundry is told its latest applier, as `origin`. */
export function appliedData(
  entry: AppliedEntry,
  order: number,
  looks: Looks,
  contributions?: readonly Contribution[],
) {
  const system: AppliedSystem = {
    ...placed(entry, order),
    ...encode(APPLIED_KEYS, entry),
    contributions: toText(contributions),
    casting: '',
    ending: '',
  };
  return {
    ...looks.applied(entry),
    type: APPLIED_TYPE,
    disabled: entry.active === false,
    origin: contributions?.findLast(({ actor }) => actor)?.actor ?? null,
    showIcon: SHOW_ICON_ALWAYS,
    system,
  } as const;
}

/** The data that creates a file's Actor, but for its name. The embedded documents have no `_id` yet. */
export function toDocuments(file: Character, looks: Looks = plainLooks) {
  const copies = (list: CopySystem['list']) =>
    (file[list] ?? []).map((entry, order) => copyData(entry, list, order, looks));
  return {
    type: CHARACTER_TYPE,
    system: characterSystem(file),
    items: [...copies('features'), ...copies('inventory')],
    effects: (file.applied ?? []).map((entry, order) => appliedData(entry, order, looks)),
  } as const;
}
