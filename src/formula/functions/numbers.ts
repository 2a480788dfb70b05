import { higher, lower } from '../arithmetic.ts';
import { typeMismatch } from '../errors.ts';
import { decimal, int, isInt, roundHalfAway } from '../numbers.ts';
import { commonType } from '../types.ts';
import { asNumber, kindOf, type Value } from '../values.ts';
import { argument, ofOne, type FormulaFunction, type FunctionTable } from './definition.ts';

function extreme(pick: (a: Value, b: Value) => Value): FormulaFunction {
  return {
    arity: [1, Infinity],
    check: ({ args }, checker) =>
      args.map((arg) => checker.expect(arg, 'decimal')).reduce((a, b) => commonType(a, b) ?? 'dyn'),
    compile(call, compiler) {
      const first = compiler.compile(argument(call, 0));
      const others = call.args.slice(1).map((arg) => compiler.compile(arg));
      return (env, each) => {
        let best = first(env, each);
        // A lone argument is compared with itself, so that it too must be a number.
        if (others.length === 0) return pick(best, best);
        for (const other of others) best = pick(best, other(env, each));
        return best;
      };
    },
  };
}

function toText(value: Value): string {
  if (typeof value === 'string' || typeof value === 'boolean' || isInt(value)) return String(value);
  throw typeMismatch('int or string or bool', kindOf(value));
}

/** The functions of numbers. */
export const NUMBER_FUNCTIONS: FunctionTable = {
  min: extreme(lower),
  max: extreme(higher),
  floor: ofOne(['decimal'], 'int', (value) => int(Math.floor(asNumber(value)))),
  ceil: ofOne(['decimal'], 'int', (value) => int(Math.ceil(asNumber(value)))),
  round: ofOne(['decimal'], 'int', (value) => int(roundHalfAway(asNumber(value)))),
  trunc: ofOne(['decimal'], 'int', (value) => int(Math.trunc(asNumber(value)))),
  abs: {
    ...ofOne(['decimal'], 'dyn', (value) =>
      isInt(value) ? Math.abs(value) : decimal(Math.abs(asNumber(value))),
    ),
    check: (call, checker) => checker.expect(argument(call, 0), 'decimal'),
  },
  string: ofOne(['int', 'string', 'bool'], 'string', toText),
};
