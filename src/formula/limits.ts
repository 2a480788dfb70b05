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
 * Our own bounds on the values that formulas build. Fields can feed one another, so without them
 * thirty short formulas could double a value until memory runs out.
 */
const VALUE_LIMITS = { maxValueLength: 100_000, maxDiceTerms: 1000 } as const;

const ALL_LIMITS = { ...FORMULA_LIMITS, ...VALUE_LIMITS };

/** The error for passing one of the limits. */
export function formulaLimitExceeded(limit: keyof typeof ALL_LIMITS): FormulaError {
  return new FormulaError('safety-limit-exceeded', { limit, max: ALL_LIMITS[limit] });
}

/** Refuses a string or list of absurd length. */
export function checkValueLength(length: number): void {
  if (length > VALUE_LIMITS.maxValueLength) throw formulaLimitExceeded('maxValueLength');
}

/** Refuses a dice value with an absurd number of terms. */
export function checkDiceTerms(count: number): void {
  if (count > VALUE_LIMITS.maxDiceTerms) throw formulaLimitExceeded('maxDiceTerms');
}
