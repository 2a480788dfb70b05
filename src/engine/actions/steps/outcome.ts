import { fail } from '../../errors.ts';
import type { LoadedAction, Ruleset } from '../../load/index.ts';
import { getOwn, mapValues } from '../../records.ts';
import type { OutcomeStep } from '../../shapes/index.ts';
import type { RunningStep } from '../running-step.ts';

/** Whether an action may finish with a result. One that declares no results takes any. */
export function allowsResult(
  ruleset: Ruleset,
  { results }: LoadedAction,
  result: string | undefined,
): boolean {
  if (results === undefined || result === undefined) return true;
  if (Array.isArray(results)) return results.includes(result);
  return getOwn(ruleset.rules.resultBands, results.bands)?.bands.some(({ id }) => id === result) ?? false;
}

/** Finishes the running action. */
export function runOutcome(step: OutcomeStep, running: RunningStep): void {
  const { frame, ruleset } = running;
  const context = running.context();
  const result = step.result === undefined ? undefined : context.string(step.result);
  if (!allowsResult(ruleset, frame.definition, result)) fail('undeclared-result', { result });
  frame.outcome = {
    ...(result !== undefined && { result }),
    ...(step.data && { data: mapValues(step.data, (formula) => context.value(formula)) }),
  };
}
