// Finding offers needs a computed sheet, and none is computed when a world opens. So the browser remembers
// which characters had something in the tray, and only those are looked at.
import { defineSetting } from '../../core/base/index.ts';

const MOST_REMEMBERED = 100;

/** The ID of a world and the UUID of an actor, the latest last. */
export const inTray = defineSetting<[world: string, actor: string][]>('inTray', {
  scope: 'client',
  default: [],
});

/** The UUIDs of this world's actors that had something in the tray when it was last drawn. */
export const lastInTray = () =>
  inTray.get().flatMap(([world, actor]) => (world === game.world.id ? actor : []));

/** Notes which actors have something in the tray. */
export async function rememberInTray(actors: readonly string[]): Promise<void> {
  const kept = actors.slice(-MOST_REMEMBERED);
  if (kept.join() === lastInTray().join()) return;
  const elsewhere = inTray.get().filter(([world]) => world !== game.world.id);
  await inTray.set([...elsewhere, ...kept.map((actor): [string, string] => [game.world.id, actor])]);
}
