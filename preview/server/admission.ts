import type { Seed } from '../shared/index.ts';
import { newWorld } from './new-world.ts';
import type { WorldStore } from './world-store.ts';

/** A page that has connected. */
export interface Visitor {
  /** Whether it is the hidden page that fills a new world through the module's API. */
  isSeeder: boolean;
  welcome(seed?: Seed): void;
  askToSeed(): void;
  dismiss(): void;
  onSeeded(listener: () => void): void;
  onLeave(listener: () => void): void;
}

/** Lets pages in. In a new world they wait, while the first of them opens a seeder, so that none sees it half made. */
export function admitter(store: WorldStore, seed: Seed): (visitor: Visitor) => void {
  let waiting: Visitor[] = [];
  let seeder: Visitor | undefined;

  function startSeeding(visitor: Visitor): void {
    seeder?.dismiss();
    seeder = visitor;
    // An earlier seeder may have left part of its work.
    store.replace(newWorld(seed));
    visitor.welcome(seed);
    visitor.onSeeded(() => {
      const { unseeded, ...world } = store.world;
      store.replace(world);
      visitor.dismiss();
      for (const page of waiting.splice(0)) page.welcome();
    });
  }

  function wait(visitor: Visitor): void {
    if (waiting.push(visitor) === 1) visitor.askToSeed();
    visitor.onLeave(() => {
      const wasAsked = waiting[0] === visitor;
      waiting = waiting.filter((page) => page !== visitor);
      if (wasAsked) waiting[0]?.askToSeed();
    });
  }

  return (visitor) => {
    if (store.world.unseeded) return visitor.isSeeder ? startSeeding(visitor) : wait(visitor);
    return visitor.isSeeder ? visitor.dismiss() : visitor.welcome();
  };
}
