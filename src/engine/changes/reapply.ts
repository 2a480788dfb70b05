import { add, plainValue, type Value } from '../../formula/index.ts';
import { getOwn } from '../records.ts';
import type { Reapply } from '../shapes/index.ts';
import { Applied, averageOf } from '../sheet/index.ts';
import type { Batch } from './batch.ts';
import { isSameValue } from './defaults.ts';
import { appliedState, changeState } from './state.ts';

/** How the value that an entry has and the one applied to it again become one. */
const MERGES: Record<NonNullable<Reapply['state']>[string], (held: Value, given: Value) => Value> = {
  highest: (held, given) => (averageOf(given) > averageOf(held) ? given : held),
  lowest: (held, given) => (averageOf(given) < averageOf(held) ? given : held),
  add,
  replace: (_, given) => given,
};

function entryToMergeInto(batch: Batch, incoming: Applied, match: readonly string[]): Applied | undefined {
  for (const entry of batch.character.applied ?? []) {
    if (entry.source !== incoming.item.id || entry.active === false) continue;
    const held = new Applied(entry, incoming.content, batch.snapshot.reading);
    if (match.every((key) => isSameValue(getOwn(held.state, key), getOwn(incoming.state, key)))) return held;
  }
  return undefined;
}

/** Merges a new entry into one that the character has, if its content says so. Gives whether it did. */
export function reapply(batch: Batch, incoming: Applied): boolean {
  const rule = incoming.item.reapply ?? incoming.content.type?.reapply;
  const held = rule && entryToMergeInto(batch, incoming, rule.match ?? []);
  if (!held) return false;
  for (const [key, merge] of Object.entries(rule.state ?? {})) {
    const [had, given] = [getOwn(held.state, key), getOwn(incoming.state, key)];
    if (given === undefined) continue;
    const merged = had === undefined ? given : MERGES[merge](had, given);
    changeState(batch, appliedState(batch, held), { type: 'setState', key }, plainValue(merged));
  }
  batch.adjustments.push({ applied: [held.id] });
  return true;
}
