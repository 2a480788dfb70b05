import * as v from 'valibot';
import { getOwn, withoutKey, type Character, type Entry } from '../../../../engine/index.ts';
import { define, definitionShape, requireDefinition, USES_KEY } from '../../../core/homebrew/index.ts';
import { requireState } from '../../../core/state/index.ts';
import { defineRequest, existing, looksFor, uuidShape, type Draft } from '../../../core/writer/index.ts';
import { additionOf } from '../addition.ts';
import { usesOf } from './item.ts';

/** A file whose copies of an item have all their uses again, as they must once it has another number of them. */
function refilled(file: Character, item: string): Character {
  const refill = (entry: Entry) =>
    entry.item === item && entry.state ? { ...entry, state: withoutKey(entry.state, USES_KEY) } : entry;
  const { features, inventory } = file;
  return {
    ...file,
    ...(features && { features: features.map(refill) }),
    ...(inventory && { inventory: inventory.map(refill) }),
  };
}

/** Gives an item's documents its new name and icon. Those that are written anyway get them then. */
function draftLooks(draft: Draft, actor: Actor, item: string): void {
  const { stored } = requireState(actor);
  const file = draft.file(actor);
  const looks = looksFor(file);
  const written = new Set(draft.difference(actor).items.update.map(({ _id }) => _id));
  const copies = [...(file.features ?? []), ...(file.inventory ?? [])].flatMap((entry) => {
    const copy = stored.copies.find(({ id }) => id === entry.id);
    const document = copy && actor.items.get(copy.documentId);
    const { name } = looks.copy(entry);
    const isStale = entry.item === item && document && document.name !== name && !written.has(document.id);
    return isStale ? { _id: document.id, name } : [];
  });
  const effects = stored.applied.flatMap(({ id, documentId, system: { source } }) => {
    const { name, img } = looks.applied({ id, source });
    const document = actor.effects.get(documentId);
    return source === item && (document?._source.name !== name || document._source.img !== img)
      ? { _id: documentId, name, img }
      : [];
  });
  for (const [documentName, updates] of Object.entries({ Item: copies, ActiveEffect: effects }))
    if (updates.length > 0)
      draft.also({
        action: 'update',
        documentName,
        parent: actor,
        updates,
        ...(actor.pack && { pack: actor.pack }),
      });
}

/** Makes or replaces an item of an owned character's homebrew. With `adds`, the character gets a copy of it. */
export const requestHomebrew = defineRequest('homebrew', {
  payload: v.object({ actor: uuidShape, item: v.string(), definition: definitionShape, adds: v.boolean() }),
  parties: ({ actor }) => ({ targets: [actor] }),
  run({ actor: uuid, item, definition, adds }, draft) {
    const actor = existing(uuid);
    const state = requireState(actor);
    const homebrew = define(state.file.homebrew, definition);
    const known = requireDefinition(state, homebrew, item);
    if (usesOf(known.item) !== usesOf(getOwn(state.definitions.content, item)))
      draft.replace(actor, refilled(state.file, item));
    draft.change(actor, [
      { type: 'setHomebrew', homebrew },
      ...(adds ? additionOf(state, known.item, {}, known.text) : []),
    ]);
    draftLooks(draft, actor, item);
  },
});
