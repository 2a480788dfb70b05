import { type CompanionRole } from '../engine/index.ts';
import { type HintSite } from './hint-site.ts';

/** What the companion rules ask about a field or a state key. */
export interface Partner {
  id: string;
  /** Its declared types: items may each declare a state key their own way. */
  types: readonly string[];
  hidden: boolean;
  companions: readonly { id: string; as: CompanionRole }[];
}

const isNumeric = ({ types }: Partner) => types.every((type) => type === 'integer' || type === 'decimal');

/** Checks what a pack's hints do to a companion of tiles whose `with` a dependency wrote. */
export function checkAsCompanion(
  site: HintSite,
  { hidden, with: companions }: { hidden?: boolean; with?: unknown },
  id: string,
  tiles: readonly string[],
): void {
  for (const tile of tiles) {
    if (companions)
      site.at('/with').error(`"${id}" is a companion of "${tile}", so it can't have companions.`);
    if (hidden) site.at('/hidden').warn(`"${id}" is a companion of "${tile}", whose tile loses it.`);
  }
}

/** Checks a tile's `with`. `find` gives a companion, or nothing when the pack sees none of that name. */
export function checkCompanions(
  site: HintSite,
  tile: Partner,
  find: (id: string) => Partner | undefined,
): void {
  if (tile.hidden) site.error(`"${tile.id}" is hidden, so it can't have companions.`);
  tile.companions.forEach(({ id, as }, index) => {
    const at = site.at(`/${index}`);
    const companion = find(id);
    if (tile.companions.findIndex((other) => other.as === as) < index) {
      at.error(`"${tile.id}" has two companions in the role "${as}".`);
    }
    if (!companion) return at.error(`The companion "${id}" of "${tile.id}" is not declared.`);
    if (id === tile.id) return at.error(`"${id}" can't be its own companion.`);
    if (companion.hidden) at.error(`The companion "${id}" of "${tile.id}" is hidden.`);
    if (companion.companions.length > 0)
      at.error(`The companion "${id}" of "${tile.id}" has companions of its own.`);
    const other = [tile, companion].find((partner) => !isNumeric(partner));
    if (as !== 'detail' && other)
      at.error(`The companion role "${as}" needs numbers, but "${other.id}" is not numeric.`);
  });
}
