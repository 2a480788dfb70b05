import type { Character } from '../../../engine/index.ts';
import { hasOwnData, isCharacter } from '../base/index.ts';
import { readActor } from '../state/index.ts';

/** The files of a base actor and of its unlinked tokens with data of their own, at one moment. */
interface Moment {
  base: Character;
  tokens: Map<Actor.Stored, Character>;
}

/** A write to a base actor, with how things stood before it. */
export interface BaseChange extends Moment {
  after: Character;
}

/** A write that has not come back by then was vetoed or lost. */
const WRITE_MS = 30_000;
/** A batch fires a `pre` hook for each document. Within this time, the moment noted for the first is kept. */
const FRESH_MS = 20;

const moments = new WeakMap<Actor, { at: number; moment?: Moment }>();
const paused = new Set<Actor>();

/** The actors of a base actor's unlinked tokens, on all scenes. */
export function unlinkedActorsOf(
  base: Actor,
  isWanted: (token: TokenDocument) => boolean = () => true,
): Actor.Stored[] {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.filter((token) => token.actorId === base.id && !token.actorLink && isWanted(token)),
  );
  return tokens.map((token): unknown => token.actor).filter(isCharacter);
}

function momentOf(base: Actor): Moment | undefined {
  const tokens = unlinkedActorsOf(base, hasOwnData).flatMap((token) => {
    const reading = readActor(token);
    return reading.ok ? [[token, reading.file] as const] : [];
  });
  const reading = tokens.length > 0 ? readActor(base) : undefined;
  return reading?.ok ? { base: reading.file, tokens: new Map(tokens) } : undefined;
}

/** Notes how things stand, as this tab is about to write to a base actor. */
export function noteBefore(base: Actor): void {
  const at = performance.now();
  const known = moments.get(base);
  if (paused.has(base)) moments.delete(base);
  else if (!known || at - known.at > FRESH_MS) moments.set(base, { at, moment: momentOf(base) });
}

/**
 * The change to a base actor since this tab called `noteBefore`. Undefined if there is none, or no token has data of
 * its own.
 */
export function takeBefore(base: Actor): BaseChange | undefined {
  const { at = 0, moment } = moments.get(base) ?? {};
  if (!moment || performance.now() - at > WRITE_MS) return undefined;
  const reading = readActor(base);
  if (!reading.ok || reading.file === moment.base) return undefined;
  // Another write may be on its way already.
  moments.set(base, { at, moment: momentOf(base) });
  return { ...moment, after: reading.file };
}

/**
 * Runs work that changes a base actor and updates its tokens itself, such as an upgrade. The usual mending is off
 * meanwhile.
 */
export async function withoutFollowing<T>(base: Actor, work: () => Promise<T>): Promise<T> {
  paused.add(base);
  try {
    return await work();
  } finally {
    paused.delete(base);
  }
}
