import type { PackRelease, Pin } from '../../../engine/index.ts';
import { isAddOn, shelfOf } from './add-ons.ts';
import { fittingSets, type Need } from './load-order.ts';

/** Loading a set of packs may take a second, so only the newest few are tried. */
const MOST_SETS = 12;

/**
 * The newest pack versions that meet a character's `own` needs and pass `loads`, with the campaign's add-ons in their
 * order. An add-on that cannot be fitted in is left out. Add-ons that only the character has come last.
 */
export function bestPins(
  releases: readonly PackRelease[],
  own: readonly Need[],
  addOns: readonly string[],
  loads: (pins: Pin[]) => boolean = () => true,
): Pin[] | undefined {
  const shelf = shelfOf(releases);
  const manifests = releases.map(({ manifest }) => manifest);
  const games = own.filter(([id]) => !isAddOn(shelf, id));

  function bestWith(ids: readonly string[]): Pin[] | undefined {
    const wanted = ids.length > 0 ? [...games, ...ids.map((id): Need => [id, '*']), ...own] : own;
    let tried = 0;
    for (const pins of fittingSets(manifests, wanted)) {
      if (loads(pins)) return pins;
      if (++tried === MOST_SETS) break;
    }
    return undefined;
  }

  const withAll = bestWith(addOns);
  if (withAll || addOns.length === 0) return withAll;
  const kept: string[] = [];
  for (const id of addOns) if (bestWith([...kept, id])) kept.push(id);
  return bestWith(kept);
}
