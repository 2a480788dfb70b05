import { roundToSixPlaces } from '../../../formula/index.ts';
import type { ChangesStep } from '../../shapes/index.ts';
import { dataValue } from '../data.ts';
import { effectsOn } from '../effects.ts';
import type { RoutedChange } from '../output.ts';
import { propose } from '../propose.ts';
import type { RunningStep } from '../running-step.ts';

type Release = NonNullable<ChangesStep['release']>;

/** Merges adjusts that differ only in their amount into the first of them. */
function combined(released: readonly RoutedChange[]): RoutedChange[] {
  const firsts = new Map<string, { by: number }>();
  return released.filter(({ to, character, change }) => {
    if (change.type !== 'adjust') return true;
    const key = JSON.stringify([to, character, change.field, change.tags]);
    const first = firsts.get(key);
    if (first) first.by = roundToSixPlaces(first.by + change.by);
    else firsts.set(key, change);
    return !first;
  });
}

function release({ steps, where, combine }: Release, running: RunningStep): void {
  const { held } = running.frame;
  const context = running.context();
  const released = steps.flatMap((id) => {
    const changes = held.get(id) ?? [];
    const leaving = new Set(
      changes.filter(({ change }) =>
        context.with({ change: dataValue({ tags: [], ...change }) }).holds(where),
      ),
    );
    held.set(
      id,
      changes.filter((change) => !leaving.has(change)),
    );
    return [...leaving];
  });
  running.run.propose(combine ? combined(released) : released);
}

/** Proposes the changes that it releases, then its own, then those that content adds. */
export function runChanges(step: ChangesStep, running: RunningStep): void {
  const { changes, to } = step;
  if (step.release) release(step.release, running);
  propose({ changes, to, context: running.context() }, running);
  for (const { effect, activation: addedBy, context: contextNow } of effectsOn('steps', running)) {
    const context = contextNow();
    if (effect.op !== 'changes' || !context.holds(effect.when)) continue;
    propose({ to, ...effect.value, context, addedBy }, running);
  }
  running.setResult({});
}
