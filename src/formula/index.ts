export { compareCodePoints } from './code-points.ts';
export { FORMULA_ERROR_CODES, FormulaError, type FormulaErrorCode } from './errors.ts';
export { FORMULA_LIMITS } from './limits.ts';
