import { Refusal } from '../base/index.ts';

/** The viewed scene. A new world has none, and gets one. */
async function sceneInView(): Promise<Scene> {
  if (canvas.scene) return canvas.scene;
  const scene =
    game.scenes.contents[0] ?? (await Scene.implementation.create({ name: game.world.title, active: true }));
  if (!scene) throw new Refusal('OCF.Writer.Vetoed');
  await scene.view();
  return scene;
}

/** Puts a token of an actor on the first free square from the middle of the view. */
export async function placeToken(actor: Actor): Promise<void> {
  const scene = await sceneInView();
  const { size } = scene.grid;
  const middle = canvas.stage?.pivot ?? { x: 0, y: 0 };
  const place = { x: Math.floor(middle.x / size) * size, y: Math.floor(middle.y / size) * size };
  while (scene.tokens.some(({ x, y }) => x === place.x && y === place.y)) place.x += size;
  const token = await actor.getTokenDocument(place);
  await scene.createEmbeddedDocuments('Token', [token.toObject()]);
}
