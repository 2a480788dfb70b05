import type { Change } from '../../../engine/index.ts';
import { isCharacter, messageOf, Refusal, reporting } from '../base/index.ts';
import { packsLoaded } from '../registry/index.ts';
import { stateOf, type CharacterState } from '../state/index.ts';
import { changeActor, countWritesOf, isOwnWrite } from '../writer/index.ts';
import { isWhole } from './checks.ts';
import { changedPart, type Data } from './edited-system.ts';

/** The character that an operation is on, unless the operation is the writer's own. */
export async function editedCharacter(actor: unknown, options: object): Promise<Actor.Stored | undefined> {
  if (isOwnWrite(options) || !isCharacter(actor)) return undefined;
  await packsLoaded();
  return actor;
}

/** Runs `read`, and turns an error, as from text that is not JSON, into a `Refusal`. */
export function decoded<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('OCF.Edits.Unreadable', { problem: messageOf(error) });
  }
}

/** Runs the checks of a `pre` step, and gives whether the write goes on. The user is told why it does not. */
export const allowing = async (step: () => Promise<unknown>): Promise<boolean> =>
  (await reporting(async () => (await step()) !== false)) ?? false;

/**
 * Runs an outside edit's changes through the engine. Returns true if the writer has made them, and false if Foundry is
 * to write the edit as usual. The latter is preferred where the changes come to just that one write, so that the caller
 * gets Foundry's usual result. With `isPartOfText`, as for `system.state.level`, the writer is always used: two such
 * edits at once would each overwrite the whole JSON text. `check` throws if the rest of the edit is invalid. A
 * read-only actor's edit is not checked at all, as it may be a repair.
 */
export async function reroute(
  actor: Actor.Stored,
  changesOf: (state: CharacterState) => Change[],
  check?: (state: CharacterState, changes: readonly Change[]) => void,
  isPartOfText = false,
): Promise<boolean> {
  const state = stateOf(actor);
  if (!state.ok) return false;
  const changes = decoded(() => changesOf(state));
  const writes = changes.length > 0 ? await countWritesOf(actor, changes) : 0;
  check?.(state, changes);
  const needsWriter = writes > (isPartOfText ? 0 : 1);
  if (needsWriter) await changeActor(actor, changes);
  return needsWriter;
}

/** Takes a key out of an update, with the forms of it that delete or replace. */
export function dropKey(changed: object, key: string): void {
  for (const prefix of ['', '-=', '==']) Reflect.deleteProperty(changed, prefix + key);
}

/**
 * Replaces the `system` in an update by `part`. An update with `recursive: false` gets the document's other keys too,
 * or it would wipe them.
 */
export function writeInstead(
  changed: object,
  options: object,
  document: Actor | Item | ActiveEffect,
  part: Data,
): void {
  const { system: now } = document.toObject() as { system: Data };
  const whole = () => foundry.utils.mergeObject(now, part, { inplace: false });
  dropKey(changed, 'system');
  Object.assign(changed, { system: isWhole(options) ? whole() : changedPart(now, part) });
}
