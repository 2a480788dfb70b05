import { addDice, Dice, negateDice, scaleDice } from './dice/value.ts';
import { FormulaError } from './errors.ts';
import { checkValueLength } from './limits.ts';
import { decimal, int, isInt } from './numbers.ts';
import { asDice, asInt, asList, asNumber, asString, boundedList, isList, type Value } from './values.ts';

/** The `+` of formulas: numbers, strings, lists or dice. */
export function add(a: Value, b: Value): Value {
  if (isInt(a) && isInt(b)) return int(a + b);
  if (typeof a === 'string') {
    const joined = a + asString(b);
    checkValueLength(joined.length);
    return joined;
  }
  if (a instanceof Dice || b instanceof Dice) return addDice(asDice(a), asDice(b));
  return isList(a) ? boundedList([...a, ...asList(b)]) : decimal(asNumber(a) + asNumber(b));
}

/** The `-` of formulas: numbers or dice. */
export function subtract(a: Value, b: Value): Value {
  if (isInt(a) && isInt(b)) return int(a - b);
  if (a instanceof Dice || b instanceof Dice) return addDice(asDice(a), negateDice(asDice(b)));
  return decimal(asNumber(a) - asNumber(b));
}

/** The `*` of formulas: numbers, or dice and an int. */
export function multiply(a: Value, b: Value): Value {
  if (isInt(a) && isInt(b)) return int(a * b);
  if (a instanceof Dice) return scaleDice(a, asInt(b));
  if (b instanceof Dice) return scaleDice(b, asInt(a));
  return decimal(asNumber(a) * asNumber(b));
}

/** The `/` of formulas, which always gives a decimal. */
export function divide(a: Value, b: Value): Value {
  return decimal(asNumber(a) / nonZero(asNumber(b)));
}

/** The `%` of formulas, with the sign of the dividend. */
export function remainder(a: Value, b: Value): Value {
  return int(asInt(a) % nonZero(asInt(b)));
}

/** The unary `-` of formulas. */
export function negate(value: Value): Value {
  if (isInt(value)) return 0 - value;
  return value instanceof Dice ? negateDice(value) : decimal(-asNumber(value));
}

/** The higher of two numbers: an int only when both are. */
export function higher(a: Value, b: Value): Value {
  if (isInt(a) && isInt(b)) return a > b ? a : b;
  return decimal(Math.max(asNumber(a), asNumber(b)));
}

/** The lower of two numbers: an int only when both are. */
export function lower(a: Value, b: Value): Value {
  if (isInt(a) && isInt(b)) return a < b ? a : b;
  return decimal(Math.min(asNumber(a), asNumber(b)));
}

function nonZero(divisor: number): number {
  if (divisor === 0) throw new FormulaError('division-by-zero');
  return divisor;
}
