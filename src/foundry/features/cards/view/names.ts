// What this user may call those who take part in a run, and the words of their games.
import type { CharacterContext, Text } from '../../../../text/index.ts';
import { actorAt, localize, tokenOf } from '../../../core/base/index.ts';
import { firstStill } from '../../../core/pictures/index.ts';
import { gameFor } from '../../../core/registry/index.ts';
import { knownStateOf, nameFor, sightOf } from '../../../core/secrecy/index.ts';
import type { RunRecord } from '../record.ts';
import { isKnownPart } from '../secrets.ts';

/** Whether this user may see an actor's numbers. Once it is deleted, only the GM may. */
export function knowsValuesOf(uuid: string): boolean {
  const actor = actorAt(uuid);
  return actor ? sightOf(actor).values : game.user.isGM;
}

/** What this user may call someone who takes part in a run, without the number that tells namesakes apart. */
export function plainNameIn({ cast }: RunRecord, uuid: string): string {
  const actor = actorAt(uuid);
  if (actor) return nameFor(actor);
  const member = cast.find((it) => it.uuid === uuid);
  return member && (member.told || game.user.isGM) ? member.name : localize('OCF.Secrecy.Someone');
}

/** Names those on a card, and `more` whom it was applied to later. Several of one name are numbered. */
export function namesIn(record: RunRecord, more: readonly string[] = []): (uuid: string) => string {
  const uuids = new Set([...record.cast.map(({ uuid }) => uuid), ...more]);
  const named = [...uuids]
    .filter((uuid) => uuid !== record.source && isKnownPart(uuid))
    .map((uuid) => ({ uuid, name: plainNameIn(record, uuid) }));
  return (uuid) => {
    const name = named.find((each) => each.uuid === uuid)?.name ?? plainNameIn(record, uuid);
    const alike = named.filter((each) => each.name === name);
    const number = alike.findIndex((each) => each.uuid === uuid) + 1;
    return alike.length > 1 && number > 0 ? localize('OCF.Rolling.Numbered', { name, number }) : name;
  };
}

/** What a card calls someone. */
export const nameIn = (record: RunRecord, uuid: string) => namesIn(record)(uuid);

/** A token's picture, which may be a disguise, for a user who may know its name. */
export function portraitOf(uuid: string | undefined): string | undefined {
  const actor = actorAt(uuid);
  const sight = actor && sightOf(actor);
  if (!actor || !sight?.name) return undefined;
  return firstStill([(tokenOf(actor) ?? actor.prototypeToken).texture.src, sight.sheet && actor.img]);
}

/** The text of a character's game, and what this user may know of its copies. */
export function wordingFor(
  uuid: string | undefined,
  fallback: Text,
): { text: Text; context: CharacterContext } {
  const actor = actorAt(uuid);
  const state = actor && knownStateOf(actor);
  if (!actor || !state?.ok) return { text: fallback, context: {} };
  return {
    text: state.text,
    context: knowsValuesOf(actor.uuid) ? { character: state.file, sheet: state.sheet } : {},
  };
}

/** A card's rules and text, with its source's homebrew in `definitions`. Nothing when its packs are not in the world. */
export function gameOfCard({ packs, source }: RunRecord) {
  const found = gameFor(packs);
  if (!found.ok) return undefined;
  const actor = actorAt(source);
  const state = actor && knownStateOf(actor);
  const { definitions, text } = state?.ok ? state : { definitions: found.ruleset, text: found.text };
  return { ruleset: found.ruleset, definitions, text };
}

/** What `gameOfCard` gives. */
export type CardGame = NonNullable<ReturnType<typeof gameOfCard>>;
