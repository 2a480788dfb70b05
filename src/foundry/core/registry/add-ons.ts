// Tells games from add-ons. OCF has only packs and their dependencies.
import gt from 'semver/functions/gt.js';
import type { PackRelease, Pin } from '../../../engine/index.ts';

/** The newest release of each pack, by its ID. */
export type Shelf = ReadonlyMap<string, PackRelease>;

/** The newest of each pack among some releases. */
export function shelfOf(releases: readonly PackRelease[]): Shelf {
  const shelf = new Map<string, PackRelease>();
  for (const release of releases) {
    const { id, version } = release.manifest;
    const other = shelf.get(id);
    if (!other || gt(version, other.manifest.version)) shelf.set(id, release);
  }
  return shelf;
}

/** The IDs of all that a pack depends on, directly or not. */
export function builtOn(shelf: Shelf, id: string): string[] {
  const found = new Set([id]);
  for (const each of found)
    for (const needed of Object.keys(shelf.get(each)?.manifest.dependencies ?? {})) found.add(needed);
  return [...found].slice(1);
}

/** Another module's release may have any shape. */
const makesCharacters = ({ rules }: Partial<PackRelease>) =>
  Boolean(rules?.creation?.length || rules?.display?.groups?.length);

/**
 * Whether a pack is an add-on: it depends on other packs. The exception is a game that is built on mere libraries,
 * which shows in that only it has creation starts or sheet groups.
 */
export function isAddOn(shelf: Shelf, id: string): boolean {
  const below = builtOn(shelf, id).map((needed) => shelf.get(needed));
  if (below.length === 0) return false;
  return !makesCharacters(shelf.get(id) ?? {}) || below.some((other) => !other || makesCharacters(other));
}

/** The pin of the game that some pins play. */
export function gameAmong(shelf: Shelf, pins: readonly Pin[]): Pin | undefined {
  const games = pins.filter(({ id }) => !isAddOn(shelf, id));
  const underneath = games.flatMap(({ id }) => builtOn(shelf, id));
  return games.find(({ id }) => !underneath.includes(id)) ?? pins[0];
}

/** The IDs of the add-ons that fit a game: those that depend on it, or only on packs that it depends on too. */
export function addOnsFor(shelf: Shelf, game: string): string[] {
  const underneath = builtOn(shelf, game);
  return [...shelf.keys()].filter((id) => {
    const below = builtOn(shelf, id);
    const fits = below.includes(game) || below.every((needed) => underneath.includes(needed));
    return fits && isAddOn(shelf, id) && !underneath.includes(id);
  });
}
