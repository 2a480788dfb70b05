// Which of a share's changes are worth a line on its card.
import { applyChanges, getOwn, type Change, type Character, type Ruleset } from '../../../../engine/index.ts';
import { queriedEntry } from '../../../../text/index.ts';
import { actorAt } from '../../../core/base/index.ts';
import { knownStateOf } from '../../../core/secrecy/index.ts';
import type { Receipt } from '../receipt-list.ts';

const isQueriedRemoval = (change: Change) => change.type === 'removeEffect' && 'applied' in change;

function knownStateAt(uuid: string | undefined) {
  const actor = actorAt(uuid);
  const state = actor && knownStateOf(actor);
  return state?.ok ? state : undefined;
}

/** The IDs of the applied entries that a share removed. Undefined if its receipt does not tell. */
function endedBy({ undo }: Receipt): string[] | undefined {
  if (!undo) return undefined;
  const ids = undo.edits.flatMap(({ path: [list, id], at }) =>
    list === 'applied' && id !== undefined && at !== undefined ? id : [],
  );
  // An entry that was removed and applied again leaves no edit, only its ended contributions.
  return ids.length === 0 && Object.keys(undo.ended).length > 0 ? undefined : ids;
}

/** The IDs of the applied entries that some changes would remove now. Undefined if they cannot be tried. */
function endingNow(changes: Change[], uuid: string | undefined): string[] | undefined {
  const state = knownStateAt(uuid);
  if (!state) return undefined;
  const { ruleset, file } = state;
  const tried = changes.slice(0, changes.findLastIndex(isQueriedRemoval) + 1);
  const result = applyChanges(ruleset, file, tried, state.inputsWith(file, tried));
  if (!result.ok) return undefined;
  const left = new Set(result.character.applied?.map(({ id }) => id));
  return (file.applied ?? []).flatMap(({ id }) => (left.has(id) ? [] : id));
}

/**
 * Tells a removal by a query as the entries that went, or would go: "Ends Bless", not "Ends some effects". One that
 * finds nothing is left out.
 */
export function withEndedNamed(changes: Change[], uuid: string | undefined, receipt?: Receipt): Change[] {
  const first = changes.findIndex(isQueriedRemoval);
  if (first < 0) return changes;
  const ids = receipt ? endedBy(receipt) : endingNow(changes, uuid);
  // A share without a target may still find something on the next token that it is applied to.
  if (!ids || (uuid === undefined && ids.length === 0)) return changes;
  const isNamed = (id: string) =>
    changes.some((one) => one.type === 'removeEffect' && 'id' in one && one.id === id);
  const ended = ids.flatMap((id): Change[] => (isNamed(id) ? [] : [{ type: 'removeEffect', id }]));
  return changes.flatMap((change, at) => (at === first ? ended : isQueriedRemoval(change) ? [] : change));
}

/** The content of the copy or applied entry whose state a change sets. */
function holderOf(change: Change, { applied = [], features = [], inventory = [] }: Character) {
  const entry = 'entry' in change ? change.entry : queriedEntry(change);
  if ('grant' in change && change.grant !== undefined) return change.grant;
  const copy = [...features, ...inventory].find(({ id }) => id === entry);
  return copy?.item ?? applied.find(({ id }) => id === entry)?.source;
}

function setsHidden(change: Change, { rules: { display }, content }: Ruleset, file: Character): boolean {
  if (change.type === 'set') return getOwn(display.fields, change.field)?.hidden === true;
  if (change.type !== 'setState') return false;
  const item = holderOf(change, file);
  const type = item && getOwn(content, item)?.type;
  return type !== undefined && getOwn(getOwn(display.types, type)?.state, change.key)?.hidden === true;
}

/** Leaves out what only sets a value that the pack hides, such as a note that a save is due. */
export function withoutBookkeeping(changes: Change[], uuid: string | undefined, file?: Character): Change[] {
  const state = knownStateAt(uuid);
  return state
    ? changes.filter((change) => !setsHidden(change, state.definitions, file ?? state.file))
    : changes;
}
