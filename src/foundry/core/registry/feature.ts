import { onEngineFault } from '../../../engine/index.ts';
import { logFailure } from '../base/index.ts';
import { fetchBundled, fetchDependencies } from './bundled.ts';
import { campaigns } from './campaign-setting.ts';
import { loadChecks, onWordsArrived } from './late-checks.ts';
import {
  announcePacks,
  onPacksChanged,
  setPackSource,
  type PackRegistration,
  type PackSource,
} from './registry.ts';
import { forgetGames } from './rulesets.ts';

/** How long the world waits for another module's pack. One that comes later is added then. */
const PATIENCE_MS = 10_000;

const hasHomebrew = ({ _source: { system } }: Actor) => 'homebrew' in system && Boolean(system.homebrew);

async function bundledPacks(): Promise<PackRegistration[]> {
  const [packs] = await Promise.all([fetchBundled(), game.actors.some(hasHomebrew) && loadChecks()]);
  return packs;
}

/**
 * Logs the engine's own exceptions, which it otherwise reports only as an error code, and loads the checks once an
 * actor has homebrew.
 */
export function init(): void {
  campaigns.register();
  onEngineFault((cause) => logFailure('The engine failed', cause));
  onPacksChanged(fetchDependencies);
  onWordsArrived(() => {
    forgetGames();
    announcePacks();
  });
  for (const hook of ['createActor', 'updateActor'] as const)
    Hooks.on(hook, (actor: Actor) => void (hasHomebrew(actor) && loadChecks()));
}

/** Starts loading the bundled packs, and asks other modules for theirs. Each of those is a source of its own. */
export function setup(): void {
  void setPackSource({ origin: 'bundled' }, bundledPacks());
  Hooks.callAll('ocf-sheets.registerPacks', (pack) => {
    const source: PackSource = { origin: 'module' };
    const arrival = Promise.allSettled([pack]).then(() => [pack]);
    const patience = new Promise<[]>((resolve) => setTimeout(resolve, PATIENCE_MS, []));
    const inTime = Promise.race([arrival, patience]);
    void setPackSource(source, inTime).then(async () => {
      if ((await inTime).length === 0) await setPackSource(source, await arrival);
    });
  });
}
