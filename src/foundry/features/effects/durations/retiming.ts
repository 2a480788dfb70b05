import * as v from 'valibot';
import { actorAt, localize, Refusal } from '../../../core/base/index.ts';
import {
  durationShape,
  endingFor,
  endingOf,
  readClock,
  secondsLeft,
  timersOf,
  type Ending,
} from '../../../core/durations/index.ts';
import { draftTimers } from '../../../core/durations/timers.ts';
import type { Contribution } from '../../../core/mapping/index.ts';
import { mayKnowOf } from '../../../core/secrecy/index.ts';
import { requireState } from '../../../core/state/index.ts';
import { defineRequest, existing, uuidShape, uuidsShape, type Draft } from '../../../core/writer/index.ts';
import { durationChoices, readDuration, showDurationControls } from '../palette/duration-form.ts';
import { timeLeftOf } from './time-left.ts';

function revise(
  draft: Draft,
  actor: Actor,
  revised: (contribution: Contribution, entry: string) => Contribution,
): void {
  const lists = [...draft.contributions(actor)].map(
    ([id, list]) => [id, list.map((one) => revised(one, id))] as const,
  );
  draft.replace(actor, draft.file(actor), new Map(lists));
}

/**
 * Extends a caster's concentration to a later ending. Otherwise it would run out at the old time, and end the
 * effect that was just made longer.
 */
function prolong(
  draft: Draft,
  caster: Actor,
  { casting: own, concentration }: Contribution,
  ending: Ending,
): void {
  const { item, field, casting = own } = concentration ?? {};
  const clock = readClock();
  const longer = <Timed extends Pick<Contribution, 'ending'>>(timed: Timed): Timed => {
    const old = endingOf(timed);
    return old && secondsLeft(old, clock) < secondsLeft(ending, clock) ? { ...timed, ending } : timed;
  };
  const isMarker = (entry: string) =>
    draft.file(caster).applied?.some(({ id, source }) => id === entry && source === item);
  revise(draft, caster, (one, entry) => (one.casting === casting && isMarker(entry) ? longer(one) : one));
  draftTimers(draft, caster, ({ switches }) => ({
    switches: switches.map((one) => (one.casting === casting && one.field === field ? longer(one) : one)),
  }));
}

const contributionsTo = (actor: Actor, entry: string, user: User) =>
  requireState(actor)
    .stored.applied.filter(({ id }) => id === entry)
    .flatMap(({ contributions }) => contributions.filter((one) => mayKnowOf(one, user) && !one.aura));

const switchesOf = (actor: Actor, entry: string) =>
  timersOf(actor).switches.filter((one) => one.entry === entry);

/** Gives an applied entry, or the switches of a copy, a new duration that begins now. */
export const requestRetiming = defineRequest('retime', {
  payload: v.object({ actor: uuidShape, entry: v.string(), duration: durationShape, casters: uuidsShape }),
  parties: ({ actor, casters }) => ({ targets: [actor, ...casters] }),
  run({ actor: uuid, entry, duration }, draft, { sender, targets }) {
    const actor = existing(uuid);
    const endingBy = (source: Actor | undefined) => endingFor(duration, actor, source);
    const named = contributionsTo(actor, entry, sender);
    if (named.length + switchesOf(actor, entry).length === 0) throw new Refusal('OCF.Durations.Gone');
    revise(draft, actor, (one) =>
      named.includes(one) ? { ...one, ending: endingBy(actorAt(one.actor)) } : one,
    );
    draftTimers(draft, actor, ({ switches }) => ({
      switches: switches.map((one) => (one.entry === entry ? { ...one, ending: endingBy(actor) } : one)),
    }));
    for (const contribution of named.filter(({ concentration }) => concentration)) {
      const caster = targets.find((target) => target.uuid === contribution.actor);
      const ending = endingBy(caster);
      if (caster && ending) prolong(draft, caster, contribution, ending);
    }
  },
});

/** Asks how long one of an actor's entries is to last from now on. */
export async function changeTimeLeft(actor: Actor, entry: string, item: string): Promise<void> {
  const { prompt } = await import('../../../core/ui/prompt.ts');
  const state = requireState(actor);
  const timed = [...contributionsTo(actor, entry, game.user), ...switchesOf(actor, entry)];
  const left = timeLeftOf(timed, state.text);
  const choices = durationChoices(state);
  const units = choices.units.filter(({ value }) => value !== 'declared');
  await prompt({
    title: localize('OCF.Durations.Change', { item }),
    template: 'applying/time-left',
    context: {
      text: left ? localize('OCF.Durations.Now', { left }) : localize('OCF.Durations.NowForGood'),
      duration: { ...choices, units: units.map((unit) => ({ ...unit, selected: unit.value === 'rounds' })) },
    },
    confirm: localize('OCF.Durations.Set'),
    width: 460,
    onInput: showDurationControls,
    async read(form) {
      const sustained = contributionsTo(actor, entry, game.user).filter(({ concentration }) => concentration);
      const casters = sustained.flatMap((one) => actorAt(one.actor) ?? []).filter(({ isOwner }) => isOwner);
      const duration = readDuration(form) ?? { permanent: true };
      await requestRetiming({ actor: actor.uuid, entry, duration, casters: casters.map(({ uuid }) => uuid) });
    },
  });
}
