import * as v from 'valibot';
import type { Character } from '../../../engine/index.ts';
import { carryOver } from '../mapping/carry-over.ts';
import { checkCharacterFile } from '../state/index.ts';
import { existing, uuidShape } from './kinds.ts';
import { defineRequest } from './send.ts';

/** A character file in a payload. */
export const fileShape = v.custom<Character>(
  (given) => !checkCharacterFile(given),
  'must be a character file',
);

/**
 * Changes owned actors from the file `before` to the file `after`, for what the engine's changes cannot write, such as
 * pins. A part that someone has changed since `before` stays as it is now.
 */
export const replaceFiles = defineRequest('replace', {
  payload: v.object({ files: v.array(v.object({ actor: uuidShape, before: fileShape, after: fileShape })) }),
  parties: ({ files }) => ({ targets: files.map(({ actor }) => actor) }),
  run({ files }, draft) {
    for (const { actor: uuid, before, after } of files) {
      const actor = existing(uuid);
      draft.replace(actor, carryOver(before, after, draft.file(actor)));
    }
  },
});
