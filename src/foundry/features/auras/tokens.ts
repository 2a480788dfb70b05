// Foundry's tokens and grids, as the plain data that auras are measured with.
import { sameJson, type Sheet } from '../../../engine/index.ts';
import { conventionsOf } from '../../core/conventions/index.ts';
import type { CharacterState } from '../../core/state/index.ts';
import type { Body, Grid } from './geometry.ts';
import type { Side } from './plan.ts';

/** An aura as a sheet lists it. */
export type ListedAura = Sheet['auras'][number];

/** What the installed v13 types lack of a token's stored place. */
type Place = Record<'x' | 'y' | 'width' | 'height' | 'elevation', number> & {
  shape: CONST.TOKEN_SHAPES;
  depth?: number;
};

const bodies = new WeakMap<TokenDocument, { place: unknown[]; body: Body }>();

/** A scene's own grid, which is there whether or not the scene is being viewed. */
export const gridOf = (scene: Scene) => scene.grid as unknown as Grid;

/**
 * A token's body, from its stored position. While a move is animated, the document's own `x` and `y` are
 * somewhere on the way.
 */
export function bodyOf(token: TokenDocument, grid: Grid): Body {
  const stored = token._source as unknown as Place;
  const { x, y, width, height, elevation, shape, depth = 1 } = stored;
  const place = [x, y, width, height, elevation, shape, depth, grid.type, grid.size, grid.distance];
  const known = bodies.get(token);
  if (known && sameJson(known.place, place)) return known.body;

  const { ELLIPSE_1, ELLIPSE_2 } = CONST.TOKEN_SHAPES;
  // A tall token has each of its spaces once for every layer.
  const offsets = grid.isGridless ? [] : token.getOccupiedGridSpaceOffsets(stored);
  const spaces = new Map(offsets.map(({ i, j }) => [`${i} ${j}`, { i, j }]));
  const body = {
    x,
    y,
    ...token.getSize({ width, height }),
    elevation,
    depth,
    isRound: shape === ELLIPSE_1 || shape === ELLIPSE_2,
    spaces: [...spaces.values()],
  };
  bodies.set(token, { place, body });
  return body;
}

/** Whether a token's disposition is kept from players. */
export const isSecret = ({ disposition }: TokenDocument) => disposition === CONST.TOKEN_DISPOSITIONS.SECRET;

/** A secret token counts as hostile. */
export function sideOf({ disposition }: TokenDocument): Side {
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  if (disposition === FRIENDLY) return 'friendly';
  return disposition === NEUTRAL ? 'neutral' : 'hostile';
}

/** A character's auras with their reach in the scene's units. One without a size has no place on a map. */
export function aurasOf({ sheet, ruleset }: CharacterState, grid: Grid): (ListedAura & { reach: number })[] {
  const unit = conventionsOf(ruleset).auraSizes === 'squares' ? grid.distance : 1;
  return sheet.auras.flatMap((aura) =>
    aura.size === undefined || aura.size < 0 ? [] : { ...aura, reach: aura.size * unit },
  );
}
