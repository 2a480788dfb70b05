import type { ChangeOf } from '../shapes/index.ts';
import { Applied } from '../sheet/index.ts';
import type { Batch } from './batch.ts';
import { matchingPicks, namedPick } from './pick-state.ts';
import { aimedCopies, matchingApplied, type Match } from './queries.ts';
import { appliedState, changeState, copyState, type StateHolder } from './state.ts';

type StateChange = ChangeOf<'setState' | 'adjustState'>;

function aimedHolders(batch: Batch, change: StateChange): Match<StateHolder>[] {
  const { entry, applied, picks, path, option, key } = change;
  const given = change.type === 'setState' ? change.value : change.by;
  if (picks) return matchingPicks(batch, picks, key, given);
  if (path && option !== undefined) return [{ target: namedPick(batch, path, option, key), operand: given }];
  if (applied) {
    return matchingApplied(batch, applied, given).map((it) => ({
      ...it,
      target: appliedState(batch, it.target),
    }));
  }
  const named = entry === undefined ? undefined : batch.snapshot.holder(entry);
  if (named instanceof Applied) return [{ target: appliedState(batch, named), operand: given }];
  return aimedCopies(batch, change, given).map((it) => ({ ...it, target: copyState(batch, it.target) }));
}

/** Sets or adjusts a state key of the copies, applied entries or picks that a change is aimed at. */
export function setOrAdjustState(batch: Batch, change: StateChange): void {
  for (const { target, operand } of aimedHolders(batch, change)) changeState(batch, target, change, operand);
}
