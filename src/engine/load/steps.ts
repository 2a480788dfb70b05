import type { BranchArm, Step } from '../shapes/index.ts';

/** A step, wherever it is in its action. */
export interface PlacedStep {
  step: Step;
  /** The keys from the action to the step. */
  keys: (string | number)[];
  /** The role of the `each` branch that it is inside. */
  outerRole?: string;
  /** The role whose participants it runs for, by its own `each` or a branch's. */
  role?: string;
}

/** The role that a step's own `each` names. */
export function eachOf(step: Step): string | undefined {
  return 'each' in step ? step.each : undefined;
}

/** Every step of an action, those inside branches too, in written order. */
export function placedSteps(steps: readonly Step[]): PlacedStep[] {
  const placed: PlacedStep[] = [];
  function place(
    arm: Pick<BranchArm, 'steps'> | undefined,
    above: PlacedStep['keys'],
    outerRole?: string,
  ): void {
    arm?.steps?.forEach((step, index) => {
      const keys = [...above, 'steps', index];
      const role = eachOf(step) ?? outerRole;
      placed.push({ step, keys, outerRole, role });
      if (step.kind !== 'branch') return;
      step.cases.forEach((branchCase, position) => place(branchCase, [...keys, 'cases', position], role));
      place(step.else, [...keys, 'else'], role);
    });
  }
  place({ steps: [...steps] }, []);
  return placed;
}
