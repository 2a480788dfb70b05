import { computeSheet, isRecord, type Character, type EngineError } from '../../../engine/index.ts';
import { localize, messageOf, Refusal } from '../base/index.ts';
import { findDamage, FORMAT, placeOfDamage, toText, type ActorSource, type Keys } from '../mapping/index.ts';
import { gameFor } from '../registry/index.ts';
import {
  checkCharacterFile,
  describeDamage,
  sourceOf,
  stateOf,
  type CharacterState,
} from '../state/index.ts';
import { editedSystem, Misfit, type Data } from './edited-system.ts';
import { plainEdit } from './operators.ts';

/** The refusal of an outside edit. */
export const notMade = (reason: string) => new Refusal('OCF.Edits.NotMade', { reason });

/** Whether an update has `recursive: false`, and so replaces the objects in it instead of merging them. */
export const isWhole = (options: object) => 'recursive' in options && options.recursive === false;

/** An update as plain data. Throws a `Refusal` if JSON cannot hold it. */
export function readEdit(changed: object): Data {
  try {
    return plainEdit(changed);
  } catch (error) {
    throw new Refusal('OCF.Edits.Unreadable', { problem: messageOf(error) });
  }
}

/** A `system` after the `system` part of an edit, if it has one. Throws a `Refusal` for what cannot be stored. */
export function systemAfter(keys: Keys, before: unknown, part: unknown, { whole = false } = {}): Data {
  const held = isRecord(before) ? before : {};
  if (part === undefined) return held;
  try {
    return editedSystem(keys, held, part, whole);
  } catch (error) {
    throw error instanceof Misfit ? notMade(localize(`OCF.Edits.${error.kind}`, { key: error.key })) : error;
  }
}

/** Throws if documents have damage that they did not have before. Gives their file. */
export function checkUndamaged(after: ActorSource, before?: ActorSource): Data {
  const known = new Set(before && findDamage(before).damage.map(placeOfDamage));
  const { damage, file } = findDamage(after);
  const fresh = damage.find((one) => !known.has(placeOfDamage(one)));
  if (fresh) throw notMade(describeDamage(after, fresh));
  return file;
}

/**
 * Throws if an edit would damage an actor, or make one read-only that can be played. An import may bring a character
 * whose packs are still to be added.
 */
export function checkReadable(actor: Actor, after: ActorSource, isImport = false): Data {
  const file = checkUndamaged(after, sourceOf(actor));
  if (!stateOf(actor).ok) return file;
  const { format } = after.system as { format: number };
  if (format > FORMAT) throw notMade(localize('OCF.State.NewerFormat', { format, known: FORMAT }));
  const { packs } = file as Character;
  if (packs.length === 0) throw notMade(localize('OCF.Edits.NoGame'));
  const unreadable = checkCharacterFile({ id: actor.uuid, ...file });
  if (unreadable) throw notMade(unreadable.reason);
  const game = gameFor(packs);
  if (!game.ok && !isImport) throw notMade(game.reason);
  return file;
}

const nameOf = ({ code, data }: EngineError) => JSON.stringify([code, data]);

/**
 * Throws if an edit gives the sheet a new error, such as an unknown item. A value that is out of range is allowed,
 * since the edit may have moved its bound.
 */
export function checkComputes(state: CharacterState, edited: Data): void {
  // An unlinked token's file includes homebrew from its base actor, which its documents lack. Use that unless the edit
  // changes the homebrew.
  const { homebrew } = toText(edited.homebrew) === state.stored.system.homebrew ? state.file : edited;
  const file = { ...edited, homebrew, id: state.file.id } as Character;
  const { competing, links, appliers } = state.inputsWith(file);
  const known = new Set(state.sheet.errors.map(nameOf));
  const { errors } = computeSheet(state.ruleset, file, competing, links, appliers);
  const fresh = errors.find((error) => error.code !== 'out-of-range' && !known.has(nameOf(error)));
  if (fresh) throw notMade(state.text.error(fresh, { character: file }));
}
