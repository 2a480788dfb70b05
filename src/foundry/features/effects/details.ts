import { perRuleset } from '../../../engine/index.ts';
import { actorAt, isCharacter } from '../../core/base/index.ts';
import type { Contribution } from '../../core/mapping/index.ts';
import { isUnknownTo, knownStateOf, nameFor } from '../../core/secrecy/index.ts';
import { actorOfCharacter, stateOf } from '../../core/state/index.ts';
import { iconOf } from '../../core/statuses/index.ts';
import { timeLeftOf } from './durations/index.ts';

/** What the character file does not say of an applied entry. */
export interface AppliedDetails {
  effect?: ActiveEffect;
  img: string;
  /** Who applied it, by the names that this user may know. */
  by?: string;
  timeLeft?: string;
}

/**
 * The actor who made a contribution, if it still exists. A contribution from an imported file has no actor's
 * UUID, only the character's ID.
 */
export function contributorOf({ actor, appliedBy }: Contribution): Actor.Stored | undefined {
  if (actor !== undefined) return actorAt(actor);
  return appliedBy === undefined ? undefined : actorOfCharacter(appliedBy);
}

/** The details of each applied entry that this user may know of, by instance ID. */
export function describeApplied(actor: Actor): Map<string, AppliedDetails> {
  const state = knownStateOf(actor);
  if (!state.ok) return new Map();
  return new Map(
    state.stored.applied.map((entry) => {
      const effect = actor.effects.get(entry.documentId);
      const appliers = new Set(entry.contributions.flatMap((one) => contributorOf(one) ?? []));
      const details = {
        effect,
        img: effect?.img ?? iconOf(entry.system.source),
        by:
          [...appliers]
            .filter((applier) => !isUnknownTo(applier))
            .map((applier) => nameFor(applier))
            .join(', ') || undefined,
        timeLeft: timeLeftOf(entry.contributions, state.text),
      };
      return [entry.id, details];
    }),
  );
}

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
