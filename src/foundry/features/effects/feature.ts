import {
  actorAt,
  announceRemoval,
  changesSystemKey,
  isCharacter,
  localize,
  MODULE_ID,
} from '../../core/base/index.ts';
import { roundSeconds } from '../../core/durations/index.ts';
import { APPLIED_TYPE, readContributions, type AppliedSystem } from '../../core/mapping/index.ts';
import { announce } from '../../core/state/index.ts';
import { pressOnce } from '../../core/ui/double-clicks.ts';
import { isOwnWrite } from '../../core/writer/index.ts';
import { contributorOf } from './contributor.ts';
import { followClock } from './durations/following.ts';
import { AppliedModel } from './model.ts';
import { openPalette } from './open.ts';
import { removalOf } from './removal-event.ts';

function addHudButton(actor: unknown, hud: HTMLElement): void {
  if (!isCharacter(actor)) return;
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'control-icon ocf-open-palette',
  });
  button.ariaLabel = localize('OCF.Applying.Open');
  button.dataset.tooltip = 'OCF.Applying.Open';
  button.append(
    Object.assign(document.createElement('i'), { className: 'fa-solid fa-wand-sparkles', inert: true }),
  );
  pressOnce(button);
  button.addEventListener('click', () => void openPalette({ source: actor }));
  hud.querySelector('.col.right')?.append(button);
}

/** Redraws the views of those who applied an effect. Their sheets list what they have put on others. */
function tellContributors(effect: ActiveEffect): void {
  if (effect.type !== APPLIED_TYPE) return;
  const contributions = readContributions((effect._source.system as AppliedSystem).contributions) ?? [];
  const sources = [actorAt(effect.origin, effect), ...contributions.map(contributorOf)].filter(Boolean);
  if (sources.length > 0) announce((actor) => sources.some((source) => source === actor));
}

/**
 * When contributions change, every view is redrawn, since the update does not say whose contribution was
 * removed.
 */
function onEffectUpdate(effect: ActiveEffect, changed: object, options: object): void {
  if (changesSystemKey('contributions', changed, options)) announce(() => true);
  else tellContributors(effect);
}

/**
 * Fires our `remove` hook for an effect that was deleted directly, as from the Token HUD, and not by the
 * writer.
 */
function announceDeletion(effect: ActiveEffect, options: object, user: string): void {
  const event = user === game.user.id && !isOwnWrite(options) ? removalOf(effect) : undefined;
  if (event) announceRemoval(event);
}

/** Registers the effect's model, and adds the ways to apply content: the Token HUD's button, and a key. */
export function init(): void {
  Object.assign(CONFIG.ActiveEffect.dataModels, { [APPLIED_TYPE]: AppliedModel });
  roundSeconds.register();
  Hooks.on('renderTokenHUD', (hud, element) => addHudButton(hud.object.actor, element));
  Hooks.on('createActiveEffect', tellContributors);
  Hooks.on('updateActiveEffect', onEffectUpdate);
  Hooks.on('deleteActiveEffect', tellContributors);
  Hooks.on('deleteActiveEffect', announceDeletion);
  game.keybindings.register(MODULE_ID, 'palette', {
    name: 'OCF.Applying.Open',
    hint: 'OCF.Applying.OpenHint',
    editable: [{ key: 'KeyG' }],
    onDown() {
      void openPalette();
      return true;
    },
  });
}

/** Starts ending effects on time. */
export const ready = followClock;
