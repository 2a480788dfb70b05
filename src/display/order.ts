interface Prioritized {
  priority?: number;
}

/** Priority 0 comes first, and no priority after every other. The sort is stable, so ties stay as given. */
export function byPriority(a: Prioritized | undefined, b: Prioritized | undefined): number {
  const first = a?.priority ?? Infinity;
  const second = b?.priority ?? Infinity;
  return first === second ? 0 : first < second ? -1 : 1;
}

/**
 * Orders declared values by their hints. Those that a hint places tie in the order of the hints;
 * the others follow in the order of their declarations.
 */
export function inHintOrder<Hints extends Prioritized>(
  declared: readonly string[],
  hints: ReadonlyMap<string, Hints>,
  isPlaced: (hints: Hints) => boolean = ({ priority }) => priority !== undefined,
): string[] {
  const unplaced = new Set(declared);
  const placed = [...hints].filter(([id, own]) => isPlaced(own) && unplaced.delete(id));
  return [...placed.sort(([, a], [, b]) => byPriority(a, b)).map(([id]) => id), ...unplaced];
}

/**
 * The companions of some tiles, which have no tile of their own beside them. In a faulty pack a
 * companion may have companions itself; it then keeps its tile, so that no value is lost.
 */
export function companionsAmong(
  tiles: readonly string[],
  companionsOf: (id: string) => string[] | undefined,
): Set<string> {
  return new Set(
    tiles.flatMap((id) => companionsOf(id) ?? []).filter((id) => companionsOf(id) === undefined),
  );
}
