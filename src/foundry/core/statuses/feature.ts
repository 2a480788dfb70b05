import { isCharacter } from '../base/index.ts';
import { escapeKey } from '../mapping/index.ts';
import { packsLoaded, type Game } from '../registry/index.ts';
import { onGamesInUse, stateOf } from '../state/index.ts';
import { conditionsOf } from './appliable.ts';
import { iconFile, loadOwnIcons, onIconsChanged } from './icons.ts';
import { coreStatusOf, ourStatuses, publishStatuses } from './status-list.ts';

/** The conditions of a character's packs. Those of its homebrew are in no list of Foundry's. */
function conditionsFor(actor: Actor): string[] {
  const state = stateOf(actor);
  return state.ok ? [...conditionsOf(state.ruleset)] : [];
}

/** Takes other games' conditions out of a character's HUD, and lists once each that is also a status of Foundry's. */
function tidyHud(actor: unknown, element: HTMLElement): void {
  if (!isCharacter(actor)) return;
  const conditions = conditionsFor(actor);
  const unwanted = new Set([...ourStatuses.keys()].filter((id) => !actor.statuses.has(id)));
  for (const item of conditions) {
    const own = escapeKey(item);
    const core = coreStatusOf(item);
    // Where something else has set Foundry's status, that one is shown, so that it can be switched off.
    if (core && actor.statuses.has(core) && !actor.statuses.has(own)) continue;
    unwanted.delete(own);
    if (core) unwanted.add(core);
  }
  for (const control of element.querySelectorAll<HTMLElement>('[data-status-id]'))
    if (unwanted.has(control.dataset.statusId ?? '')) control.remove();
}

/**
 * Wraps `toggleStatusEffect`, so that a condition can be toggled by its own status ID or by the matching one of
 * Foundry's, such as `blind`. Unwrapped, `blind` would make an effect without rules, and an effect with both statuses
 * could not be switched off.
 */
function toggleConditionsAsStatuses(): void {
  const { prototype } = CONFIG.Actor.documentClass;
  const toggle = prototype.toggleStatusEffect;
  prototype.toggleStatusEffect = async function (this: Actor, id, options) {
    if (!isCharacter(this)) return toggle.call(this, id, options);
    await packsLoaded();
    const item = conditionsFor(this).find((one) => escapeKey(one) === id || coreStatusOf(one) === id);
    if (item === undefined) return toggle.call(this, id, options);
    const own = escapeKey(item);
    const existing = this.effects.filter(
      ({ statuses }) => statuses.has(own) || (statuses.size === 1 && statuses.has(id)),
    );
    if (existing.length === 0) return toggle.call(this, own, options);
    if (options?.active) return true;
    await this.deleteEmbeddedDocuments(
      'ActiveEffect',
      existing.flatMap((effect) => effect.id ?? []),
    );
    return false;
  };
}

/** Keeps Foundry's statuses in step with the games in use. */
export function init(): void {
  iconFile.register();
  let games: Game[] = [];
  onGamesInUse((inUse) => publishStatuses((games = inUse)));
  onIconsChanged(() => publishStatuses(games));
  Hooks.on('renderTokenHUD', (hud, element) => tidyHud(hud.object.actor, element));
}

/** This waits for `setup`, when the game system has set its Actor class. */
export const setup = toggleConditionsAsStatuses;

/** Reads the GM's icons. */
export const ready = loadOwnIcons;
