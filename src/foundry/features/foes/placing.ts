import { Refusal } from '../../core/base/index.ts';
import { freeSpot, type Point } from './spots.ts';

/** How long a new scene is given to appear. It never does for a user who has switched the canvas off. */
const DRAWING_MS = 5000;

/**
 * Creates an active scene, and waits until Foundry shows it: tokens are numbered by counting those of the
 * viewed scene.
 */
async function firstScene(): Promise<Scene> {
  const drawn = new Promise((resolve) => {
    Hooks.once('canvasReady', resolve);
    setTimeout(resolve, DRAWING_MS);
  });
  const scene = await Scene.implementation.create({
    name: game.world.title,
    active: true,
    tokenVision: false,
  });
  if (!scene) throw new Refusal('OCF.Writer.Vetoed');
  await drawn;
  return scene;
}

/** The viewed scene, else the first. A new world has none, and gets one. */
async function sceneToUse(): Promise<Scene> {
  if (canvas.scene) return canvas.scene;
  const [first] = game.scenes.contents;
  await first?.view();
  return first ?? firstScene();
}

/** The floor of the level that the user sees. Foundry would put a token on the scene's first. */
export function viewedFloor(scene: Scene): object {
  const level = (scene as SceneV14).levels.find(({ isView }) => isView);
  if (!level) return {};
  const { bottom } = level.elevation;
  return { level: level.id, elevation: Number.isFinite(bottom) ? bottom : 0 };
}

/** Puts tokens of an actor on the free spaces nearest to a point, which is by default the middle of the view. */
export async function placeTokens(actor: Actor, count = 1, point?: Point): Promise<void> {
  const pivot = canvas.ready ? canvas.stage?.pivot : undefined;
  const scene = await sceneToUse();
  const { x, y } = point ?? pivot ?? { x: (scene.width ?? 0) / 2, y: (scene.height ?? 0) / 2 };
  // One after the other, since Foundry numbers a token by those that are there already.
  for (let placed = 0; placed < count; placed++) {
    const token = await actor.getTokenDocument(viewedFloor(scene), { parent: scene });
    const data = { ...token.toObject(), ...freeSpot(scene, { x, y }, token.getSize()) };
    const created = await scene.createEmbeddedDocuments('Token', [data]);
    if (!created?.length) throw new Refusal('OCF.Writer.Vetoed');
  }
}
