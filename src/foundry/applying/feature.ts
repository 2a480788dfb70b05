import { actorAt, isCharacter, localize, MODULE_ID } from '../base/index.ts';
import { announce } from '../state/index.ts';
import { onCanvasDrop } from './drop.ts';
import { openPalette } from './open.ts';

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
  button.addEventListener('click', () => void openPalette({ source: actor }));
  hud.querySelector('.col.right')?.append(button);
}

/** A source's sheet lists its castings, which are other actors' documents. */
function tellOrigin(effect: ActiveEffect): void {
  const origin = actorAt(effect.origin, effect);
  if (origin) announce((actor) => actor === origin);
}

/** Adds the ways to apply content: the Token HUD's button, a key, and a drop on a token. */
export function init(): void {
  Hooks.on('renderTokenHUD', (hud, element) => addHudButton(hud.object.actor, element));
  Hooks.on('dropCanvasData', onCanvasDrop);
  for (const hook of ['createActiveEffect', 'updateActiveEffect', 'deleteActiveEffect'] as const)
    Hooks.on(hook, tellOrigin);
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
