import { roundingOf, spacesWithin, type Body, type Grid, type Point } from './geometry.ts';

/** An aura that reaches more spaces than this is drawn as if there were no grid. */
const MOST_SPACES = 40;
const POINTS_PER_CORNER = 16;

const keyOf = ({ x, y }: Point) => `${Math.round(x + 0.01)} ${Math.round(y + 0.01)}`;

/**
 * The outline of some adjoining spaces. An edge between two of them occurs twice, in opposite directions, so
 * the outline is the edges that occur once.
 */
function rimOf(polygons: readonly Point[][]): Point[] {
  const edges = new Map<string, { from: Point; to: Point }>();
  for (const corners of polygons) {
    corners.forEach((from, at) => {
      const to = corners[at + 1] ?? corners[0] ?? from;
      if (!edges.delete(`${keyOf(to)} ${keyOf(from)}`))
        edges.set(`${keyOf(from)} ${keyOf(to)}`, { from, to });
    });
  }
  const following = new Map([...edges.values()].map(({ from, to }) => [keyOf(from), to]));
  const rim: Point[] = [];
  let corner = [...following.values()][0];
  while (corner && rim.length < following.size) {
    rim.push(corner);
    corner = following.get(keyOf(corner));
  }
  return rim;
}

function roundedBox(body: Body, margin: number): Point[] {
  const inset = roundingOf(body);
  const left = body.x + inset;
  const right = body.x + body.width - inset;
  const top = body.y + inset;
  const bottom = body.y + body.height - inset;
  const corners = [
    { x: right, y: bottom },
    { x: left, y: bottom },
    { x: left, y: top },
    { x: right, y: top },
  ];
  return corners.flatMap(({ x, y }, quarter) =>
    Array.from({ length: POINTS_PER_CORNER + 1 }, (_, step) => {
      const angle = ((quarter + step / POINTS_PER_CORNER) * Math.PI) / 2;
      return { x: x + (inset + margin) * Math.cos(angle), y: y + (inset + margin) * Math.sin(angle) };
    }),
  );
}

/** The corners of the area that an aura covers. `reach` is in the scene's units. */
export function outlineOf(grid: Grid, holder: Body, reach: number): Point[] {
  const spaces = reach / grid.distance;
  if (grid.isGridless || spaces > MOST_SPACES) return roundedBox(holder, spaces * grid.size);
  return rimOf(spacesWithin(grid, holder, reach).map((space) => grid.getVertices(space)));
}
