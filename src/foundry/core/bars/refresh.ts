// Foundry reads a bar when it prepares a token, and a combatant's resource when it prepares the combatant. Ours have
// no value until the packs have loaded, and may change with another character, so they are read again here.
import { isCharacter, logFailure, onceSoon } from '../base/index.ts';
import { onPacksChanged } from '../registry/index.ts';
import { isOurAttribute } from './bars.ts';

const BARS = ['bar1', 'bar2'] as const;
/** The keys of a token's update after which its bars may show something else. */
const BAR_KEYS = [...BARS, 'actorId', 'actorLink', 'delta'];

/** Whether the numbers that Foundry keeps for a token's bars are not its actor's. */
function hasStaleBars(token: TokenDocument): boolean {
  return BARS.some((name) => {
    const kept = (token as TokenDocumentV14)[name];
    const bar = isOurAttribute(kept.attribute) ? token.getBarAttribute(name) : null;
    return bar?.type === 'bar' && (bar.value !== kept.value || bar.max !== kept.max);
  });
}

/** Has a token's bars read and drawn again. */
export function redrawBars(token: Token): void {
  const document = token.document as TokenDocumentV14;
  document._prepareBars();
  const bars: object = { bar1: document.bar1, bar2: document.bar2 };
  // The animation has its own name, since one with the default name would stop the token's movement.
  void token.animate(bars, { name: `${document.uuid}.ocfBars`, duration: 0 });
  token.renderFlags.set({ refreshBars: true });
}

function refreshResources(): void {
  for (const combat of game.combats) {
    if (!isOurAttribute(combat.settings.resource)) continue;
    const changed = combat.combatants.filter((combatant) => {
      const before = combatant.resource;
      combatant.updateResource();
      return combatant.resource !== before;
    });
    if (changed.length > 0) void ui.combat.render();
  }
}

function refresh(): void {
  try {
    for (const token of (canvas.ready && canvas.tokens?.placeables) || [])
      if (hasStaleBars(token.document)) redrawBars(token);
    refreshResources();
  } catch (error) {
    logFailure('The bars could not be refreshed', error);
  }
}

/** Waits until a batch is through, and Foundry has done its own part. */
const refreshSoon = onceSoon(refresh, setTimeout);

/** Keeps the bars on the canvas, and the resources in the combat tracker, in step with the characters. */
export function keepBarsFresh(): void {
  onPacksChanged(refreshSoon);
  for (const hook of ['canvasReady', 'updateActor', 'deleteActor'] as const) Hooks.on(hook, refreshSoon);
  for (const kind of ['Item', 'ActiveEffect'] as const)
    for (const action of ['create', 'update', 'delete'] as const) Hooks.on(`${action}${kind}`, refreshSoon);
  // Foundry does not draw a bar that a script has set.
  Hooks.on('updateToken', ({ object: token }, changed) => {
    if (token && BAR_KEYS.some((key) => key in changed) && isCharacter(token.actor)) redrawBars(token);
  });
}
