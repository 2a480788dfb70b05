import * as v from 'valibot';
import { getOwn, type Change } from '../../../engine/index.ts';
import { localize, messageOf, Refusal } from '../../core/base/index.ts';
import type { Contribution } from '../../core/mapping/index.ts';
import { requireState } from '../../core/state/index.ts';
import { defineRequest, uuidsShape, type Draft } from '../../core/writer/index.ts';
import { verdictOn } from './consent.ts';
import type { Plan } from './plan.ts';
import { planOf, surveyAuras, type Aura } from './survey.ts';

/** An aura that could not be put on a character. `reason` is a sentence for the GM. */
export interface Miss {
  target: string;
  casting: string;
  reason: string;
}

function enter(draft: Draft, target: Actor, aura: Aura): void {
  const { source, casting, entry, hidden, definition } = aura;
  if (!definition && !getOwn(requireState(target).definitions.content, source))
    throw new Refusal('OCF.Auras.OtherPacks');
  const change: Change = { type: 'applyEffect', source, aura: aura.aura, appliedBy: aura.state.file.id };
  const application = {
    casting,
    actor: aura.actor.uuid,
    aura: aura.aura,
    sustainedBy: entry,
    ...(hidden && { hidden }),
  };
  draft.apply(target, [change], application, definition);
}

function flip(draft: Draft, target: Actor, castings: readonly string[]): void {
  const flipped = (one: Contribution): Contribution =>
    one.aura && castings.includes(one.casting) ? { ...one, hidden: one.hidden ? undefined : true } : one;
  const lists = [...draft.contributions(target)].map(([id, list]) => [id, list.map(flipped)] as const);
  draft.replace(target, draft.file(target), new Map(lists));
}

/**
 * Drafts a plan for one character. An aura that is refused is returned as a miss, and the others are still
 * applied.
 */
function draftPlan(draft: Draft, target: Actor.Stored, plan: Plan<Aura>): Miss[] {
  draft.withdraw(target, ({ aura, casting }) => aura !== undefined && plan.leave.includes(casting));
  flip(draft, target, plan.flip);
  return plan.enter.flatMap((aura) => {
    try {
      enter(draft, target, aura);
      return [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const words = { aura: aura.state.text.aura(aura.source, aura.aura), reason: messageOf(error) };
      const reason = localize('OCF.Auras.Missed', { ...words, name: target.token?.name ?? target.name });
      return { target: target.uuid, casting: aura.casting, reason };
    }
  });
}

/**
 * Gives some characters the auras that they are in. It measures when the request runs, so a duplicate finds
 * nothing to do.
 */
export const requestAuras = defineRequest('auras', {
  payload: v.object({ targets: uuidsShape }),
  parties: (payload) => payload,
  run(_payload, draft, { targets }): Miss[] {
    const inside = surveyAuras();
    return targets.flatMap((target) => {
      const auras = inside.get(target)?.filter((aura) => verdictOn(aura, target) === 'allow');
      const plan = auras && planOf(target, auras);
      return plan ? draftPlan(draft, target, plan) : [];
    });
  },
});
