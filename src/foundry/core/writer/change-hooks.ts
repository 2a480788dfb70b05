import { isRecord, type Change } from '../../../engine/index.ts';
import { announceApplication, announceRemoval, checkApplication, checkRemoval } from '../base/index.ts';
import { actorOfCharacter, readActor } from '../state/index.ts';

/**
 * Sends a batch of changes, and calls the module's hooks before and after, for each entry that it applies or removes by
 * ID.
 */
export async function withHooks<Result>(
  actor: Actor,
  changes: readonly Change[],
  send: () => Promise<Result>,
): Promise<Result> {
  const reading = readActor(actor);
  const held = reading.ok ? (reading.file.applied ?? []) : [];
  // The engine has not checked their shapes yet.
  const objects = changes.filter((change) => isRecord(change));
  const applications = objects.flatMap((change) => {
    if (change.type !== 'applyEffect') return [];
    const source = typeof change.appliedBy === 'string' ? actorOfCharacter(change.appliedBy) : undefined;
    return { source, targets: [actor], item: change.source, state: change.state };
  });
  const removals = held
    .filter(({ id }) =>
      objects.some((change) => change.type === 'removeEffect' && 'id' in change && change.id === id),
    )
    .map(({ source }) => ({ targets: [actor], item: source }));
  applications.forEach(checkApplication);
  removals.forEach(checkRemoval);
  const result = await send();
  applications.forEach(announceApplication);
  removals.forEach(announceRemoval);
  return result;
}
