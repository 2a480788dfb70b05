// Where a new token goes: the free space that is nearest to a point.

/** A place on a scene, in its pixels. */
export interface Point {
  x: number;
  y: number;
}

type Size = Record<'width' | 'height', number>;

/** How many spaces away a free one is looked for. */
const REACH = 12;

/** The boxes around neighbouring hexes overlap, by less than this share of a space. */
const SLACK = 0.4;

/** The middles of the spaces around a point, nearest first. A scene with no grid counts as squares from that point. */
function middlesAround({ grid }: Scene, point: Point): Point[] {
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);
  const origin = grid.isGridless ? undefined : grid.getOffset(point);
  const middleAt = (down: number, across: number) =>
    origin
      ? grid.getCenterPoint({ i: origin.i + down, j: origin.j + across })
      : { x: point.x + across * grid.size, y: point.y + down * grid.size };
  const first = middleAt(0, 0);
  const distance = ({ x, y }: Point) => Math.round(Math.hypot(x - first.x, y - first.y));
  return steps
    .flatMap((down) => steps.map((across) => middleAt(down, across)))
    .sort(
      (a, b) => distance(a) - distance(b) || Math.abs(a.y - first.y) - Math.abs(b.y - first.y) || b.x - a.x,
    );
}

/** The top left corner for a token of some size. Where all around is taken, it goes on the point itself. */
export function freeSpot(scene: Scene, point: Point, { width, height }: Size): Point {
  const { size, isHexagonal } = scene.grid;
  const slack = size * SLACK;
  // While a token is moving, only its `_source` says where it will stand.
  const taken = scene.tokens.map((token) => ({ x: token._source.x, y: token._source.y, ...token.getSize() }));
  const cornerOf = ({ x, y }: Point) => ({
    x: Math.round(x - (isHexagonal ? width : size) / 2),
    y: Math.round(y - (isHexagonal ? height : size) / 2),
  });
  const isFree = ({ x, y }: Point) =>
    Math.min(x, y) >= 0 &&
    !taken.some(
      (other) =>
        Math.min(x + width - other.x, other.x + other.width - x) > slack &&
        Math.min(y + height - other.y, other.y + other.height - y) > slack,
    );
  return middlesAround(scene, point).map(cornerOf).find(isFree) ?? cornerOf(point);
}
