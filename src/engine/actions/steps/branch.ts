import type { BranchArm, BranchStep } from '../../shapes/index.ts';
import type { RunningStep, RunSteps } from '../running-step.ts';

/** Every flag that any arm of a branch sets. */
export function flagsOf({ cases, else: otherwise }: BranchStep): string[] {
  return [...cases, otherwise].flatMap((arm) => Object.keys(arm?.flags ?? {}));
}

/** Sets the flags of the first arm that holds, and runs its steps. */
export function runBranch(step: BranchStep, running: RunningStep, runSteps: RunSteps): void {
  const context = running.context();
  const arm: BranchArm | undefined = step.cases.find(({ when }) => context.holds(when)) ?? step.else;
  running.setFlags(arm?.flags, () => running.context());
  running.setResult({});
  const { run, frame, turn, path } = running;
  runSteps(arm?.steps ?? [], { run, frame, turn, prefix: `${path}/` });
}
