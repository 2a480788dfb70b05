import { compareCodePoints } from './code-points.ts';
import { Dice } from './dice/value.ts';
import { typeMismatch } from './errors.ts';
import { checkValueLength } from './limits.ts';
import { decimal, isInt, isNumeric, WholeDecimal, type Numeric } from './numbers.ts';

/** Data under a context root. A key holding `undefined` is absent; getters make keys lazy. */
export interface ValueRecord {
  readonly [key: string]: Value | undefined;
}

/** What a formula reads and gives. Any JSON value is one as it stands. */
export type Value = Numeric | boolean | string | null | Dice | readonly Value[] | ValueRecord;

export type ValueKind = 'int' | 'decimal' | 'bool' | 'string' | 'null' | 'dice' | 'list' | 'map';

/** Whether a value is a list. */
export function isList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}

/** Whether a value has keys to select. */
export function isValueRecord(value: Value | undefined): value is ValueRecord {
  if (typeof value !== 'object' || value === null) return false;
  return !(Array.isArray(value) || value instanceof Dice || value instanceof WholeDecimal);
}

/** The name of a value's type. */
export function kindOf(value: Value): ValueKind {
  if (isNumeric(value)) return isInt(value) ? 'int' : 'decimal';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'bool';
  if (value === null) return 'null';
  if (value instanceof Dice) return 'dice';
  return isList(value) ? 'list' : 'map';
}

/** Context data as a formula sees it: a number that isn't an int has six places. */
export function fromData(value: Value): Value {
  return typeof value === 'number' && !Number.isSafeInteger(value) ? decimal(value) : value;
}

/** The value as a bool, or `type-mismatch`. */
export function asBool(value: Value): boolean {
  if (typeof value === 'boolean') return value;
  throw typeMismatch('bool', kindOf(value));
}

/** The value as an int, or `type-mismatch`. */
export function asInt(value: Value): number {
  if (isInt(value)) return value;
  throw typeMismatch('int', kindOf(value));
}

/** An int or decimal as a plain number, or `type-mismatch`. */
export function asNumber(value: Value): number {
  if (typeof value === 'number') return value;
  if (value instanceof WholeDecimal) return value.value;
  throw typeMismatch('number', kindOf(value));
}

/** The value as a string, or `type-mismatch`. */
export function asString(value: Value): string {
  if (typeof value === 'string') return value;
  throw typeMismatch('string', kindOf(value));
}

/** The value as a list, or `type-mismatch`. */
export function asList(value: Value): readonly Value[] {
  if (isList(value)) return value;
  throw typeMismatch('list', kindOf(value));
}

/** The value as dice (an int is dice with no terms), or `type-mismatch`. */
export function asDice(value: Value): Dice {
  if (value instanceof Dice) return value;
  if (isInt(value)) return new Dice([], value);
  throw typeMismatch('dice', kindOf(value));
}

/** The `==` of formulas: numbers by value, lists by element, different kinds unequal, dice refused. */
export function valuesEqual(a: Value, b: Value): boolean {
  if (typeof a === 'string' && typeof b === 'string') return a === b;
  if (isNumeric(a) && isNumeric(b)) return asNumber(fromData(a)) === asNumber(fromData(b));
  if (a instanceof Dice || b instanceof Dice) throw typeMismatch('a comparable value', 'dice');
  if (isList(a) && isList(b)) {
    return a.length === b.length && a.every((element, i) => valuesEqual(element, b[i] ?? null));
  }
  return isValueRecord(a) && isValueRecord(b) ? recordsEqual(a, b) : a === b;
}

function recordsEqual(a: ValueRecord, b: ValueRecord): boolean {
  const others = new Map(presentEntries(b));
  const entries = presentEntries(a);
  if (entries.length !== others.size) return false;
  return entries.every(([key, value]) => others.has(key) && valuesEqual(value, others.get(key) ?? null));
}

/** A record's keys and values, without the absent ones. */
export function presentEntries(record: ValueRecord): [string, Value][] {
  return Object.entries(record).filter((entry): entry is [string, Value] => entry[1] !== undefined);
}

/** The first position of a member equal to `value`, or −1. */
export function indexOfValue(list: readonly Value[], value: Value): number {
  if (typeof value === 'string') return list.indexOf(value);
  if (value instanceof Dice) throw typeMismatch('a comparable value', 'dice');
  return list.findIndex((element) => valuesEqual(element, value));
}

/** The order of `<`, for two numbers or two strings: negative, zero or positive. */
export function compareValues(a: Value, b: Value): number {
  return typeof a === 'string' ? compareCodePoints(a, asString(b)) : asNumber(a) - asNumber(b);
}

function nestedLength(list: readonly Value[]): number {
  let length = list.length;
  for (const element of list) {
    if (isList(element)) length += nestedLength(element);
    checkValueLength(length);
  }
  return length;
}

/** A list that a formula built, once it is known not to have grown without bound. */
export function boundedList(list: readonly Value[]): readonly Value[] {
  nestedLength(list);
  return list;
}
