import * as v from 'valibot';
import { Refusal } from '../../core/base/index.ts';
import type { Contribution } from '../../core/mapping/index.ts';
import { defineRequest, uuidsShape } from '../../core/writer/index.ts';
import { itemShape } from './words.ts';

const marked = ({ hidden: _, ...contribution }: Contribution, hidden: boolean): Contribution =>
  hidden ? { ...contribution, hidden } : contribution;

/**
 * Hides an item's applied entries from players, or shows them again; with `entry`, only that one. Returns the
 * number of entries.
 */
export const requestHiding = defineRequest('hide', {
  payload: v.object({
    targets: uuidsShape,
    item: itemShape,
    entry: v.optional(v.string()),
    hidden: v.boolean('must be true or false'),
  }),
  parties: ({ targets }) => ({ targets }),
  run({ item, entry, hidden }, draft, { sender, targets }) {
    if (!sender.isGM) throw new Refusal('OCF.Applying.OnlyGMHides');
    let count = 0;
    for (const target of targets) {
      const file = draft.file(target);
      const contributions = new Map(draft.contributions(target));
      for (const { id, source } of file.applied ?? []) {
        if (source !== item || (entry ?? id) !== id) continue;
        contributions.set(
          id,
          (contributions.get(id) ?? []).map((one) => marked(one, hidden)),
        );
        count++;
      }
      draft.replace(target, file, contributions);
    }
    return count;
  },
});
