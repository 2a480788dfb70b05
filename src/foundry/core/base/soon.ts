/**
 * Returns a function that schedules `work`, once for any number of calls. Use it for hooks, of which one write fires
 * several. `defer` does the scheduling: by default, as soon as the present code has finished.
 */
export function onceSoon(work: () => void, defer: (run: () => void) => unknown = queueMicrotask): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    defer(() => {
      isDue = false;
      work();
    });
  };
}

/** Resolves at `ready`. Foundry draws the chat before that, while no token is on the map to tell names or sight by. */
export async function gameReady(): Promise<void> {
  if (!game.ready) await new Promise<void>((resolve) => Hooks.once('ready', resolve));
}
