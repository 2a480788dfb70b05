// Draws the auras of the viewed scene, each token's on a highlight layer of the grid, which lies under the tokens.
import { isCharacter, MODULE_ID } from '../../core/base/index.ts';
import { knownStateOf, sightOf } from '../../core/secrecy/index.ts';
import type { Body, Grid } from './geometry.ts';
import { likenessOf, mayProject } from './holders.ts';
import { outlineOf } from './outline.ts';
import type { Projection } from './plan.ts';
import { aurasOf, bodyOf, gridOf } from './tokens.ts';

type Area = Pick<Projection, 'reach' | 'affects'>;

const COLORS: Record<Area['affects'], number> = { allies: 0x5fc8ff, enemies: 0xff6b5a, all: 0xffd166 };
const LINE = { width: 3, alpha: 0.8 };
const FILL_ALPHA = 0.1;

interface Drawn {
  layer: foundry.canvas.containers.GridHighlight;
  body: Body;
  /** What was drawn around the body, as text. */
  areas: string;
}

const drawn = new Map<Token, Drawn>();

const layerName = ({ id }: Token) => `${MODULE_ID}.aura.${id}`;

/** The areas of a token's auras, less those of hidden entries. Auras that cover the same are drawn once. */
function areasOf({ document }: Token, grid: Grid): Area[] {
  const likeness = likenessOf(document);
  const actor: unknown = likeness && mayProject(likeness) && document.actor;
  const state = isCharacter(actor) ? knownStateOf(actor) : undefined;
  const auras = state?.ok ? aurasOf(state, grid) : [];
  return [
    ...new Map(auras.map(({ reach, affects }) => [`${reach} ${affects}`, { reach, affects }])).values(),
  ];
}

/** Moves a token's auras along while its move is animated, and shows them only while this user may know of them. */
function keepUp(token: Token): void {
  const { layer, body } = drawn.get(token) ?? {};
  if (!layer || !body) return;
  const { actor, document } = token;
  const sight = actor && sightOf(actor, document);
  layer.visible = token.isVisible && Boolean(sight?.token && sight.conditions);
  const { position } = layer;
  const shift = { x: document.x - body.x, y: document.y - body.y };
  if (position.x !== shift.x || position.y !== shift.y) position.set(shift.x, shift.y);
}

function erase(token: Token): void {
  if (drawn.delete(token)) canvas.interface?.grid.destroyHighlightLayer(layerName(token));
}

function draw(token: Token, grid: Grid): void {
  const areas = areasOf(token, grid);
  if (areas.length === 0) return erase(token);
  const body = bodyOf(token.document, grid);
  const last = drawn.get(token);
  const layer = last?.layer ?? canvas.interface?.grid.addHighlightLayer(layerName(token));
  if (layer && (last?.body !== body || last.areas !== JSON.stringify(areas))) {
    layer.clear();
    for (const { reach, affects } of areas) {
      layer.lineStyle(LINE.width, COLORS[affects], LINE.alpha);
      layer.beginFill(COLORS[affects], FILL_ALPHA);
      layer.drawPolygon(outlineOf(grid, body, reach).flatMap(({ x, y }) => [x, y]));
      layer.endFill();
    }
    drawn.set(token, { layer, body, areas: JSON.stringify(areas) });
  }
  keepUp(token);
}

/** Draws again the auras that have changed. If nothing has changed but that some tokens `moved`, only theirs can have. */
export function drawAuras(moved?: readonly TokenDocument[]): void {
  if (!canvas.ready || !canvas.scene) return;
  const grid = gridOf(canvas.scene);
  const tokens = moved?.flatMap(({ object }) => object ?? []) ?? canvas.tokens?.placeables ?? [];
  for (const token of tokens) draw(token, grid);
}

/** Follows what the canvas does with tokens between changes to their documents. */
export function watchCanvas(): void {
  Hooks.on('refreshToken', keepUp);
  Hooks.on('sightRefresh', () => [...drawn.keys()].forEach(keepUp));
  Hooks.on('destroyToken', erase);
  Hooks.on('canvasTearDown', () => [...drawn.keys()].forEach(erase));
}
