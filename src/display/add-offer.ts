import { type Sheet } from '../engine/index.ts';
import { type AddOffer } from './view.ts';

/** How to offer another copy of a qualified content type; nothing when it is never added as a copy. */
export function addOffer(sheet: Sheet, type: string): AddOffer | undefined {
  const limit = sheet.copyLimits?.find((limited) => limited.type === type);
  if (!limit) return { mode: 'add', held: [] };
  const { max, perItem = Infinity, count, entries } = limit;
  if (max === 0) return undefined;

  const counts = new Map<string, number>();
  for (const { item } of entries) counts.set(item, (counts.get(item) ?? 0) + 1);
  const held = [...counts].filter(([, copies]) => copies >= perItem).map(([item]) => item);
  if (max === undefined) return { mode: 'add', count, held };
  if (count < max) return { mode: 'add', count, max, held };
  const [replaced] = entries;
  return max === 1 && replaced
    ? { mode: 'replace', entry: replaced.entry, count, max, held }
    : { mode: 'disabled', count, max, held };
}
