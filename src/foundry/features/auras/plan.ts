// Who is inside which aura, and what must be written for that. This takes plain data.
import type { Contribution } from '../../core/mapping/index.ts';
import { isWithin, type Body, type Grid } from './geometry.ts';

/** Whom a token fights for. */
export type Side = 'friendly' | 'neutral' | 'hostile';

/** A token, as auras see it. `who` identifies its character, so the tokens of one linked actor share it. */
export interface Figure {
  who: string;
  side: Side;
  body: Body;
}

/** One aura, around one token. */
export interface Projection {
  /** The `casting` of its contributions. It is the same around each of a linked actor's tokens. */
  casting: string;
  holder: Figure;
  /** In the scene's units. */
  reach: number;
  affects: 'all' | 'allies' | 'enemies';
  /** Whether players may not know of it. */
  hidden: boolean;
}

/** A neutral token is an ally of other neutral ones, and nobody's enemy. */
const AFFECTS: Record<Projection['affects'], (own: Side, other: Side) => boolean> = {
  all: () => true,
  allies: (own, other) => own === other,
  enemies: (own, other) => own !== other && own !== 'neutral' && other !== 'neutral',
};

/** The auras that a token is in. A holder is not in its own: a pack gives it an ordinary effect for that. */
export function aurasOver<Aura extends Projection>(
  grid: Grid,
  auras: readonly Aura[],
  figure: Figure,
): Aura[] {
  return auras.filter(
    ({ holder, reach, affects }) =>
      holder.who !== figure.who &&
      AFFECTS[affects](holder.side, figure.side) &&
      isWithin(grid, holder.body, reach, figure.body),
  );
}

/** How the contributions of auras to one character must change. */
export interface Plan<Aura> {
  enter: Aura[];
  /** The castings that end. */
  leave: string[];
  /** The castings that go from hidden to open, or the other way. */
  flip: string[];
}

/** Compares the auras that a character is in with its contributions. One that no aura made is never in the plan. */
export function planFor<Aura extends Pick<Projection, 'casting' | 'hidden'>>(
  auras: readonly Aura[],
  contributions: readonly Contribution[],
): Plan<Aura> | undefined {
  // If an aura reaches a character from both a hidden token and a visible one, the visible one counts.
  const openLast = auras.toSorted((one, other) => Number(other.hidden) - Number(one.hidden));
  const wanted = new Map(openLast.map((aura) => [aura.casting, aura]));
  const held = new Map(
    contributions.filter(({ aura }) => aura).map(({ casting, hidden }) => [casting, hidden === true]),
  );
  const plan = {
    enter: [...wanted.values()].filter(({ casting }) => !held.has(casting)),
    leave: [...held.keys()].filter((casting) => !wanted.has(casting)),
    flip: [...held.keys()].filter((casting) => wanted.get(casting)?.hidden === !held.get(casting)),
  };
  return Object.values(plan).some((list) => list.length > 0) ? plan : undefined;
}
