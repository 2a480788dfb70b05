// What Foundry knows of an actor and OCF does not: its name, art, side and notes. In a file they are an extension.
import * as v from 'valibot';
import type { Character } from '../../../engine/index.ts';
import { flagIn, MODULE_ID } from '../../core/base/index.ts';
import { settingsOfSide } from '../../core/tokens/index.ts';

/** Our key in a character file's `extensions`. */
export const DETAILS_KEY = 'ocf-sheets.actor';

const { FRIENDLY, NEUTRAL, HOSTILE, SECRET } = CONST.TOKEN_DISPOSITIONS;
const DISPOSITIONS = { friendly: FRIENDLY, neutral: NEUTRAL, hostile: HOSTILE, secret: SECRET };
const SIDES = Object.keys(DISPOSITIONS) as (keyof typeof DISPOSITIONS)[];

/** Foundry refuses to create an actor whose picture has any other file extension. */
const PICTURE = /\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$/i;
const INLINE_PICTURE = /^data:image\/(a?png|avif|bmp|gif|jpeg|svg\+xml|tiff|webp);base64,/;
const VIDEO = /\.(m4v|mp4|ogv|webm)(\?.*)?$/i;

/** The server saves a picture that is given as data to a file, and refuses the actor of a user who may not upload. */
const isPicture = (path: string) =>
  INLINE_PICTURE.test(path) ? game.user.can('FILES_UPLOAD') : PICTURE.test(path);

const partShapes = {
  name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
  img: v.pipe(v.string(), v.check(isPicture)),
  tokenImg: v.pipe(
    v.string(),
    v.check((path) => isPicture(path) || VIDEO.test(path)),
  ),
  side: v.picklist(SIDES),
  linked: v.boolean(),
  notes: v.string(),
  gmNotes: v.string(),
};

/** An actor's details, any of which a file may lack. */
export type Details = { [Key in keyof typeof partShapes]?: v.InferOutput<(typeof partShapes)[Key]> };

/** A character file with its actor's details. Only a GM's has the GM's notes. */
export function withDetails(file: Character, actor: Actor): Character {
  const { texture, disposition, actorLink } = actor.token ?? actor.prototypeToken;
  const details = {
    name: actor.name,
    img: actor.img,
    // A wildcard, as in `goblins/*.png`, is no picture without the token's setting for random images.
    tokenImg: texture.src?.includes('*') ? undefined : texture.src,
    side: SIDES.find((side) => DISPOSITIONS[side] === disposition),
    linked: actorLink,
    // Notes may have blocks that are marked as secret, which only an owner may read.
    notes: actor.isOwner ? flagIn(actor._source, 'notes') : undefined,
    gmNotes: game.user.isGM ? flagIn(actor._source, 'gmNotes') : undefined,
  };
  const given = Object.entries(details).filter(([, value]) => (value ?? '') !== '');
  return { ...file, extensions: { ...file.extensions, [DETAILS_KEY]: Object.fromEntries(given) } };
}

/** The details in a file, and the keys of those that cannot be used. Keys that a later release added are passed over. */
export function detailsIn({ extensions }: Character): { details: Details; unusable: string[] } {
  const given = new Map(Object.entries(Object(extensions?.[DETAILS_KEY]) as object));
  const parts = Object.entries(partShapes)
    .filter(([key]) => given.has(key))
    .map(([key, shape]) => ({ key, ...v.safeParse(shape, given.get(key)) }));
  return {
    details: Object.fromEntries(
      parts.flatMap(({ key, success, output }) => (success ? [[key, output]] : [])),
    ),
    unusable: parts.filter(({ success }) => !success).map(({ key }) => key),
  };
}

/** A file without its details. They are stored on the actor, since in the file its owners could read the GM's notes. */
export function withoutDetails(file: Character): Character {
  if (!file.extensions || !(DETAILS_KEY in file.extensions)) return file;
  const { extensions, ...rest } = file;
  const others = Object.entries(extensions).filter(([key]) => key !== DETAILS_KEY);
  return others.length > 0 ? { ...file, extensions: Object.fromEntries(others) } : rest;
}

/** The name, picture and notes that this user may write. The notes are HTML from anywhere, so they are cleaned. */
export function cleanedDetails({ name, img, notes, gmNotes }: Details): Details {
  const clean = (html?: string) => html && foundry.utils.cleanHTML(html);
  return { name, img, notes: clean(notes), gmNotes: game.user.isGM ? clean(gmNotes) : undefined };
}

/** The name, picture and notes, as data for creating an actor. */
export function actorDataOf(details: Details): object {
  const { name, img, notes, gmNotes } = cleanedDetails(details);
  const texts = Object.entries({ notes, gmNotes }).filter(([, html]) => html !== undefined);
  return {
    ...(name !== undefined && { name }),
    ...(img !== undefined && { img }),
    ...(texts.length > 0 && { flags: { [MODULE_ID]: Object.fromEntries(texts) } }),
  };
}

/** The settings for a new actor's tokens. What a player imports is a hero, whatever its file says. */
export function tokenDataOf({ side, linked }: Details): object {
  if (side === undefined || !game.user.isGM) return {};
  const isFriendly = side === 'friendly';
  return foundry.utils.expandObject({
    ...settingsOfSide((linked ?? isFriendly) ? 'hero' : 'foe'),
    disposition: DISPOSITIONS[side],
    'sight.enabled': isFriendly,
  });
}
