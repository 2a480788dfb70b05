import * as v from 'valibot';
import { changeShape, fitsShape, getOwn, type ChangeOf, type Character } from '../../../engine/index.ts';
import { isSameText, withBothEdits } from './both-texts.ts';
import { existing, uuidShape } from './kinds.ts';
import { defineRequest } from './send.ts';

/** A change that gives one value. */
export type ValueChange = ChangeOf<'set' | 'setField' | 'setState'>;

const isValueChange = (given: unknown) =>
  fitsShape(changeShape, given) && ['set', 'setField', 'setState'].includes(given.type);

/** What a file has saved where a change would write. Nothing for a default, or for the state of a pick. */
function savedAt(file: Character, change: ValueChange): unknown {
  if (change.type === 'set') return getOwn(file.values, change.field);
  const isTarget = ({ id }: { id: string }) => id === change.entry;
  const copy = [...(file.features ?? []), ...(file.inventory ?? [])].find(isTarget);
  if (change.type === 'setField') return getOwn(copy?.fields, change.key);
  if (change.path) return undefined;
  const holder = change.grant ? getOwn(copy?.grants, change.grant) : (copy ?? file.applied?.find(isTarget));
  return getOwn(holder?.state, change.key);
}

/**
 * Saves a text that a user edited. `original` is the text that they started from, and `seen` is what their sheet shows
 * now, which is used if the file has no saved text. If someone else has saved another text meanwhile, both edits are
 * kept, and the result is true.
 */
export const saveText = defineRequest('text', {
  payload: v.object({
    actor: uuidShape,
    change: v.custom<ValueChange>(isValueChange, 'must give one value'),
    original: v.string(),
    seen: v.string(),
  }),
  parties: ({ actor }) => ({ targets: [actor] }),
  run({ actor: uuid, change, original, seen }, draft) {
    const actor = existing(uuid);
    const saved = String(savedAt(draft.file(actor), change) ?? seen);
    const typed = String(change.value);
    const collides = !isSameText(saved, original) && !isSameText(saved, typed);
    draft.change(actor, [{ ...change, value: collides ? withBothEdits(original, saved, typed) : typed }]);
    return collides;
  },
});
