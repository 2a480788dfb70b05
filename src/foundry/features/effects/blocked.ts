import { perRuleset } from '../../../engine/index.ts';
import { isCharacter } from '../../core/base/index.ts';
import { stateOf } from '../../core/state/index.ts';

/**
 * Whether a game has immunities at all. Foundry reads `isSuppressed` on every effect of every actor, so a
 * game without any must not compute a sheet for it.
 */
const immunities = perRuleset(({ rules, content }) => ({
  exist: rules.immuneTo.length > 0 || Object.values(content).some(({ immuneTo }) => immuneTo?.length),
}));

/** Whether an immunity blocks an effect's entry. */
export function isBlocked(effect: ActiveEffect): boolean {
  const state = isCharacter(effect.parent) ? stateOf(effect.parent) : undefined;
  if (!state?.ok || !immunities(state.definitions).exist) return false;
  const entry = state.stored.applied.find(({ documentId }) => documentId === effect.id);
  return state.sheet.issues.some(
    ({ code, data }) => code === 'immune' && data?.entry === entry?.id && data?.item === entry?.system.source,
  );
}
