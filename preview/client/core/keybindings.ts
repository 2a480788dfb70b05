import { game } from './globals.ts';
import { strict } from './strict.ts';

const MODIFIER_KEYS = { CONTROL: 'Control', SHIFT: 'Shift', ALT: 'Alt' };
const MODIFIER_CODES: Record<string, RegExp> = { Control: /^(Control|Meta)/, Shift: /^Shift/, Alt: /^Alt/ };

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyContext {
  key: string;
  event: KeyboardEvent;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
  up: boolean;
  repeat: boolean;
}

interface Action {
  name: string;
  hint?: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  onDown?: (context: KeyContext) => unknown;
  onUp?: (context: KeyContext) => unknown;
}

const actions = new Map<string, Action>();
const downKeys = new Set<string>();
let listening = false;

const bindingsOf = (action?: Action) => [...(action?.uneditable ?? []), ...(action?.editable ?? [])];

/** Foundry's `game.keybindings`. */
export const keybindings = strict('game.keybindings', {
  actions,
  register(namespace: string, name: string, action: Action): void {
    if (listening) throw new Error('You cannot register a Keybinding after the init hook');
    actions.set(`${namespace}.${name}`, action);
  },
  get: (namespace: string, name: string) => bindingsOf(actions.get(`${namespace}.${name}`)),
});

/** Foundry's `game.keyboard`. */
export const keyboard = strict('game.keyboard', {
  downKeys,
  get hasFocus() {
    return (
      document.activeElement?.matches('input, select, textarea, [contenteditable], form button') ?? false
    );
  },
  isModifierActive: (modifier: string) => [...downKeys].some((code) => MODIFIER_CODES[modifier]?.test(code)),
});

/** The statics of Foundry's `KeyboardManager`. */
export const KeyboardManager = strict('KeyboardManager', { MODIFIER_KEYS });

function matches(action: Action, event: KeyboardEvent, up: boolean): boolean {
  if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) return false;
  const held = { Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey, Alt: event.altKey };
  const isFree = (modifier: string) =>
    action.reservedModifiers?.includes(modifier) || MODIFIER_CODES[modifier]?.test(event.code);
  return bindingsOf(action).some(
    ({ key, modifiers = [] }) =>
      key === event.code &&
      (up || Object.entries(held).every(([name, down]) => isFree(name) || down === modifiers.includes(name))),
  );
}

function onKey(event: KeyboardEvent, up: boolean): void {
  if (up) downKeys.delete(event.code);
  else downKeys.add(event.code);
  if (keyboard.hasFocus && !up && event.code !== 'Escape') return;
  const { code: key, shiftKey: isShift, altKey: isAlt, repeat } = event;
  const context = { key, event, isShift, isAlt, isControl: event.ctrlKey || event.metaKey, up, repeat };
  const consumed = [...actions.values()]
    .filter((action) => matches(action, event, up))
    .sort((a, b) => (a.precedence ?? 1) - (b.precedence ?? 1))
    .some((action) => (up ? action.onUp : action.onDown)?.(context));
  if (consumed) event.preventDefault();
}

/** Closes registration, and starts to run the actions. */
export function listenForKeys(): void {
  listening = true;
  addEventListener('keydown', (event) => onKey(event, false));
  addEventListener('keyup', (event) => onKey(event, true));
  addEventListener('blur', () => {
    for (const code of downKeys) onKey(new KeyboardEvent('keyup', { code }), true);
  });
}
