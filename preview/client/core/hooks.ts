import { strict } from './strict.ts';

type Listener = (...args: never[]) => unknown;

interface Hooked {
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Hooked[]> = {};
let lastId = 0;

function on(hook: string, fn: Listener, { once = false } = {}): number {
  events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
  return lastId;
}

function off(hook: string, listener: number | Listener): void {
  events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
}

function onError(location: string, error: unknown, { notify = false }: { notify?: unknown } = {}): void {
  console.error(`${location}:`, error);
  if (location !== 'error') callAll('error', location, error, { notify });
}

/** Runs a module's code. As in Foundry, an error is logged and stops nothing. */
export function guarded<T>(location: string, run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    onError(location, error);
    return undefined;
  }
}

function invoke(hook: string, { id, fn, once }: Hooked, args: unknown[]): unknown {
  if (once) off(hook, id);
  return guarded(hook, () => Reflect.apply(fn, undefined, args));
}

function callAll(hook: string, ...args: unknown[]): true {
  for (const hooked of events[hook] ?? []) invoke(hook, hooked, args);
  return true;
}

/** Foundry's `Hooks`. Listeners are never awaited, so only a synchronous `false` stops `call`. */
export const Hooks = strict('Hooks', {
  events,
  on,
  once: (hook: string, fn: Listener) => on(hook, fn, { once: true }),
  off,
  call: (hook: string, ...args: unknown[]) =>
    (events[hook] ?? []).every((hooked) => invoke(hook, hooked, args) !== false),
  callAll,
  onError,
});
