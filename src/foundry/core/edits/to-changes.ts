import { getOwn, isRecord, mapValues, sameJson, type Change, type Literal } from '../../../engine/index.ts';
import {
  fromText,
  unescapeKey,
  type AppliedSystem,
  type CopySystem,
  type StoredEntry,
} from '../mapping/index.ts';

/** The changed keys of a document's `system`. Their values are unchecked: the engine does that. */
type Edit = Readonly<Record<string, unknown>>;

/**
 * A `set` for each value that an update changes. The engine has no change that removes one. Throws on text that is not
 * JSON.
 */
export function valueChanges(stored: Record<string, string>, leaves: Edit): Change[] {
  return Object.entries(leaves)
    .filter(([key, text]) => typeof text !== 'object' && text !== '' && text !== getOwn(stored, key))
    .map(([key, text]) => ({
      type: 'set',
      field: unescapeKey(key),
      value: fromText(String(text)) as Literal,
    }));
}

const recordIn = (value: unknown) => (isRecord(value) ? value : {});

/** The keys that an edit of some state or fields gives other values. */
const changedKeys = (before: unknown, after: unknown) =>
  Object.entries(recordIn(after)).filter(([key, value]) => !sameJson(getOwn(recordIn(before), key), value));

/** The changes for an edit of one key of JSON text. There are none if the update does not hold that key. */
function ofText(stored: string, edited: unknown, changes: (before: unknown, after: unknown) => Change[]) {
  return typeof edited === 'string' ? changes(fromText(stored), fromText(edited)) : [];
}

const stateChanges =
  (target: { entry: string; grant?: string }) =>
  (before: unknown, after: unknown): Change[] =>
    changedKeys(before, after).map(([key, value]) => ({
      type: 'setState',
      ...target,
      key,
      value: value as Literal,
    }));

/** A field that is left out goes back to the item's value. */
const fieldChanges =
  (entry: string) =>
  (before: unknown, after: unknown): Change[] => {
    const cleared = mapValues(recordIn(before), () => null);
    return changedKeys(before, { ...cleared, ...recordIn(after) }).map(([key, value]) => ({
      type: 'setField',
      entry,
      key,
      value: value as Literal | null,
    }));
  };

const grantChanges =
  (entry: string) =>
  (before: unknown, after: unknown): Change[] =>
    Object.entries(recordIn(after)).flatMap(([grant, saved]) =>
      stateChanges({ entry, grant })(recordIn(getOwn(recordIn(before), grant)).state, recordIn(saved).state),
    );

function templateChanges(entry: string, stored: string, edited: unknown): Change[] {
  if (typeof edited !== 'string') return [];
  const listed = (text: string) => [fromText(text) ?? []].flat().map(String);
  const before = listed(stored);
  const after = listed(edited);
  return [
    ...before
      .filter((id) => !after.includes(id))
      .map((template) => ({ type: 'removeTemplate', entry, template }) as const),
    ...after
      .filter((id) => !before.includes(id))
      .map((template) => ({ type: 'applyTemplate', entry, template }) as const),
  ];
}

/** The changes that match an update of a copy's `system`. */
export function copyChanges({ id: entry, system }: StoredEntry<CopySystem>, edit: Edit): Change[] {
  const changes = [
    ...templateChanges(entry, system.templates, edit.templates),
    ...ofText(system.fields, edit.fields, fieldChanges(entry)),
    ...ofText(system.state, edit.state, stateChanges({ entry })),
    ...ofText(system.grants, edit.grants, grantChanges(entry)),
  ];
  const { equipped, quantity } = edit;
  if (typeof equipped === 'boolean' && equipped !== system.equipped)
    changes.push({ type: 'equip', entry, equipped });
  if (quantity !== undefined && quantity !== system.quantity)
    changes.push({ type: 'setQuantity', entry, value: Number(quantity) });
  return changes;
}

/** The changes that match an update of an effect's `disabled` and `system.state`. */
export function appliedChanges({ id, disabled, system }: StoredEntry<AppliedSystem>, edit: Edit): Change[] {
  const changes = ofText(system.state, edit.state, stateChanges({ entry: id }));
  if (edit.disabled === !disabled) changes.push({ type: 'toggleEffect', id, active: disabled });
  return changes;
}
