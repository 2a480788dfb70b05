// Foundry draws an effect's icon on its token and in the combat tracker, and lights its status in the Token HUD, for
// everyone. Each client corrects its own prepared copy of the effect; nothing here is stored.
import { isCharacter } from '../base/index.ts';
import { readContributions, type AppliedSystem } from '../mapping/index.ts';
import { showsIcons } from './sight.ts';
import { isHidden } from './unhidden.ts';

const SHOW_ICON_NEVER = 0;

/** Keeps from this user what Foundry itself would show of an applied entry. Call it when the effect is prepared. */
export function concealEffect(effect: ActiveEffect): void {
  const { system, showIcon } = effect._source as typeof effect._source & { showIcon: number };
  const isSecret =
    !game.user?.isGM && readContributions((system as AppliedSystem).contributions)?.every(isHidden);
  // Vision and the tracker act on the special statuses: a secretly invisible token is still invisible.
  const special = new Set<unknown>(Object.values(CONFIG.specialStatusEffects));
  for (const status of isSecret ? [...effect.statuses] : [])
    if (!special.has(status)) effect.statuses.delete(status);
  // `showIcon` is a getter, since a token's disposition and the GM's settings can change without the effect being
  // prepared again.
  const isShown = () => !isSecret && (!isCharacter(effect.parent) || showsIcons(effect.parent));
  Object.defineProperty(effect, 'showIcon', {
    configurable: true,
    enumerable: true,
    get: () => (isShown() ? showIcon : SHOW_ICON_NEVER),
    set: () => undefined,
  });
}

/** Has the icons of some tokens, by default all, drawn again for a player. */
export function redrawIcons(tokens = canvas.ready ? canvas.tokens?.placeables : []): void {
  if (game.user.isGM) return;
  for (const token of tokens ?? []) token.renderFlags.set({ redrawEffects: true });
  if (ui.combat?.viewed) void ui.combat.render();
}
