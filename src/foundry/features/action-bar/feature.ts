import {
  defineSetting,
  isCharacter,
  logFailure,
  MODULE_ID,
  onceSoon,
  Refusal,
  reporting,
} from '../../core/base/index.ts';
import { isRecord } from '../../../engine/index.ts';
import type { ActionBar } from './bar.ts';

const enabled = defineSetting<boolean>('actionBar', {
  scope: 'client',
  default: true,
  text: 'OCF.Bar.Enabled',
  onChange: () => schedule(),
});

let bar: ActionBar | undefined;
let loading: Promise<unknown> | undefined;

const hasBar = ({ actor }: Token) => enabled.get() && isCharacter(actor) && actor.isOwner;

/** The token that the bar is for: the only selected one. */
function selected(): Token | undefined {
  const [token, second] = (canvas.ready && canvas.tokens?.controlled) || [];
  return token && !second && hasBar(token) ? token : undefined;
}

function load(): void {
  loading ??= import('./bar.ts')
    .then(async ({ createBar }) => {
      bar = await createBar();
      schedule();
    })
    .catch((error: unknown) => {
      loading = undefined;
      logFailure('The action bar did not load', error);
    });
}

/** Selecting a token fires `controlToken` for the old one and the new one. The bar is drawn once, after both. */
const schedule = onceSoon(() => {
  const token = selected();
  if (bar) bar.show(token);
  else if (token) load();
});

/** The key may come straight after the first selection, while the bar's code is still on its way. */
function onKey(): boolean {
  if (bar || !selected()) return bar?.focus() ?? false;
  void loading?.then(() => {
    bar?.show(selected());
    bar?.focus();
  });
  return true;
}

/**
 * Takes a drop of one of our actions, and returns false to stop Foundry's own handling. The hook may fire on
 * a locked hotbar.
 */
function onHotbarDrop(hotbar: { locked: boolean }, data: unknown, slot: number | string): boolean {
  if (!isRecord(data) || !('ocfAction' in data)) return true;
  void reporting(async () => {
    if (hotbar.locked) throw new Refusal('OCF.Hotbar.Locked');
    await (await import('./dropping.ts')).addToHotbar(data.ocfAction, Number(slot));
  });
  return false;
}

/** Follows the selection, and takes the actions that are dropped on the hotbar. */
export function init(): void {
  enabled.register();
  const changes = ['controlToken', 'destroyToken', 'canvasReady', 'updateActor', 'updateToken'] as const;
  for (const hook of changes) Hooks.on(hook, schedule);
  Hooks.on('canvasTearDown', () => bar?.show(undefined));
  // Load the bar's code on hover, so that it is ready by the first click.
  Hooks.on('hoverToken', (token) => void (hasBar(token) && load()));
  Hooks.on('hotbarDrop', onHotbarDrop);
  game.keybindings.register(MODULE_ID, 'actionBar', {
    name: 'OCF.Bar.Key.Name',
    hint: 'OCF.Bar.Key.Hint',
    editable: [{ key: 'KeyV' }],
    onDown: onKey,
  });
}
