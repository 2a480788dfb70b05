import {
  defineSetting,
  localize,
  logFailure,
  MODULE_ID,
  onceSoon,
  reporting,
} from '../../core/base/index.ts';
import { loadTemplates } from '../../core/ui/templates.ts';
import type { Anchor, Tooltip } from './tooltip.ts';

const enabled = defineSetting<boolean>('summaries', {
  scope: 'client',
  default: true,
  text: 'OCF.Summary.Enabled',
  onChange: () => schedule(),
});

/** After these, a summary may have to move, go or say something else, though its character is the same. */
const HOOKS = [
  'refreshToken',
  'destroyToken',
  'sightRefresh',
  'renderTokenHUD',
  'renderCombatTracker',
  'updateCombat',
  'createActiveEffect',
  'updateActiveEffect',
  'deleteActiveEffect',
] as const;

const ROW = '.combatant[data-combatant-id]';

const shown = new Map<Token | HTMLElement, Tooltip>();
let hovered: Token | undefined;
/** The row of the combat tracker that the pointer is on. */
let row: HTMLElement | undefined;
let highlighting = false;

type Drawing = typeof import('./tooltip.ts');
/** What draws a summary, once it has arrived with its templates. */
let drawing: Drawing | undefined;
let loading: Promise<Drawing> | undefined;

/** Called at the pointer's first move, which comes well before it rests on a token. */
function load(): Promise<Drawing> {
  return (loading ??= import('./tooltip.ts').then(async (loaded) => {
    await loadTemplates(Object.values(loaded.TEMPLATES));
    drawing = loaded;
    schedule();
    return loaded;
  }));
}

function wanted({ tokenAnchor, rowAnchor }: Drawing): Map<Token | HTMLElement, Anchor | undefined> {
  const anchors = new Map<Token | HTMLElement, Anchor | undefined>();
  if (!enabled.get()) return anchors;
  for (const token of (canvas.ready && highlighting && canvas.tokens?.placeables) || [])
    anchors.set(token, tokenAnchor(token, 'compact'));
  // Foundry hovers a row's token too, and one summary is enough.
  if (row) anchors.set(row, rowAnchor(row));
  else if (canvas.ready && hovered && canvas.tokens?.hud?.object !== hovered)
    anchors.set(hovered, tokenAnchor(hovered, 'full'));
  return anchors;
}

/** Works out afresh what is to be shown, whatever happened, so that no summary can stick. */
function update(): void {
  if (!drawing) return void reporting(load);
  drawing.resetLayer();
  const anchors = wanted(drawing);
  for (const [place, tooltip] of shown) {
    const anchor = anchors.get(place);
    if (anchor?.size === tooltip.anchor.size && anchor.actor === tooltip.anchor.actor) continue;
    tooltip.remove();
    shown.delete(place);
  }
  for (const [place, anchor] of anchors) {
    try {
      if (anchor && !shown.has(place)) shown.set(place, new drawing.Tooltip(anchor, schedule));
      shown.get(place)?.draw();
    } catch (error) {
      logFailure(`The summary of ${anchor?.actor.uuid} failed`, error);
    }
  }
}

/** Opens a token's summary in a window; by default, that of what is pointed at or selected. False if there is none. */
function keepOpen(given?: Token): boolean {
  const token = given ?? hovered ?? canvas.tokens?.controlled[0];
  if (!drawing) {
    void reporting(() => load().then(() => keepOpen(given)));
    return Boolean(token ?? row);
  }
  const anchor = row && !given ? drawing.rowAnchor(row) : token && drawing.tokenAnchor(token, 'full');
  if (!anchor) return false;
  void reporting(async () => (await import('./window.ts')).toggleWindow(anchor));
  row = undefined;
  setHovered();
  return true;
}

async function addHudButton(token: Token, hud: HTMLElement): Promise<void> {
  if (!(drawing ?? (await load())).tokenAnchor(token, 'full')) return;
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'control-icon',
    ariaLabel: localize('OCF.Summary.KeepOpen'),
  });
  button.dataset.tooltip = 'OCF.Summary.KeepOpen';
  button.append(
    Object.assign(document.createElement('i'), { className: 'fa-solid fa-thumbtack', inert: true }),
  );
  button.addEventListener('click', () => {
    keepOpen(token);
    void canvas.tokens?.hud?.close();
  });
  hud.querySelector('.col.left')?.append(button);
}

const updateSoon = onceSoon(update);

function schedule(): void {
  if (hovered || row || highlighting || shown.size > 0) updateSoon();
}

function onPan(): void {
  if (highlighting && !hovered && drawing) drawing.followPan(schedule);
  else setHovered();
}

function setHovered(token?: Token): void {
  hovered = token;
  schedule();
}

function clear(): void {
  highlighting = false;
  row = undefined;
  setHovered();
}

/**
 * Notes the tracker's row under the pointer. It also ends a token's hover when a window has opened over it,
 * since Foundry then sends no hover-out.
 */
function onPointerOver({ target }: PointerEvent): void {
  if (!(target instanceof Element)) return;
  row = target.closest<HTMLElement>(ROW) ?? undefined;
  setHovered(target.closest('.application:has(> .window-header)') ? undefined : hovered);
}

/** Follows the pointer and the highlight key. A token that goes from under the pointer sends no hover-out. */
export function init(): void {
  enabled.register();
  Hooks.on('hoverToken', (token, isHovered) => {
    if (isHovered || token === hovered) setHovered(isHovered ? token : undefined);
  });
  Hooks.on('highlightObjects', (active) => {
    highlighting = active;
    schedule();
  });
  Hooks.on('updateToken', (token, changed) => {
    const hasLeft = token.object === hovered && ('x' in changed || 'y' in changed);
    setHovered(hasLeft ? undefined : hovered);
  });
  Hooks.on('canvasPan', onPan);
  Hooks.on('canvasTearDown', clear);
  for (const hook of HOOKS) Hooks.on(hook, schedule);
  Hooks.on('renderTokenHUD', (hud, element) => void addHudButton(hud.object, element));
  game.keybindings.register(MODULE_ID, 'pinSummary', {
    name: 'OCF.Summary.KeepOpen',
    hint: 'OCF.Summary.KeepOpenHint',
    editable: [{ key: 'KeyP' }],
    onDown: () => keepOpen(),
  });
  document.documentElement.addEventListener('pointerleave', () => row && clear());
  // A double-click opens a sheet under the summary, and the pointer may not move again.
  for (const type of ['blur', 'dblclick']) window.addEventListener(type, clear);
  window.addEventListener('pointerover', onPointerOver, { capture: true, passive: true });
}

/**
 * Loads the code for summaries at the first input. That keeps it out of the start-up script, and it is still
 * there by the first hover.
 */
export function ready(): void {
  for (const type of ['pointermove', 'keydown'])
    window.addEventListener(type, () => void reporting(load), { once: true, capture: true });
}
