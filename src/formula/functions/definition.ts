import type { Checker } from '../check.ts';
import type { Compiler, Evaluate } from '../compile.ts';
import { FormulaError } from '../errors.ts';
import type { FormulaField, PackScope } from '../scope.ts';
import type { CallTree, Tree } from '../tree.ts';
import type { FormulaType } from '../types.ts';
import type { Value } from '../values.ts';

/** A row of the standard library. `check` and `compile` get only calls of a valid arity. */
export interface FormulaFunction {
  arity: readonly [min: number, max: number];
  /** What its place must provide for it to be bound. */
  needs?: 'character' | 'choices';
  /** For an aggregate: the root that it binds, and the first argument in which it does. */
  binds?: { root: string; from: number };
  check(call: CallTree, checker: Checker): FormulaType;
  compile<F extends FormulaField>(call: CallTree, compiler: Compiler<F>): Evaluate<F>;
  /** The fields that a call reads without naming them. */
  fieldsRead?: <F extends FormulaField>(call: CallTree, scope: PackScope<F>) => readonly F[];
}

/** Rows of the standard library, by name. */
export type FunctionTable = Record<string, FormulaFunction>;

/** The error for a function that doesn't exist, or isn't bound here. */
export function unknownFunction({ fn }: CallTree): FormulaError {
  return new FormulaError('unknown-function', { function: fn });
}

/** The error for a call with too few or too many arguments. */
export function wrongArity({ fn, args }: CallTree): FormulaError {
  return new FormulaError('wrong-arity', { name: fn, actual: args.length });
}

/** A call's required argument. */
export function argument(call: CallTree, index: number): Tree {
  const tree = call.args[index];
  if (!tree) throw wrongArity(call);
  return tree;
}

/** A `check` for fixed parameter types (each a list of the accepted ones) and a fixed result. */
export function signature(parameters: FormulaType[][], result: FormulaType): FormulaFunction['check'] {
  return ({ args }, checker) => {
    args.forEach((arg, i) => checker.expect(arg, ...(parameters[i] ?? [])));
    return result;
  };
}

/** A function of one value. */
export function ofOne(
  accepted: FormulaType[],
  result: FormulaType,
  apply: (value: Value) => Value,
): FormulaFunction {
  return {
    arity: [1, 1],
    check: signature([accepted], result),
    compile(call, compiler) {
      const operand = compiler.compile(argument(call, 0));
      return (env, each) => apply(operand(env, each));
    },
  };
}
