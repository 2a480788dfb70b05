import * as v from 'valibot';
import { actorAt, localize, Refusal, tokenOf } from '../../core/base/index.ts';
import { combatOf, turnOffersOf } from '../../core/offers/index.ts';
import { requireState, stateOf } from '../../core/state/index.ts';
import { defineRequest, uuidsShape, type Draft, type Parties } from '../../core/writer/index.ts';
import { announceEnded, draftExpiry, type Ended } from '../effects/index.ts';
import { Fighter } from './fighter.ts';
import { draftReport } from './report.ts';
import type { TurnChange } from './sequence.ts';
import { changesDue, charactersIn, markFlags, markOf } from './tracker.ts';
import { turnActionsOf } from './turn-actions.ts';

/**
 * A jump over many turns is split into requests of about this many runs (turns times characters), so that
 * each finishes before the writer's claim times out.
 */
const RUNS_PER_REQUEST = 400;

function isPlayable(actor: Actor): boolean {
  const state = stateOf(actor);
  return state.ok && !state.file.creating;
}

function fightersOf(draft: Draft, combat: string, { sender, targets }: Parties): Fighter[] {
  if (!sender.isGM) throw new Refusal('OCF.Turns.OnlyGM');
  const playable = targets.filter(isPlayable);
  const fight = { draft, combat, claimed: new Set(playable.map(({ uuid }) => uuid)) };
  const tokens = new Map(game.combats.get(combat)?.turns.map(({ actor, token }) => [actor?.uuid, token]));
  return playable.map((actor) => new Fighter(actor, tokens.get(actor.uuid) ?? tokenOf(actor), fight));
}

/**
 * Runs one change of turn, in this order: `end-turn`, the start of a round or the combat, `turn-boundary`,
 * expiry, `start-turn`. So an effect acts once more in the turn that it ends with.
 */
function draftChange(
  draft: Draft,
  combat: Combat.Stored,
  fighters: readonly Fighter[],
  change: TurnChange,
): Ended[] {
  const { ended, started, opens, round, turn } = change;
  const isDefeated = combat.turns[turn]?.isDefeated;
  const starting = fighters.find(({ id }) => id === started);
  fighters.find(({ id }) => id === ended)?.reach('end-turn');
  if (started !== ended) starting?.forgetOffers();
  for (const fighter of opens ? fighters : [])
    fighter.reach(opens === 'combat' && fighter.has('start-combat') ? 'start-combat' : 'start-round');
  for (const fighter of fighters) fighter.crossBoundary({ ended, started });
  const expired = draftExpiry(
    draft,
    fighters.map(({ actor }) => actor),
    { combat: combat.id, round, turn },
  );
  // A defeated foe's turn does not start. A hero who is marked as defeated may only be down, with death saves
  // to make.
  if (isDefeated && !starting?.actor.hasPlayerOwner) return expired;
  starting?.reach('start-turn');
  starting?.offerRolls();
  return expired;
}

/**
 * Runs the changes of turn that a combat has yet to run, on all its characters. The mark moves in the same batch,
 * so a second request for the same moment finds nothing to do. Gives what ran out.
 */
export const requestTurnChanges = defineRequest('turn-changes', {
  payload: v.object({ combat: v.string(), targets: uuidsShape }),
  parties: ({ targets }) => ({ targets }),
  run({ combat: id }, draft, parties) {
    const combat = game.combats.get(id);
    if (!combat) return [];
    const fighters = fightersOf(draft, id, parties);
    const expired: Ended[] = [];
    let runs = 0;
    let last: TurnChange | undefined;
    for (last of changesDue(combat)) {
      expired.push(...draftChange(draft, combat, fighters, last));
      runs += parties.targets.length;
      if (runs >= RUNS_PER_REQUEST) break;
    }
    if (!last) return [];
    const flags = markFlags(last.mark);
    draft.also({ action: 'update', documentName: 'Combat', updates: [{ _id: id, flags }] });
    for (const fighter of fighters) fighter.finish();
    draftReport(draft, fighters, localize('OCF.Turns.Round', { round: last.round }));
    return expired;
  },
});

/**
 * Runs the end of a combat that has been deleted. There is no combat left to mark, so each character records
 * that it was run, and a second request skips them.
 */
export const requestCombatEnd = defineRequest('combat-end', {
  payload: v.object({ combat: v.string(), targets: uuidsShape, ended: v.optional(v.string()) }),
  parties: ({ targets }) => ({ targets }),
  run({ combat, ended }, draft, parties) {
    const fighters = fightersOf(draft, combat, parties).filter(({ actor }) => {
      const noted = turnOffersOf(actor);
      return !(noted?.over && noted.combat === combat);
    });
    fighters.find(({ id }) => id === ended)?.reach('end-turn');
    for (const fighter of fighters) fighter.crossBoundary({ ended });
    for (const fighter of fighters) {
      fighter.forgetOffers();
      fighter.reach('end-combat');
      fighter.finish(true);
    }
    draftReport(draft, fighters, localize('OCF.Turns.End'));
  },
});

/** Brings a combat's characters up to the turn at which its tracker stands. */
export async function passTurns(combat: Combat.Stored): Promise<void> {
  while (game.combats.has(combat.id) && !changesDue(combat).next().done) {
    const targets = charactersIn(combat).map(({ uuid }) => uuid);
    if (targets.length === 0) return;
    announceEnded(await requestTurnChanges({ combat: combat.id, targets }));
  }
}

function hasTurnRules(actor: Actor): boolean {
  const { boundary, at } = turnActionsOf(requireState(actor).definitions);
  return [boundary, ...at.values()].flat().length > 0 || Boolean(turnOffersOf(actor)?.actions.length);
}

/** Runs the end of a combat that has been deleted, if it had begun. */
export async function endCombat(combat: Combat.Stored): Promise<void> {
  const mark = markOf(combat);
  const targets = charactersIn(combat).filter((actor) => isPlayable(actor) && hasTurnRules(actor));
  if ((!mark && !combat.started) || targets.length === 0) return;
  await requestCombatEnd({
    combat: combat.id,
    targets: targets.map(({ uuid }) => uuid),
    ended: mark?.character,
  });
}

/**
 * Runs the end of combat for a hero who was removed from a running one. Otherwise their rules would wait for
 * a turn that never comes.
 */
export async function leaveCombat(combat: Combat.Stored, actor: Actor.Stored): Promise<void> {
  if (!actorAt(actor.uuid) || combatOf(actor) || !isPlayable(actor) || !hasTurnRules(actor)) return;
  await requestCombatEnd({ combat: combat.id, targets: [actor.uuid] });
}
