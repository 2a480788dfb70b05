/** The codes that parsing, checking, evaluating and rolling can end in. */
export const FORMULA_ERROR_CODES = [
  'formula-syntax',
  'unknown-name',
  'unknown-function',
  'wrong-arity',
  'type-mismatch',
  'division-by-zero',
  'overflow',
  'no-such-key',
  'index-out-of-range',
  'circular-formula',
  'invalid-face',
  // Reading a field gives that field's error, and one of its computed tags may be undeclared.
  'unknown-tag',
  'safety-limit-exceeded',
] as const;

export type FormulaErrorCode = (typeof FORMULA_ERROR_CODES)[number];

/**
 * Thrown by every stage of the formula language. Not an `Error`: a failed formula is an ordinary
 * outcome that becomes data, and a stack trace would cost more than the formula did.
 */
export class FormulaError {
  constructor(
    readonly code: FormulaErrorCode,
    readonly data: Record<string, unknown> = {},
  ) {}
}

/** The error for an operator, function or place that got a type it doesn't accept. */
export function typeMismatch(expected: string, actual: string): FormulaError {
  return new FormulaError('type-mismatch', { expected, actual });
}
