import { FormulaError } from './errors.ts';

/** The spec's safety limits on formulas and dice. */
export const FORMULA_LIMITS = {
  maxExplosions: 100,
  maxRerolls: 100,
  maxDicePerItem: 1000,
  maxFormulaDepth: 64,
  maxFormulaLength: 4096,
} as const;

/**
 * Our own bound on a string, list or dice value that `+` builds. Fields can feed one another, so
 * without it thirty short formulas could double a value until memory runs out.
 */
const MAX_VALUE_LENGTH = 100_000;

/** The error for passing one of the formula limits. */
export function formulaLimitExceeded(limit: keyof typeof FORMULA_LIMITS): FormulaError {
  return new FormulaError('safety-limit-exceeded', { limit, max: FORMULA_LIMITS[limit] });
}

/** Refuses to build a string, list or dice value of absurd length. */
export function checkValueLength(length: number): void {
  if (length > MAX_VALUE_LENGTH) {
    throw new FormulaError('safety-limit-exceeded', { limit: 'maxValueLength', max: MAX_VALUE_LENGTH });
  }
}
