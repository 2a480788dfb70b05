import { isRecord, sameJson } from '../../../engine/index.ts';
import { APPLIED_TYPE, CHARACTER_TYPE } from '../mapping/index.ts';
import { MODULE_ID } from './module.ts';

/** Whether a value is an Actor of our sub-type. */
export function isCharacter(value: unknown): value is Actor.Stored {
  return value instanceof foundry.documents.Actor && value.type === CHARACTER_TYPE;
}

/** A compendium's actor, if it has been loaded. `fromUuidSync` may give only an index entry for it. */
function loadedFromCompendium(uuid: string): unknown {
  const [, pack, id] = /^Compendium\.([^.]+\.[^.]+)\.Actor\.(\w+)$/.exec(uuid) ?? [];
  return pack && id ? game.packs.get(pack)?.get(id) : undefined;
}

/** The character with a UUID, if it still exists. An effect's `origin` may be relative to the effect. */
export function actorAt(uuid: string | null | undefined, relative?: ActiveEffect): Actor.Stored | undefined {
  try {
    const found: unknown = uuid && (loadedFromCompendium(uuid) ?? fromUuidSync(uuid, { relative }));
    return isCharacter(found) ? found : undefined;
  } catch {
    // Foundry throws on a malformed UUID, and on that of a synthetic actor whose token is linked now.
    return undefined;
  }
}

/** What an unlinked token stores where it differs from its base actor. */
export interface TokenDelta {
  system?: Record<string, unknown> | null;
  items?: readonly object[] | null;
  effects?: readonly object[] | null;
  flags?: object;
}

/** The characters in the world's list of actors. */
export const worldCharacters = (): Actor.Stored[] => game.actors.contents.filter(isCharacter);

/**
 * The world's characters, then those of the unlinked tokens of all scenes. Foundry builds a token's actor on first
 * use, which is slow, so one that has not been built is left out unless its stored data says that it `mayMatter`.
 */
export function allCharacters(
  mayMatter: (delta: TokenDelta, token: TokenDocument) => unknown,
): Actor.Stored[] {
  const isWanted = (token: TokenDocument) =>
    !(token as TokenDocumentV14).isLazyDelta || mayMatter((token._source.delta ?? {}) as TokenDelta, token);
  const unlinked = game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.filter((token) => !token.actorLink && isWanted(token)),
  );
  const actors: unknown[] = unlinked.map((token) => token.actor);
  return [...worldCharacters(), ...actors.filter(isCharacter)];
}

/** For `allCharacters`: whether a token has effects that it does not just inherit. */
export const hasOwnEffects = ({ effects }: TokenDelta) => Boolean(effects?.length);

/** Whether an unlinked token stores any character data of its own. Its actor is not built for that. */
export function hasOwnData(token: TokenDocument): boolean {
  const { system, items, effects } = (token._source.delta ?? {}) as TokenDelta;
  return [system, items, effects].some((part) => Object.keys(part ?? {}).length > 0);
}

/**
 * An unlinked actor's token, or a linked actor's token in the viewed scene. Of several, it prefers one that the user
 * can see.
 */
export function tokenOf(actor: Actor): TokenDocument | undefined {
  if (actor.token) return actor.token;
  const tokens = actor.getActiveTokens(true, true);
  return tokens.find((token) => token.object?.isVisible) ?? tokens[0];
}

/** The effects of our sub-type on an actor, without those that an unlinked token only inherits. */
export function ownAppliedEffects(actor: Actor): ActiveEffect[] {
  const base = actor.token?.baseActor;
  const isInherited = (effect: ActiveEffect) =>
    effect.id !== null && sameJson(base?.effects.get(effect.id)?._source.system, effect._source.system);
  return actor.effects.contents.filter((effect) => effect.type === APPLIED_TYPE && !isInherited(effect));
}

/** One of the module's flags in a document's data or in an update. Each holds JSON text, so that dots are safe. */
export function flagIn(data: object, key: string): string {
  const own: unknown = 'flags' in data && isRecord(data.flags) ? data.flags[MODULE_ID] : undefined;
  const text = isRecord(own) ? own[key] : undefined;
  return typeof text === 'string' ? text : '';
}

/**
 * Whether an update may have changed a key of `system`. Import Data replaces all of `system`, so there any key may
 * have.
 */
export function changesSystemKey(key: string, changed: { system?: unknown }, options: object): boolean {
  const isWhole = 'recursive' in options && options.recursive === false;
  return isWhole ? 'system' in changed : isRecord(changed.system) && key in changed.system;
}

/** Whether a user owns an actor. */
export const owns = (user: User, actor: Actor) => actor.testUserPermission(user, 'OWNER');

/** The characters of some tokens. Two tokens of one linked actor are one character. */
export const charactersOf = (tokens: Iterable<Token>) =>
  [...new Set<unknown>([...tokens].map(({ actor }) => actor))].filter(isCharacter);
