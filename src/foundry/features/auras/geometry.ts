// How far an aura reaches. This takes plain data, and leaves the counting of diagonals and hexes to the grid.
import { remembered } from '../../../engine/index.ts';

/** A place on a scene, in pixels. */
export interface Point {
  x: number;
  y: number;
}

/** A square or a hex, by row and column. */
export interface Space {
  i: number;
  j: number;
}

/** What auras ask of a scene's grid. Foundry's grids have all of it. */
export interface Grid {
  type: number;
  isGridless: boolean;
  /** The size of a space in pixels. */
  size: number;
  /** The size of a space in the scene's units. */
  distance: number;
  /** `k` counts spaces upwards. */
  measurePath(waypoints: (Space & { k: number })[]): { distance: number };
  getAdjacentOffsets(space: Space): Space[];
  getVertices(space: Space): Point[];
}

/** The room that a token takes up. A token that moves gets a new body. */
export interface Body extends Point {
  /** In pixels, like `x` and `y`. */
  width: number;
  height: number;
  /** In the scene's units. */
  elevation: number;
  /** How tall it is, in spaces. */
  depth: number;
  /** Whether it is round. That matters only without a grid. */
  isRound: boolean;
  /** None without a grid. */
  spaces: readonly Space[];
}

/** Forgives the rounding in a distance such as 3 times 1.1. */
const SLACK = 1e-6;

const gap = (start: number, length: number, otherStart: number, otherLength: number) =>
  Math.max(0, otherStart - (start + length), start - (otherStart + otherLength));

/** The radius of a body's corners. A round token is measured as a point (or a line) with this margin all round. */
export const roundingOf = ({ isRound, width, height }: Body) => (isRound ? Math.min(width, height) / 2 : 0);

function freeDistance({ size, distance }: Grid, one: Body, other: Body): number {
  const own = roundingOf(one);
  const others = roundingOf(other);
  const across = gap(one.x + own, one.width - 2 * own, other.x + others, other.width - 2 * others);
  const down = gap(one.y + own, one.height - 2 * own, other.y + others, other.height - 2 * others);
  const level = (Math.max(0, Math.hypot(across, down) - own - others) * distance) / size;
  return Math.hypot(level, gap(one.elevation, one.depth * distance, other.elevation, other.depth * distance));
}

/** How many spaces it is from the top layer of the lower body to the bottom layer of the higher. */
function layersApart({ distance }: Grid, one: Body, other: Body): number {
  const bottom = ({ elevation }: Body) => Math.floor(elevation / distance + SLACK);
  const above = ({ depth }: Body) => Math.max(0, Math.ceil(depth) - 1);
  return gap(bottom(one), above(one), bottom(other), above(other));
}

function nearest(grid: Grid, from: readonly Space[], to: readonly Space[], layers: number): number {
  let least = Infinity;
  for (const start of from) {
    for (const end of to) {
      const { distance } = grid.measurePath([
        { ...start, k: 0 },
        { ...end, k: layers },
      ]);
      least = Math.min(least, distance);
    }
  }
  return least;
}

/**
 * The distances between pairs of bodies. Only a token that moves gets a new body, so only its pairs are
 * measured again.
 */
const measured = new WeakMap<Body, WeakMap<Body, number>>();

/**
 * Whether any part of a body is within `reach` of a holder's edge, in the scene's units. On a grid that is the distance
 * between their nearest spaces, so neighbours are one space apart. Without one, a body that only touches the rim is out.
 */
export function isWithin(grid: Grid, holder: Body, reach: number, body: Body): boolean {
  const across = gap(holder.x, holder.width, body.x, body.width);
  const down = gap(holder.y, holder.height, body.y, body.height);
  if (Math.max(across, down) > (reach / grid.distance + 1) * grid.size) return false;
  if (grid.isGridless) {
    const distance = freeDistance(grid, holder, body);
    return distance === 0 || distance < reach - SLACK;
  }
  const distances = remembered(measured, holder, () => new WeakMap<Body, number>());
  const measure = () => nearest(grid, holder.spaces, body.spaces, layersApart(grid, holder, body));
  return remembered(distances, body, measure) <= reach + SLACK;
}

/** The spaces that an aura covers at its holder's height, the holder's own included. */
export function spacesWithin(grid: Grid, holder: Body, reach: number): Space[] {
  const keyOf = ({ i, j }: Space) => `${i} ${j}`;
  const inside = [...holder.spaces];
  const seen = new Set(inside.map(keyOf));
  // The loop goes on to the spaces that it adds.
  for (const space of inside) {
    for (const next of grid.getAdjacentOffsets(space)) {
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      if (nearest(grid, holder.spaces, [next], 0) <= reach + SLACK) inside.push(next);
    }
  }
  return inside;
}
