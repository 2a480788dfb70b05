import { countCodePoints } from '../code-points.ts';
import type { Checker } from '../check.ts';
import { ANY_LIST, elementOf, expectType, listOf, type FormulaType } from '../types.ts';
import type { CallTree } from '../tree.ts';
import {
  asBool,
  asList,
  boundedList,
  compareValues,
  fromData,
  indexOfValue,
  valuesEqual,
  type Value,
} from '../values.ts';
import { costOf, spend } from '../work.ts';
import { argument, ofOne, signature, type FormulaFunction, type FunctionTable } from './definition.ts';

/** What the list macros bind: `x`, in the arguments after the list. */
export const LIST_BINDING = { root: 'x', from: 1 };

/** The elements that a list macro goes over: all but the nulls. */
export function elementsOf(list: Value): Value[] {
  return asList(list)
    .filter((element) => element !== null)
    .map(fromData);
}

/** The type of a list macro's list. */
export function checkList(call: CallTree, checker: Checker): FormulaType {
  return checker.expect(argument(call, 0), ANY_LIST);
}

function search(find: (list: readonly Value[], value: Value) => number): FormulaFunction {
  return {
    arity: [2, 2],
    check: signature([[ANY_LIST], ['dyn']], 'int'),
    compile(call, compiler) {
      const list = compiler.compile(argument(call, 0));
      const value = compiler.compile(argument(call, 1));
      return (env, each) => find(asList(list(env, each)), value(env, each));
    },
  };
}

interface Transform {
  /** Without its second argument, the element itself stands in. */
  optional?: true;
  accepts: FormulaType[];
  result(list: FormulaType, perElement: FormulaType): FormulaType;
  apply(elements: Value[], perElement: (element: Value) => Value): readonly Value[];
}

/** A macro that makes a list from a list. */
function transform({ optional, accepts, result, apply }: Transform): FormulaFunction {
  return {
    arity: [optional ? 1 : 2, 2],
    binds: LIST_BINDING,
    check(call, checker) {
      const list = checkList(call, checker);
      const [, second] = call.args;
      const perElement = second
        ? checker.binding(LIST_BINDING.root, elementOf(list)).typeOf(second)
        : elementOf(list);
      return result(list, expectType(perElement, accepts));
    },
    compile(call, compiler) {
      const list = compiler.compile(argument(call, 0));
      const [, second] = call.args;
      const perElement = second && compiler.binding(LIST_BINDING.root).compile(second);
      const cost = costOf(call);
      return (env) => {
        const elements = elementsOf(list(env));
        spend(elements.length * cost);
        return apply(elements, (element) => (perElement ? perElement(env, element) : element));
      };
    },
  };
}

function sortByKey(elements: Value[], keyOf: (element: Value) => Value): Value[] {
  const keyed = elements.map((element) => ({ element, key: keyOf(element) }));
  // Sorting compares nothing in a list of one, whose key must still be a number or a string.
  for (const { key } of keyed) compareValues(key, key);
  return keyed.sort((a, b) => compareValues(a.key, b.key)).map(({ element }) => element);
}

/** The functions that measure, search and reshape lists. */
export const LIST_FUNCTIONS: FunctionTable = {
  size: ofOne([ANY_LIST, 'string'], 'int', (value) =>
    typeof value === 'string' ? countCodePoints(value) : asList(value).length,
  ),
  count: search((list, value) => list.filter((element) => valuesEqual(element, value)).length),
  indexOf: search(indexOfValue),
  filterList: transform({
    accepts: ['bool'],
    result: (list) => list,
    apply: (elements, holds) => elements.filter((element) => asBool(holds(element))),
  }),
  mapList: transform({
    accepts: ['dyn'],
    result: (_, value) => listOf(value),
    apply: (elements, valueOf) => boundedList(elements.map(valueOf)),
  }),
  sortList: transform({
    optional: true,
    accepts: ['decimal', 'string'],
    result: (list) => list,
    apply: sortByKey,
  }),
};
