import { logFailure, onceSoon } from '../base/index.ts';
import { stateOf, type ActorState } from './state.ts';

interface Watch {
  actor: Actor;
  listener: () => void;
  /** The state that the listener knows; none when it is to be called in any case. */
  known?: ActorState;
}

const watches = new Set<Watch>();
const worldListeners: (() => void)[] = [];

function flush(): void {
  for (const watch of watches) {
    try {
      const state = stateOf(watch.actor);
      if (state === watch.known) continue;
      watch.known = state;
      watch.listener();
    } catch (error) {
      logFailure(`A view of ${watch.actor.uuid} failed`, error);
    }
  }
}

const flushSoon = onceSoon(flush);

/**
 * Calls the watchers of each actor whose state has changed, once the present update is through. The watchers of actors
 * that pass `also` are called in any case: use it when something outside the state changes, such as the time left or
 * who may see what.
 */
export function announce(also?: (actor: Actor) => boolean): void {
  if (also) for (const listener of worldListeners) listener();
  if (also) for (const watch of watches) if (also(watch.actor)) watch.known = undefined;
  if (watches.size > 0) flushSoon();
}

/** Calls a function whenever what is shown of an actor may have changed, until the returned one is called. */
export function watchActor(actor: Actor, listener: () => void): () => void {
  const watch = { actor, listener, known: stateOf(actor) };
  watches.add(watch);
  return () => void watches.delete(watch);
}

/** Calls a function whenever something changes that views show but no state holds, such as who may see what. */
export function watchWorld(listener: () => void): void {
  worldListeners.push(listener);
}
