import { canvas, game } from '../core/globals.ts';
import { Hooks } from '../core/hooks.ts';
import { required } from '../core/html.ts';
import { strict } from '../core/strict.ts';
import type { Document } from '../documents/document.ts';
import { replica, type Written } from '../documents/replica.ts';
import type { Scene } from '../documents/scene.ts';
import { GRID_TYPES } from './grid.ts';
import { GridLayer } from './grid-layer.ts';
import { listenToPointer } from './pointer.ts';
import { TokenLayer } from './token-layer.ts';

/** A place on the scene or on the screen. */
export interface Point {
  x: number;
  y: number;
}

const SCALES = { min: 0.2, max: 3 };
/** Room around the tokens when a scene is first shown, in its own pixels. */
const MARGIN = 250;

/** The scene's point that is at the middle of the screen, and the zoom. */
const stage = { pivot: { x: 0, y: 0 }, scale: { x: 1, y: 1 } };

function clientCoordinatesFromCanvas({ x, y }: Point): Point {
  const { pivot, scale } = stage;
  return { x: (x - pivot.x) * scale.x + innerWidth / 2, y: (y - pivot.y) * scale.y + innerHeight / 2 };
}

function canvasCoordinatesFromClient({ x, y }: Point): Point {
  const { pivot, scale } = stage;
  return { x: (x - innerWidth / 2) / scale.x + pivot.x, y: (y - innerHeight / 2) / scale.y + pivot.y };
}

function pan({ x = stage.pivot.x, y = stage.pivot.y, scale: wanted = stage.scale.x } = {}): void {
  const scale = Math.min(Math.max(wanted, SCALES.min), SCALES.max);
  Object.assign(stage, { pivot: { x, y }, scale: { x: scale, y: scale } });
  const origin = clientCoordinatesFromCanvas({ x: 0, y: 0 });
  required('#stage').style.transform = `translate(${origin.x}px, ${origin.y}px) scale(${scale})`;
  canvas.tokens.hud._follow();
  Hooks.callAll('canvasPan', canvas, { x, y, scale });
}

/** Fits the tokens into the part of the screen that the sidebar leaves. */
function frame(scene: Scene): void {
  const centers = canvas.tokens.placeables.map(({ center }) => center);
  const points = centers.length > 0 ? centers : [{ x: scene.width / 2, y: scene.height / 2 }];
  const span = (axis: 'x' | 'y') => {
    const values = points.map((point) => point[axis]);
    const low = Math.min(...values);
    const high = Math.max(...values);
    return { middle: (low + high) / 2, size: high - low + 2 * MARGIN };
  };
  const across = span('x');
  const down = span('y');
  const covered = required('#sidebar').offsetWidth;
  const scale = Math.max(
    Math.min((innerWidth - covered) / across.size, innerHeight / down.size, 1),
    SCALES.min,
  );
  pan({ x: across.middle + covered / 2 / scale, y: down.middle, scale });
}

function draw(scene: Scene | null): void {
  if (canvas.ready) Hooks.callAll('canvasTearDown', canvas);
  canvas.ready = false;
  canvas.tokens._draw(null);
  canvas.scene = scene;
  required('#stage').hidden = !scene;
  if (!scene) return;
  canvas.grid = scene.grid;
  Hooks.callAll('canvasInit', canvas);
  const { style } = required('#stage');
  for (const [name, size] of Object.entries({
    width: scene.width,
    height: scene.height,
    '--grid': scene.grid.type === GRID_TYPES.SQUARE ? scene.grid.size : 0,
  })) {
    style.setProperty(name, `${size}px`);
  }
  required('#scene-name').textContent = scene.name;
  canvas.tokens._draw(scene);
  frame(scene);
  canvas.ready = true;
  Hooks.callAll('canvasReady', canvas);
}

function redraw({ documentName, documents, parent }: Written): void {
  if (documentName === 'Scene') {
    const activated = game.scenes.find((scene) => scene.active && documents.includes(scene));
    if (activated || documents.some((scene) => scene === canvas.scene))
      draw(activated ?? game.scenes.get(canvas.scene?.id) ?? game.scenes.active);
    return;
  }
  const touched = new Set<Document | null>(documents);
  for (let holder = parent; holder; holder = holder.parent) touched.add(holder);
  const isCombat = documentName.startsWith('Combat');
  canvas.tokens._draw(
    canvas.scene,
    (token) => isCombat || touched.has(token) || touched.has(token.baseActor),
  );
}

function members() {
  const tokens = new TokenLayer();
  return {
    ready: false,
    app: strict('canvas.app', { view: required('#board') }),
    scene: null as Scene | null,
    grid: { size: 100 },
    interface: strict('canvas.interface', { grid: new GridLayer() }),
    stage: strict('canvas.stage', stage),
    tokens,
    activeLayer: tokens,
    hud: strict('canvas.hud', { token: tokens.hud }),
    clientCoordinatesFromCanvas,
    canvasCoordinatesFromClient,
    pan,
    animatePan: async (view: Partial<Point & { scale: number }>) => pan(view),
    draw,
  };
}

/** Foundry's `canvas`. Here it is made of elements, so that tests and tools can find the tokens. */
export type Canvas = ReturnType<typeof members>;

/** Shows the active scene, and keeps it up to date. */
export function startCanvas(): void {
  Object.assign(canvas, members());
  listenToPointer(required('#board'));
  replica.watchers.add(redraw);
  addEventListener('resize', () => pan());
  game.socket.on('userActivity', (ids, senderId) => {
    const user = game.users.get(senderId);
    if (user && !user.isSelf && Array.isArray(ids)) canvas.tokens._showTargets(user, ids);
  });
  draw(game.scenes.active);
}
