// What the Item of a copy and the effect of an applied entry have in common.
import { isRecord, withoutKey, type Change } from '../../../engine/index.ts';
import { fromText, toText, type ActorSource, type EmbeddedSource, type Keys } from '../mapping/index.ts';
import { sourceOf, type CharacterState } from '../state/index.ts';
import { checkComputes, checkReadable, isWhole, readEdit, systemAfter } from './checks.ts';
import { changedPart, type Data } from './edited-system.ts';
import { isBranch } from './operators.ts';
import { allowing, editedCharacter, reroute, writeInstead } from './reroute.ts';

/** How the updates of one kind of embedded document are read. */
export interface EntryKind {
  keys: Keys;
  /** The keys of `system` whose edits are turned into the engine's changes. */
  routed: readonly string[];
  /** The changes that match an edit of `system`. It may add to that edit, or throw a `Refusal`. */
  changesOf(state: CharacterState, edit: Data): Change[];
}

/**
 * A new document's `system`, read from its creation data. In the document itself, Foundry has turned any object into
 * text.
 */
export const givenSystem = (keys: Keys, document: Item | ActiveEffect, data: object): Data =>
  systemAfter(keys, document._source.system, readEdit(data).system ?? {}, { whole: true });

function withSystem(source: ActorSource, id: string | null, system: Data): ActorSource {
  const edited = (documents: readonly EmbeddedSource[]) =>
    documents.map((one) => (one._id === id ? { ...one, system } : one));
  return { ...source, items: edited(source.items), effects: edited(source.effects) };
}

function stateIn(text: unknown): Data {
  const state = fromText(String(text));
  return isRecord(state) ? state : {};
}

/**
 * The update that removes from a state the keys that an edit left out. The engine has no change for that, so Foundry
 * writes it after the writer has made the rest.
 */
function stateRemovals(document: Item | ActiveEffect, before: unknown, after: unknown): Data {
  const gone = Object.keys(stateIn(before)).filter((key) => !Object.hasOwn(stateIn(after), key));
  const now = stateIn((document._source.system as Data).state);
  return gone.length > 0 ? { state: toText(gone.reduce(withoutKey, now)) } : {};
}

/** Turns an outside update of an embedded document into changes and stored text. False vetoes the update. */
export const beforeEntryUpdate = (
  document: Item | ActiveEffect,
  changed: object,
  options: object,
  kind: EntryKind,
) =>
  allowing(async () => {
    const actor = await editedCharacter(document.parent, options);
    const { type = document.type, system: part } = readEdit(changed);
    // A document that changes to another type is no longer ours, so its update is left alone.
    if (type !== document.type) return;
    const before = document._source.system as Data;
    const after = systemAfter(kind.keys, before, part, { whole: isWhole(options) });
    const oldState = before.state;
    let edit = changedPart(before, after);
    if (actor) {
      const file = checkReadable(actor, withSystem(sourceOf(actor), document.id, after));
      const keys = Object.keys(edit);
      const isWritten = await reroute(
        actor,
        (state) => kind.changesOf(state, edit),
        (state, changes) => {
          const isAllRouted = changes.length > 0 && keys.every((key) => kind.routed.includes(key));
          if (keys.length > 0 && !isAllRouted) checkComputes(state, file);
        },
        isBranch(part) && kind.routed.some((key) => isBranch(part[key])),
      );
      if (isWritten) {
        edit = { ...kind.routed.reduce(withoutKey, edit), ...stateRemovals(document, oldState, after.state) };
        Reflect.deleteProperty(changed, 'disabled');
      }
    }
    if (part !== undefined) writeInstead(changed, options, document, edit);
  });

/** Turns the deletion of an embedded document into changes. False vetoes the deletion. */
export const beforeEntryDelete = (
  document: Item | ActiveEffect,
  options: object,
  changesOf: (state: CharacterState) => Change[],
) =>
  allowing(async () => {
    const actor = await editedCharacter(document.parent, options);
    return !actor || !(await reroute(actor, changesOf));
  });
