import { effectPicture } from '../../core/pictures/index.ts';
import { isUnknownTo, knownStateOf, nameFor } from '../../core/secrecy/index.ts';
import { contributorOf } from './contributor.ts';
import { timeLeftOf } from './durations/index.ts';

/** What the character file does not say of an applied entry. */
export interface AppliedDetails {
  effect?: ActiveEffect;
  img: string;
  /** Who applied it, by the names that this user may know. */
  by?: string;
  timeLeft?: string;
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
        img: effect?.img ?? effectPicture(state.definitions, entry.system.source, state.text),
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
