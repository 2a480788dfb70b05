import { isRecord, SPEC_VERSION, type Pin } from '../../../engine/index.ts';
import { playableGames, packsLoaded } from '../registry/index.ts';
import { actorOfCharacter } from '../state/index.ts';

/** The data that starts a blank actor as a new character, if the world has only one game that it could play. */
function startOfGame(): { specVersion: string; packs: Pin[]; creating: true } | undefined {
  const [packs, another] = playableGames();
  return packs && !another ? { specVersion: SPEC_VERSION, packs, creating: true } : undefined;
}

/** Whether an actor is a duplicate of another: it has that one's character ID, and its tokens' side. */
const isDuplicate = ({ prototypeToken: token }: Actor, original?: Actor): original is Actor =>
  token.actorLink === original?.prototypeToken.actorLink &&
  token.disposition === original.prototypeToken.disposition;

/** Gives an actor that is about to be created an ID of its own, a game and token settings, where it lacks them. */
export async function completeNewActor(actor: Actor, given: object): Promise<void> {
  const [{ firstTokenData }] = await Promise.all([import('../tokens/index.ts'), packsLoaded()]);
  const { id, packs } = actor._source.system as { id: string; packs: Pin[] };
  const start = packs.length === 0 ? startOfGame() : undefined;
  const original = id && !actor.pack ? actorOfCharacter(id) : undefined;
  actor.updateSource({ system: { ...start, ...((!id || original) && { id: foundry.utils.randomID() }) } });

  const token = 'prototypeToken' in given && isRecord(given.prototypeToken) ? given.prototypeToken : {};
  if (!('name' in token && isDuplicate(actor, original))) actor.updateSource(firstTokenData(actor, token));
  else if (token.name === original.name) actor.updateSource({ prototypeToken: { name: actor.name } });
}
