import { add, divide, multiply, remainder, subtract } from './arithmetic.ts';
import type { Evaluate } from './compile.ts';
import { typeMismatch } from './errors.ts';
import type { FormulaField } from './scope.ts';
import type { BinaryOperator } from './tree.ts';
import {
  ANY_LIST,
  commonType,
  elementOf,
  expectType,
  isListType,
  listOf,
  printType,
  type FormulaType,
} from './types.ts';
import { asBool, asList, compareValues, indexOfValue, valuesEqual, type Value } from './values.ts';

interface Operator {
  /** The result's type for these operands, or `type-mismatch`. */
  check(left: FormulaType, right: FormulaType): FormulaType;
  compile<F extends FormulaField>(left: Evaluate<F>, right: Evaluate<F>): Evaluate<F>;
}

/** The rule of an operator whose operands have one of the accepted types, and the same one. */
function alike(accepted: readonly FormulaType[], result?: FormulaType): Operator['check'] {
  return (left, right) => {
    const common = commonType(expectType(left, accepted), expectType(right, accepted));
    if (!common) throw typeMismatch(printType(left), printType(right));
    return result ?? common;
  };
}

const logical = alike(['bool'], 'bool');
const ordered = alike(['decimal', 'string'], 'bool');
const numbersOrDice = alike(['decimal', 'dice']);
const addable = alike(['decimal', 'dice', 'string', ANY_LIST]);

function checkSum(left: FormulaType, right: FormulaType): FormulaType {
  if (!isListType(left) || !isListType(right)) return addable(left, right);
  return listOf(commonType(elementOf(left), elementOf(right)) ?? 'dyn');
}

function checkProduct(left: FormulaType, right: FormulaType): FormulaType {
  if (left === 'dice' && right === 'dice') throw typeMismatch('int', 'dice');
  return numbersOrDice(left, right);
}

function checkEquality(left: FormulaType, right: FormulaType): FormulaType {
  if (left === 'dice' || right === 'dice') throw typeMismatch('a comparable value', 'dice');
  return 'bool';
}

const equal = (a: Value, b: Value) =>
  typeof a !== 'object' && typeof b !== 'object' ? a === b : valuesEqual(a, b);
const order = (a: Value, b: Value) =>
  typeof a === 'number' && typeof b === 'number' ? a - b : compareValues(a, b);

/** The binary operators. Each has a closure of its own, so that the JavaScript engine can inline its work. */
export const OPERATORS: Record<BinaryOperator, Operator> = {
  '||': { check: logical, compile: (a, b) => (env, each) => asBool(a(env, each)) || asBool(b(env, each)) },
  '&&': { check: logical, compile: (a, b) => (env, each) => asBool(a(env, each)) && asBool(b(env, each)) },
  '<': { check: ordered, compile: (a, b) => (env, each) => order(a(env, each), b(env, each)) < 0 },
  '<=': { check: ordered, compile: (a, b) => (env, each) => order(a(env, each), b(env, each)) <= 0 },
  '>': { check: ordered, compile: (a, b) => (env, each) => order(a(env, each), b(env, each)) > 0 },
  '>=': { check: ordered, compile: (a, b) => (env, each) => order(a(env, each), b(env, each)) >= 0 },
  '==': { check: checkEquality, compile: (a, b) => (env, each) => equal(a(env, each), b(env, each)) },
  '!=': { check: checkEquality, compile: (a, b) => (env, each) => !equal(a(env, each), b(env, each)) },
  in: {
    check: (left, right) => checkEquality(left, expectType(right, [ANY_LIST])),
    compile: (a, b) => (env, each) => {
      const value = a(env, each);
      return indexOfValue(asList(b(env, each)), value) >= 0;
    },
  },
  '+': { check: checkSum, compile: (a, b) => (env, each) => add(a(env, each), b(env, each)) },
  '-': { check: numbersOrDice, compile: (a, b) => (env, each) => subtract(a(env, each), b(env, each)) },
  '*': { check: checkProduct, compile: (a, b) => (env, each) => multiply(a(env, each), b(env, each)) },
  '/': {
    check: alike(['decimal'], 'decimal'),
    compile: (a, b) => (env, each) => divide(a(env, each), b(env, each)),
  },
  '%': {
    check: alike(['int'], 'int'),
    compile: (a, b) => (env, each) => remainder(a(env, each), b(env, each)),
  },
};
