import * as v from 'valibot';
import type { Character } from '../../../../engine/index.ts';
import { actorAt, announceRemoval, Refusal, reporting } from '../../../core/base/index.ts';
import { fateOf, type World } from '../../../core/durations/due.ts';
import {
  casterAt,
  endingOf,
  readClock,
  settle,
  timersOf,
  type Lapse,
  type Switch,
  type Timers,
} from '../../../core/durations/index.ts';
import { draftTimers, timersIn } from '../../../core/durations/timers.ts';
import type { Contribution } from '../../../core/mapping/index.ts';
import { actsOnTurns } from '../../../core/offers/boundary.ts';
import { combatOf } from '../../../core/offers/index.ts';
import { packsArrived } from '../../../core/registry/index.ts';
import { requireState, stateOf } from '../../../core/state/index.ts';
import { defineRequest, uuidsShape, type Draft } from '../../../core/writer/index.ts';
import { ownEntries } from '../own-entries.ts';
import { concentrationBreak } from './broken-concentration.ts';
import { isOn, switchingOff, untimedSwitches } from './switches.ts';

/** How many of an actor's lapses are kept for an Undo. */
const KEPT = 5;

/** Something that ended by itself, on the actor with a UUID. */
export interface Ended {
  uuid: string;
  item: string;
  hidden: boolean;
}

const worldNow = (): World => ({ clock: readClock(), casterAt });

/** The parts of an actor that can expire, read from its documents or from a request's draft. */
interface Expirable {
  file: Character;
  /**
   * The applied entries. Those that an unlinked token only inherits are left out, as they end on its base
   * actor.
   */
  entries: { item: string; contributions: readonly Contribution[] }[];
  timers: Timers;
}

const asStored = (actor: Actor): Expirable => ({
  file: requireState(actor).file,
  entries: ownEntries(actor).map(({ system, contributions }) => ({ item: system.source, contributions })),
  timers: timersOf(actor),
});

function asDrafted(draft: Draft, actor: Actor): Expirable {
  const own = new Set(ownEntries(actor).map(({ id }) => id));
  const isInherited = (id: string) =>
    !own.has(id) && requireState(actor).stored.applied.some((entry) => entry.id === id);
  const file = draft.file(actor);
  const entries = (file.applied ?? [])
    .filter(({ id }) => !isInherited(id))
    .map(({ id, source }) => ({ item: source, contributions: draft.contributions(actor).get(id) ?? [] }));
  return { file, entries, timers: timersIn(draft, actor) };
}

/**
 * Whether an effect must outlast its time because it acts on turns and no GM is there to run them. Ongoing
 * damage that expired before the turns were caught up on would never be dealt.
 */
const awaitsTurns = (actor: Actor, item: string) =>
  !game.users.activeGM && combatOf(actor) !== undefined && actsOnTurns(requireState(actor).definitions, item);

/**
 * Works out what is due on an actor: the contributions, lapses and switches that end or change, and the
 * switches whose timers start. `isIdle` means that there is nothing to write.
 */
function dueOn(actor: Actor, { entries, file, timers }: Expirable, world: World, mayStart: boolean) {
  const { switches, lapses } = timers;
  const contributions = entries.flatMap(({ item, contributions }) =>
    contributions.flatMap((contribution) => {
      const fate = fateOf(contribution, actor.uuid, world);
      const stays = fate === contribution || (fate === 'over' && awaitsTurns(actor, item));
      return stays ? [] : { item, contribution, fate };
    }),
  );
  const lapseFates = lapses.map((lapse) => ({
    ...lapse,
    fate: fateOf(lapse.contribution, actor.uuid, world),
  }));
  const switchFates = switches.map((one) => ({ one, fate: fateOfSwitch(one, actor, file, world, switches) }));
  const starting = mayStart ? untimedSwitches(actor, requireState(actor), switches) : [];
  const isIdle =
    contributions.length + starting.length === 0 &&
    lapseFates.every(({ fate }) => fate === 'lapsed') &&
    switchFates.every(({ one, fate }) => fate === one);
  return { contributions, lapseFates, switchFates, starting, isIdle };
}

/**
 * What becomes of a switch's timer: `over` turns the switch off, `gone` only drops the timer, and otherwise
 * it is kept. The timer of a concentration field is kept while the field is off, since Undo may turn it on
 * again.
 */
function fateOfSwitch(one: Switch, actor: Actor, file: Character, { clock }: World, all: readonly Switch[]) {
  if (one.casting === undefined && !isOn(file, one)) return 'gone';
  const ending = endingOf(one);
  const now = ending && settle(ending, clock, { source: actor.uuid, target: actor.uuid });
  if (now !== 'over') return now === ending ? one : { ...one, ending: now };
  const isLatest = one.casting === undefined || all.findLast(({ field }) => field === one.field) === one;
  return isLatest && isOn(file, one) ? 'over' : 'gone';
}

/**
 * Applies a lapsed contribution again, after an Undo. If the rules refuse it by now, as after an upgrade, it
 * stays ended.
 */
function restore(
  draft: Draft,
  actor: Actor,
  item: string,
  { state, appliedBy, ...application }: Contribution,
): void {
  try {
    draft.change(
      actor,
      [{ type: 'applyEffect', source: item, ...(state && { state }), ...(appliedBy && { appliedBy }) }],
      application,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

function settleActor(draft: Draft, actor: Actor, world: World, mayStart: boolean): Ended[] {
  const { contributions, lapseFates, switchFates, starting, isIdle } = dueOn(
    actor,
    asDrafted(draft, actor),
    world,
    mayStart,
  );
  if (isIdle) return [];
  const fates = new Map(contributions.map(({ contribution, fate }) => [contribution, fate]));
  draft.withdraw(actor, (contribution) => typeof fates.get(contribution) === 'string');
  const settled = (contribution: Contribution) => {
    const fate = fates.get(contribution);
    return typeof fate === 'object' ? fate : contribution;
  };
  const lists = [...draft.contributions(actor)].map(([id, list]) => [id, list.map(settled)] as const);
  draft.replace(actor, draft.file(actor), new Map(lists));

  for (const { item, fate } of lapseFates) if (typeof fate === 'object') restore(draft, actor, item, fate);
  const off = switchFates.filter(({ fate }) => fate === 'over').map(({ one }) => one);
  if (off.length > 0) draft.change(actor, off.map(switchingOff));

  const lapses = [...lapseFates, ...contributions].flatMap(({ item, contribution, fate }): Lapse[] =>
    fate === 'lapsed' ? [{ item, contribution }] : [],
  );
  const switches = switchFates.flatMap(({ fate }) => (typeof fate === 'object' ? fate : []));
  draftTimers(draft, actor, () => ({
    lapses: lapses.slice(-KEPT),
    switches: [...switches, ...starting.map((start) => start())],
  }));
  return contributions
    .filter(({ fate }) => typeof fate === 'string')
    .map(({ item, contribution }) => ({ uuid: actor.uuid, item, hidden: contribution.hidden === true }));
}

/**
 * Ends, in a draft, what has run out on some of a request's targets. `at` judges one combat as it stood at an
 * earlier turn, for catching up on turns.
 */
export function draftExpiry(
  draft: Draft,
  actors: readonly Actor[],
  at?: { combat: string; round: number; turn: number },
): Ended[] {
  const clock = readClock();
  const combats = clock.combats.map((combat) =>
    combat.id === at?.combat ? { ...combat, round: at.round, turn: at.turn } : combat,
  );
  // The game's clock has already moved on to the tracker's round.
  const roundsAgo = at ? (game.combats.get(at.combat)?.round ?? at.round) - at.round : 0;
  const worldTime = clock.worldTime - roundsAgo * CONFIG.time.roundTime;
  const world = { clock: { ...clock, combats, worldTime }, casterAt };
  return actors.flatMap((actor) => settleActor(draft, actor, world, false));
}

/** Tells other modules what has ended by itself. Call it once that is written. */
export function announceEnded(ended: readonly Ended[]): void {
  for (const { uuid, item } of ended) {
    const actor = actorAt(uuid);
    if (actor) announceRemoval({ targets: [actor], item, expired: true });
  }
}

/**
 * Ends what has run out on some actors. The clock is read when the request runs, so a duplicate finds nothing
 * to do.
 */
export const requestSettling = defineRequest('settle', {
  payload: v.object({
    targets: uuidsShape,
    /** Those of the targets that have just changed, so that a switch may have been turned on. */
    changed: v.optional(uuidsShape, []),
  }),
  parties: ({ targets }) => ({ targets }),
  run({ changed }, draft, { targets }) {
    const world = worldNow();
    for (const actor of targets) {
      const changes = concentrationBreak(requireState(actor));
      if (changes) draft.change(actor, changes);
    }
    return targets.flatMap((actor) => settleActor(draft, actor, world, changed.includes(actor.uuid)));
  },
});

async function settleOnce(candidates: readonly Actor[], changed: string[]): Promise<Ended[]> {
  const world = worldNow();
  const isDue = (actor: Actor) => {
    const state = actorAt(actor.uuid) && stateOf(actor);
    if (!state?.ok) return false;
    const { isIdle } = dueOn(actor, asStored(actor), world, changed.includes(actor.uuid));
    return !isIdle || concentrationBreak(state) !== undefined;
  };
  const targets = candidates.filter(isDue).map(({ uuid }) => uuid);
  if (targets.length === 0) return [];
  const request = (some: string[]) =>
    requestSettling({ targets: some, changed: changed.filter((uuid) => some.includes(uuid)) });
  // One actor whose changes the engine rejects, or that has been deleted since, must not hold up all the others.
  return request(targets).catch(async () => {
    const standing = targets.filter((uuid) => actorAt(uuid));
    return (await Promise.all(standing.map((uuid) => reporting(() => request([uuid]))))).flatMap(
      (ended) => ended ?? [],
    );
  });
}

/** Ends what has run out on some actors. `changed` are those on which a switch may have been turned on. */
export async function expire(candidates: readonly Actor[], changed: string[]): Promise<void> {
  await packsArrived();
  announceEnded(await settleOnce(candidates, changed));
}
