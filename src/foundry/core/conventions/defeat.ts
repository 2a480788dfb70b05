// Marks a foe as defeated, in the same batch as the damage that drops it. The mark changes only when health crosses the
// point of defeat, so one that the GM sets or clears by hand stays as it is.
import { getOwn, type Character } from '../../../engine/index.ts';
import { tokenOf } from '../base/index.ts';
import { SHOW_ICON_ALWAYS } from '../mapping/index.ts';
import type { CharacterState } from '../state/index.ts';
import { conventionsOf } from './conventions.ts';
import { healthOf } from './health.ts';

/**
 * Whether an actor is a foe on the map. The base actor of unlinked tokens is not, or they would all inherit its mark.
 */
function isFoe(actor: Actor): boolean {
  const { actorLink } = actor.token ?? actor.prototypeToken;
  // An ally who turns traitor is made hostile on the map, and not in the actor's settings.
  const { disposition } = tokenOf(actor) ?? actor.prototypeToken;
  const isOnMap = actor.isToken || (actorLink && !actor.pack);
  return isOnMap && !actor.hasPlayerOwner && disposition !== CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

/** Whether a change runs a character's health out (`true`) or brings it back (`false`); nothing if it does neither. */
function runsOut(before: CharacterState, after: Character): boolean | undefined {
  const field = conventionsOf(before.ruleset).health?.field;
  if (field === undefined) return undefined;
  const value = getOwn(after.values, field);
  if (typeof value !== 'number' || value === getOwn(before.file.values, field)) return undefined;
  const isOut = healthOf(before, value)?.isOut;
  return isOut === healthOf(before)?.isOut ? undefined : isOut;
}

/**
 * The operations that add or remove the mark. It is Foundry's own status, and not a pack's Dead condition, which may
 * have rules such as that the dead cannot be healed.
 */
function markOperations(actor: Actor, isOut: boolean): BatchOperation[] {
  const id = CONFIG.specialStatusEffects.DEFEATED;
  const where = { documentName: 'ActiveEffect', parent: actor };
  if (!isOut) {
    const marks = actor.effects.filter(({ type, statuses }) => type === 'base' && statuses.has(id));
    return marks.length > 0
      ? [{ ...where, action: 'delete', ids: marks.flatMap((mark) => mark.id ?? []) }]
      : [];
  }
  const status = CONFIG.statusEffects.find((status) => status.id === id);
  if (!status || actor.statuses.has(id)) return [];
  const mark = {
    name: game.i18n.localize(status.name ?? id),
    img: status.img,
    statuses: [id],
    showIcon: SHOW_ICON_ALWAYS,
    flags: { core: { overlay: true } },
  };
  // A game system may give the status a fixed ID. Foundry then switches off only the effect that has that ID.
  const { _id } = status;
  return typeof _id === 'string' && !actor.effects.has(_id)
    ? [{ ...where, action: 'create', data: [{ ...mark, _id }], keepId: true }]
    : [{ ...where, action: 'create', data: [mark] }];
}

/** What marks a foe as defeated, on its token and in the tracker, or unmarks it, when its file changes. */
export function defeatOperations(actor: Actor, before: CharacterState, after: Character): BatchOperation[] {
  const defeated = isFoe(actor) ? runsOut(before, after) : undefined;
  if (defeated === undefined) return [];
  const inTrackers = game.combats.contents.flatMap((combat): BatchOperation[] => {
    const updates = combat
      .getCombatantsByActor(actor)
      .filter((combatant) => combatant.actor === actor && combatant.defeated !== defeated)
      .map(({ id }) => ({ _id: id, defeated }));
    return updates.length > 0
      ? [{ action: 'update', documentName: 'Combatant', parent: combat, updates }]
      : [];
  });
  return [...markOperations(actor, defeated), ...inTrackers];
}
