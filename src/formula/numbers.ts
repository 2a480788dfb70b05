import { FormulaError } from './errors.ts';

/**
 * A decimal whose value is whole, such as `6 / 2`. Every other number is a plain JavaScript number:
 * an int when whole, else a decimal. So JSON data needs no conversion, and arithmetic rarely allocates.
 */
export class WholeDecimal {
  constructor(readonly value: number) {}
}

/** An int or a decimal. */
export type Numeric = number | WholeDecimal;

const SHARED_RANGE = 256;
const sharedDecimals = Array.from({ length: 2 * SHARED_RANGE }, (_, i) => new WholeDecimal(i - SHARED_RANGE));

/** Rounds to six places on the double's exact value, ties away from zero. Never gives −0. */
export function roundToSixPlaces(value: number): number {
  const scaled = value * 1e6;
  const nearest = Math.round(scaled);
  // Scaling is inexact, so it decides only when far from a tie. `toFixed` works on the exact value.
  if (Math.abs(scaled - nearest) < 0.49 && Math.abs(scaled) < 1e13) return nearest / 1e6 + 0;
  return Number(value.toFixed(6)) + 0;
}

/** Rounds to a whole number, halves away from zero. */
export function roundHalfAway(value: number): number {
  return value < 0 ? 0 - Math.round(-value) : Math.round(value);
}

/** The decimal for a result: rounded to six places, or `overflow`. */
export function decimal(value: number): Numeric {
  if (!Number.isFinite(value)) throw new FormulaError('overflow');
  const rounded = roundToSixPlaces(value);
  if (!Number.isInteger(rounded)) return rounded;
  return (
    (Math.abs(rounded) < SHARED_RANGE && sharedDecimals[rounded + SHARED_RANGE]) || new WholeDecimal(rounded)
  );
}

/** The int for a whole result: never −0, or `overflow`. */
export function int(value: number): number {
  if (!Number.isSafeInteger(value)) throw new FormulaError('overflow');
  return value + 0;
}

/** A whole number. The brand keeps a failed `isInt` from ruling out `number`. */
type Int = number & { readonly brand: 'int' };

/** Whether a value is an int. */
export function isInt(value: unknown): value is Int {
  return Number.isInteger(value);
}

/** Whether a value is an int or a decimal. */
export function isNumeric(value: unknown): value is Numeric {
  return typeof value === 'number' || value instanceof WholeDecimal;
}
