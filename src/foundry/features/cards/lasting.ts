// How long the things that a card applies last, and what the card itself ends.
import type { Change } from '../../../engine/index.ts';
import { actorAt, Refusal } from '../../core/base/index.ts';
import { declaredEnding } from '../../core/durations/defaults.ts';
import { casterAt, endingOf, isSustained, readClock, secondsLeft } from '../../core/durations/index.ts';
import { restSeconds } from '../../core/durations/rests.ts';
import { termsOf, type Terms } from '../../core/durations/terms.ts';
import { draftTimers } from '../../core/durations/timers.ts';
import type { Contribution } from '../../core/mapping/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { requireState, stateOf } from '../../core/state/index.ts';
import type { Draft } from '../../core/writer/index.ts';
import { receiptFor } from './receipts.ts';
import type { RunRecord } from './record.ts';

/** How many castings on a concentration field are remembered, so that the later ones can be undone. */
const KEPT_CASTINGS = 3;

function termsOfCard({ source, subject, shares }: RunRecord, target: Actor) {
  const caster = actorAt(source);
  const state = caster && stateOf(caster);
  const changesOf = (isOwn: boolean) =>
    shares.filter(({ actor }) => (actor === source) === isOwn).flatMap(({ changes }) => changes);
  const { definitions } = state?.ok ? state : requireState(target);
  return termsOf(definitions, { subject: subject?.item, own: changesOf(true), others: changesOf(false) });
}

/**
 * Prepares a share's changes for applying now. `terms` says how long each item lasts. A spell that its caster
 * has stopped concentrating on since the roll is left out, and named in `lapsed`.
 */
export function lastingShare(card: string, record: RunRecord, target: Actor, changes: Change[]) {
  const { terms } = termsOfCard(record, target);
  const source = actorAt(record.source);
  const caster = casterAt(record.source);
  const ownShare = record.shares.findIndex(({ actor }) => actor === record.source);
  const hasBegun = !source || ownShare < 0 || receiptFor(source, card, ownShare) !== undefined;
  const hasLapsed = ({ concentration }: Terms = {}) =>
    hasBegun &&
    concentration &&
    caster !== 'unknown' &&
    !isSustained({ casting: card, concentration }, caster);

  const lapsed = changes.flatMap((change) =>
    change.type === 'applyEffect' && hasLapsed(terms.get(change.source)) ? change.source : [],
  );
  if (!hasBegun && target !== source) {
    for (const [item, { concentration, ...rest }] of terms)
      if (concentration) terms.set(item, { ...rest, concentration: { ...concentration, pending: true } });
  }
  const left = changes.filter((change) => change.type !== 'applyEffect' || !lapsed.includes(change.source));
  return { changes: left, terms, lapsed };
}

/** Says that an item was not applied, as its caster no longer concentrates on it. */
export function lapseNotice({ source }: RunRecord, target: Actor, item: string, user: User): Refusal {
  const caster = actorAt(source);
  const words = { item: requireState(target).text.content(item) };
  return caster
    ? new Refusal('OCF.Durations.Lapsed', { ...words, name: nameFor(caster, undefined, user) })
    : new Refusal('OCF.Durations.CasterGone', words);
}

/** Where a game keeps concentration in a field, notes on the caster which casting that field now stands for. */
export function draftConcentration(draft: Draft, card: string, record: RunRecord, caster: Actor): void {
  const { sustainer: { field } = {}, spell = '' } = termsOfCard(record, caster);
  if (field === undefined) return;
  const arrival = { target: caster, state: requireState(caster), file: draft.file(caster), item: '' };
  const ending = declaredEnding(
    { casting: card, actor: caster.uuid },
    { ...arrival, terms: { lastsAs: spell, sustains: true } },
  );
  draftTimers(draft, caster, ({ switches }) => ({
    switches: [
      ...switches.filter((one) => one.field !== field),
      ...switches.filter((one) => one.field === field && one.casting).slice(1 - KEPT_CASTINGS),
      { field, casting: card, ending },
    ],
  }));
}

/** Forgets what a card that is undone left in an actor's timers. */
export function dropTimersOf(draft: Draft, card: string, actor: Actor): void {
  draftTimers(draft, actor, ({ switches, lapses }) => ({
    switches: switches.filter(({ casting }) => casting !== card),
    lapses: lapses.filter(({ contribution }) => contribution.casting !== card),
  }));
}

/**
 * Gives a test for what ends when its holder runs an action: effects that last until that action and, if it
 * is a rest, those that would run out during it.
 */
export function endedByAction(action: string): (timed: Pick<Contribution, 'ending'>) => boolean {
  const seconds = restSeconds(action);
  return (timed) => {
    const ending = endingOf(timed);
    if (ending?.kind === 'action') return ending.action === action;
    if (!ending || seconds === undefined) return false;
    return ending.kind === 'combat' || secondsLeft(ending, readClock()) <= seconds;
  };
}

/** Sets the timers of the switches that an action ends to now. Expiry then turns them off. */
export function draftSwitchesAfter(draft: Draft, actor: Actor, action: string): void {
  const ends = endedByAction(action);
  const ending = { kind: 'time', until: game.time.worldTime };
  draftTimers(draft, actor, ({ switches }) => ({
    switches: switches.map((one) => (ends(one) ? { ...one, ending } : one)),
  }));
}
