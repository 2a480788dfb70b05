// Warns a user who brings in an actor whose packs the world lacks, as from a compendium or with Import Data.
import { remembered, type Pin } from '../../../engine/index.ts';
import { changesSystemKey, isCharacter, localize, notify } from '../../core/base/index.ts';
import { gameFor, pinsLoaded } from '../../core/registry/index.ts';

const MOST_NAMES = 5;

const arrived = new Set<Actor>();

const pinsOf = (actor: Actor) => (actor._source.system as { packs: Pin[] }).packs;

/** An adventure brings many actors at once, so those that lack the same packs share a notification. */
async function report(): Promise<void> {
  await pinsLoaded([...arrived].flatMap(pinsOf));
  const namesByReason = new Map<string, string[]>();
  for (const actor of arrived) {
    const packs = pinsOf(actor);
    const found = packs.length > 0 ? gameFor(packs) : undefined;
    if (found?.ok === false) remembered(namesByReason, found.reason, () => []).push(actor.name);
  }
  arrived.clear();
  for (const [reason, all] of namesByReason) {
    const names = all.slice(0, MOST_NAMES).join(', ') + (all.length > MOST_NAMES ? ', …' : '');
    notify('warn', localize('OCF.PackList.Arrived', { names, reason }));
  }
}

function note(actor: Actor, userId: string): void {
  if (userId !== game.user.id || !isCharacter(actor)) return;
  if (arrived.size === 0) setTimeout(() => void report());
  arrived.add(actor);
}

/** A compendium or an adventure creates actors. Import Data updates one, as does an adventure that is imported again. */
export function watchArrivals(): void {
  Hooks.on('createActor', (actor, _options, userId) => note(actor, userId));
  Hooks.on('updateActor', (actor, changed, options, userId) => {
    if (changesSystemKey('packs', changed, options)) note(actor, userId);
  });
}
