import { isRecord, type Change } from '../../../engine/index.ts';

/** Whether a change touches only applied entries that the character `sender` (an ID) applied. */
export function keepsToOwnEntries(change: Change, sender: string): boolean {
  const types: Change['type'][] = ['removeEffect', 'toggleEffect', 'setState', 'adjustState'];
  if (change.type === 'observe' || !types.includes(change.type)) return false;
  return 'applied' in change && change.applied?.appliedBy === sender;
}

/** Whether a change is an `observe` about the sender, which only reports what happened to it. */
export const isNewsOf = (change: Change, sender: string) =>
  change.type === 'observe' && change.character === sender;

/** Whether a player could make a change by hand too: end what they applied, or apply some of the `appliable` content. */
export function isAnyPlayersRight(
  change: Change,
  sender: string,
  appliable: ReadonlyMap<string, unknown>,
): boolean {
  if (change.type !== 'applyEffect') return keepsToOwnEntries(change, sender);
  const { source, appliedBy, aura, state } = change;
  // A formula in the state would read the recipient.
  return (
    appliedBy === sender &&
    aura === undefined &&
    appliable.has(source) &&
    !Object.values(state ?? {}).some(isRecord)
  );
}
