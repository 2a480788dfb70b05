// A token shows its base actor's effects beside its own, and Foundry knows nothing of `reapply`.
import { applyChanges, type AppliedEntry, type Character } from '../../../engine/index.ts';
import { ownAppliedEffects } from '../base/index.ts';
import type { Contribution, Contributions } from '../mapping/index.ts';
import { requireState, type CharacterState } from '../state/index.ts';

/** A token's file, and the contributions to its entries. */
export interface Holding {
  file: Character;
  contributions: Contributions;
}

/**
 * An entry's contributions, ready for merging. A sole one takes the entry's present state, which may have been edited
 * since.
 */
const partsOf = (contributions: readonly Contribution[] = [], { state }: AppliedEntry) =>
  contributions.map((one) => (contributions.length === 1 ? { ...one, state } : one));

/**
 * Applies an inherited entry to the token as if it were new, so that `reapply` can merge it. Returns `undefined` if it
 * does not merge. If the rules refuse it, it is removed from the token.
 */
function reapplied(
  state: CharacterState,
  { file, contributions }: Holding,
  entry: AppliedEntry,
  inherited: string,
): Holding | undefined {
  const without = { ...file, applied: file.applied?.filter((other) => other !== entry) ?? [] };
  const found: { into?: AppliedEntry } = {};
  const result = applyChanges(state.ruleset, without, [{ type: 'applyEffect', ...entry }], {
    ...state.inputsWith(file),
    onApplyEffect: ({ mergedInto }) => (found.into = mergedInto),
  });
  if (!result.ok) return { file: without, contributions };
  const { into } = found;
  if (!into) return undefined;
  // If both entries were stored under one ID, `readStored` may have renamed the token's own. Give the merged entry the
  // stored ID.
  const isRenamed = state.stored.applied.some(
    ({ id, system }) => id === into.id && system.entry === entry.id,
  );
  const id = isRenamed ? entry.id : into.id;
  const added = partsOf(contributions.get(entry.id), entry).map((one) => ({ ...one, inherited }));
  const applied = (result.character.applied ?? []).map((one) => (one.id === into.id ? { ...one, id } : one));
  return {
    file: { ...file, applied },
    contributions: new Map(contributions).set(id, [...partsOf(contributions.get(into.id), into), ...added]),
  };
}

/** Merges the entries that a token inherits into its own, wherever applying them to the token would have. */
export function withInheritedMerged(token: Actor, holding: Holding): Holding {
  const state = requireState(token);
  const ownIds = new Set(ownAppliedEffects(token).map(({ id }) => id));
  const own = state.stored.applied.filter(({ documentId }) => ownIds.has(documentId));
  const rivals = state.stored.applied.filter(
    ({ documentId, disabled, system }) =>
      !ownIds.has(documentId) && !disabled && own.some((one) => one.system.source === system.source),
  );
  return rivals.reduce((held, { id, documentId }) => {
    const entry = held.file.applied?.find((one) => one.id === id);
    return (entry && reapplied(state, held, entry, documentId)) ?? held;
  }, holding);
}

/** Whether a contribution came from an effect that the token's base actor no longer has. */
export const isOrphan = (token: Actor, { inherited }: Contribution) =>
  inherited !== undefined && !token.token?.baseActor?.effects.has(inherited);
