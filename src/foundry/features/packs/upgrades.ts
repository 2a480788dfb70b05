import * as v from 'valibot';
import { sameJson, type Character, type Pin } from '../../../engine/index.ts';
import { allCharacters, flagIn } from '../../core/base/index.ts';
import { FORMAT } from '../../core/mapping/index.ts';
import { campaignOf, gameFor, gameIdOf, newestPins, pinKey } from '../../core/registry/index.ts';
import { checkCharacterFile, stateOf } from '../../core/state/index.ts';

const detailsShape = v.partial(
  v.object({ name: v.string(), img: v.string(), notes: v.string(), gmNotes: v.string() }),
);

/** The name, picture and notes that an import replaced. They are the actor's, and no part of its file. */
export type ReplacedDetails = v.InferOutput<typeof detailsShape>;

const backupShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.optional(v.pipe(v.number(), v.maxValue(FORMAT))),
    actor: v.string(),
    file: v.custom<Character>((file) => !checkCharacterFile(file)),
    details: v.optional(detailsShape),
  }),
);

function readBackup(actor: Actor) {
  const text = flagIn(actor._source, 'backup');
  const parsed = text ? v.safeParse(backupShape, text) : undefined;
  return parsed?.success && parsed.output.actor === actor.uuid ? parsed.output : undefined;
}

/**
 * A character's file from before its last upgrade, import or revert. An unlinked token does not inherit its actor's.
 */
export const backupOf = (actor: Actor): Character | undefined => readBackup(actor)?.file;

/** The name, picture and notes in an actor's backup. Only an import puts them there. */
export const replacedDetailsOf = (actor: Actor) => readBackup(actor)?.details;

/** A pin as the user reads it. */
export const named = ({ id, version }: Pin) => `${id} ${version}`;

/** The text of an actor's `backup` flag. */
export const backupText = (actor: Actor, file: Character, details?: ReplacedDetails) =>
  JSON.stringify({ format: FORMAT, actor: actor.uuid, file, details });

/** Whether two lists name the same versions in the same order. */
export const samePins = (some: readonly Pin[], others: readonly Pin[]) =>
  sameJson(some.map(pinKey), others.map(pinKey));

/**
 * The pins to upgrade to: the newest versions that load together, with `addOns` or else the campaign's. If nothing
 * newer loads, it gives the newest versions anyway, so that the upgrade fails and tells the user why.
 */
export function pinsAhead(packs: readonly Pin[], addOns = campaignOf(gameIdOf(packs))): Pin[] {
  const loading = newestPins(packs, addOns, (pins) => gameFor(pins).ok);
  return loading && !samePins(loading, packs) ? loading : (newestPins(packs, addOns) ?? [...packs]);
}

/**
 * Whether a character lacks a newer version, or an add-on of its campaign. False for an unlinked token that has its
 * actor's pins, since it is upgraded with that actor.
 */
export function isBehind(actor: Actor): boolean {
  const state = stateOf(actor);
  const base = actor.token?.baseActor?._source.system as { packs?: Pin[] } | undefined;
  if (!state.ok || sameJson(base?.packs, state.file.packs)) return false;
  const { packs } = state.file;
  return !samePins(newestPins(packs, campaignOf(gameIdOf(packs))) ?? packs, packs);
}

/** The characters that pin a pack, now or in their backup. An unlinked token counts only if its actor does not. */
export function usersOf({ id, version }: Pin): Actor[] {
  const hasIt = (pins: readonly Pin[] = []) => pins.some((pin) => pin.id === id && pin.version === version);
  const all = allCharacters((delta) => delta.system?.packs ?? flagIn(delta, 'backup')).filter(
    (actor) => hasIt((actor._source.system as { packs?: Pin[] }).packs) || hasIt(backupOf(actor)?.packs),
  );
  const actors = new Set(all.flatMap(({ isToken, id }) => (isToken ? [] : id)));
  return all.filter(({ token }) => !token?.actorId || !actors.has(token.actorId));
}
