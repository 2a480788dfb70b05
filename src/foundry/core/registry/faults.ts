// What the GM is told of packs that are not as they should be.
import { packReleaseShape, shapeProblems, type PackRelease, type Pin } from '../../../engine/index.ts';
import { isTolerated } from '../../../sources/shape-check.ts';
import { isCharacter, localize, notify } from '../base/index.ts';

/** Tells the GM, and nobody else. At `setup` Foundry may have no notifications yet. */
export function tellGM(level: 'warn' | 'error', text: () => string): void {
  if (!game.user.isGM) return;
  if (game.ready) notify(level, text());
  else Hooks.once('ready', () => notify(level, text()));
}

/** A problem of a release's shape, with its place: `release.rules.fields.hp.type must be …`. */
export const placed = ({ at, message }: ReturnType<typeof shapeProblems>[number]) =>
  `${['release', ...at].join('.')} ${message}`;

/** Whether any of the world's actors pins a pack. */
export function isInUse({ id, version }: Pin): boolean {
  return game.actors.contents.filter(isCharacter).some((actor) => {
    const { packs = [] } = actor._source.system as { packs?: Pin[] };
    return packs.some((pin) => pin.id === id && pin.version === version);
  });
}

/**
 * Where a release breaks the schema, if it does. The GM is told. This is for other modules' packs: imported ones were
 * checked then.
 */
export function faultIn(release: PackRelease): string | undefined {
  const problem = shapeProblems(packReleaseShape, release).find((found) => !isTolerated(found));
  if (!problem) return undefined;
  const { manifest } = release;
  const words = { pack: `${manifest.id} ${manifest.version}`, problem: placed(problem) };
  tellGM('warn', () => localize(isInUse(manifest) ? 'OCF.Packs.FaultyInUse' : 'OCF.Packs.Faulty', words));
  return words.problem;
}
