// Decides on which scenes auras are tracked. A linked actor may have tokens left behind on old maps, so it
// also decides which one scene each linked actor is on.

/** The IDs of the scenes that were viewed, active or changed since the page loaded. */
const visited = new Set<string | null>();

/** By actor ID: the scene that it was last seen to go to. */
const whereabouts = new Map<string, Scene>();

/** Notes that a scene is in play. With `isActivated`, all its linked actors are there from now on. */
export function noteScene(scene: Scene, isActivated = false): void {
  visited.add(scene.id);
  for (const { actorLink, actorId } of isActivated ? scene.tokens : []) {
    if (actorLink && actorId) whereabouts.set(actorId, scene);
  }
}

/**
 * Notes that a linked actor is on the scene where its token was placed or moved. That does not count if a GM
 * is only preparing another map while the actor is on the active one.
 */
export function noteMove({ parent: scene, actorLink, actorId }: TokenDocument, userId: string): void {
  if (!scene || !actorLink || !actorId) return;
  const isElsewhere =
    !scene.active && game.scenes.active?.tokens.some((token) => token.actorLink && token.actorId === actorId);
  if (!isElsewhere || !game.users.get(userId)?.isGM) whereabouts.set(actorId, scene);
}

/** The combatants of the fights that have begun, those of an active fight first. */
const fighters = () =>
  game.combats
    .filter(({ started }) => started)
    .sort((one, other) => Number(other.active) - Number(one.active))
    .flatMap(({ combatants }) => combatants.contents);

/** The scenes that are in play. The others are brought up to date when they come into it. */
export function scenesInPlay(): Scene[] {
  const fights = new Set(fighters().map(({ sceneId }) => sceneId));
  return game.scenes.filter(
    ({ id, active, isView }) => active || isView || visited.has(id) || fights.has(id),
  );
}

/** By actor ID, the one scene that each linked actor is on: that of its fight, of its last move, or the active one. */
export function scenesOfLinked(): Map<string, Scene> {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => actorLink));
  const fighting = fighters();
  const found = new Map<string, Scene>();
  for (const [actorId, own] of Map.groupBy(tokens, ({ actorId }) => actorId)) {
    if (!actorId) continue;
    const scenes = own.flatMap(({ parent }) => parent ?? []);
    const fight = fighting.find(
      (one) => one.actorId === actorId && scenes.some(({ id }) => id === one.sceneId),
    );
    const scene =
      scenes.find(({ id }) => id === fight?.sceneId) ??
      scenes.find((one) => one === whereabouts.get(actorId)) ??
      scenes.find(({ active }) => active) ??
      scenes.find(({ isView }) => isView) ??
      scenes.at(-1);
    if (!scene) continue;
    // Looking at another map later must not move it.
    whereabouts.set(actorId, scene);
    found.set(actorId, scene);
  }
  return found;
}
