import { childrenOf, type Tree } from './tree.ts';
import type { Value } from './values.ts';

/**
 * The work that one call's formulas may do, counted in the elements of the lists and strings that they read
 * and the nodes that aggregates repeat. No bound on a single formula would do, since a pack has any number.
 */
export const MAX_WORK = 100_000_000;

/** Ends a call that has used up its work. It is no `FormulaError`, which would be cached as a formula's result. */
export class OutOfWork {
  readonly data = { limit: 'work', max: MAX_WORK };
}

let isMetered = false;
let spent = 0;

/** Runs a call with a full allowance, unless it is part of one that already has it. Throws `OutOfWork`. */
export function metered<T>(call: () => T): T {
  if (isMetered) return call();
  isMetered = true;
  spent = 0;
  try {
    return call();
  } finally {
    isMetered = false;
  }
}

/** Counts work against the allowance. */
export function spend(work: number): void {
  if (isMetered && (spent += work) > MAX_WORK) throw new OutOfWork();
}

/** A value that a formula has read. What it goes on to do with a list or a string is in step with the length. */
export function paidFor(value: Value): Value {
  if (typeof value === 'string' || Array.isArray(value)) spend(value.length);
  return value;
}

/** What evaluating a tree once may cost. */
export function costOf(tree: Tree): number {
  const own = tree.type === 'string' ? 1 + tree.value.length : 1;
  return childrenOf(tree).reduce((sum, child) => sum + costOf(child), own);
}
