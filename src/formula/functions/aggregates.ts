import { add, higher, lower } from '../arithmetic.ts';
import type { Checker } from '../check.ts';
import type { Compiler } from '../compile.ts';
import { typeMismatch } from '../errors.ts';
import { isNumeric } from '../numbers.ts';
import type { Environment, FormulaField } from '../scope.ts';
import type { CallTree, Tree } from '../tree.ts';
import { closedObject, elementOf, openObject, STRING_LIST, type FormulaType } from '../types.ts';
import { asBool, kindOf, type Value } from '../values.ts';
import { costOf, spend } from '../work.ts';
import { copiesFor } from './character.ts';
import { argument, unknownFunction, type FormulaFunction, type FunctionTable } from './definition.ts';
import { checkStaticFilter, FieldElement, keptFields } from './field-filter.ts';
import { checkList, elementsOf, LIST_BINDING } from './lists.ts';

/** A set that aggregates go over. */
interface Domain {
  binds: { root: string; from: number };
  needs?: 'character';
  /** Whether the condition is fixed per ruleset, and so already applied by `elements`. */
  staticFilter?: true;
  elementType(call: CallTree, checker: Checker): FormulaType;
  elements<F extends FormulaField>(
    call: CallTree,
    compiler: Compiler<F>,
    condition: Tree | undefined,
  ): (environment: Environment<F>) => readonly Value[];
}

const COPY_TYPE = openObject({
  id: 'string',
  item: 'string',
  type: 'string',
  templates: STRING_LIST,
  tags: STRING_LIST,
  equipped: 'bool',
  quantity: 'int',
});

const FIELD_TYPE = closedObject({ id: 'string', type: 'string', tags: STRING_LIST, value: 'dyn' });

const DOMAINS: Record<string, Domain> = {
  Copies: {
    binds: { root: 'copy', from: 0 },
    needs: 'character',
    elementType: () => COPY_TYPE,
    elements: (call) => (env) => copiesFor(call, env),
  },
  Fields: {
    binds: { root: 'f', from: 0 },
    needs: 'character',
    staticFilter: true,
    elementType: () => FIELD_TYPE,
    elements(call, { scope }, condition) {
      const kept = keptFields(condition, scope);
      return (env) => {
        if (!env.copies) throw unknownFunction(call);
        return kept.map((field) => new FieldElement(field, env));
      };
    },
  },
  List: {
    binds: LIST_BINDING,
    elementType: (call, checker) => elementOf(checkList(call, checker)),
    elements(call, compiler) {
      const list = compiler.compile(argument(call, 0));
      return (env) => elementsOf(list(env));
    },
  },
};

/** How the values of the kept elements combine. A count is a sum of ones, with no value argument. */
interface Reduction {
  combine(result: Value, value: Value): Value;
  counts?: true;
}

const REDUCTIONS: Record<string, Reduction> = {
  count: { combine: add, counts: true },
  sum: { combine: add },
  max: { combine: higher },
  min: { combine: lower },
};

const ONE: Tree = { type: 'int', value: 1 };

function aggregate(domain: Domain, { combine, counts }: Reduction): FormulaFunction {
  const { binds, needs, staticFilter } = domain;
  const valueOf = (call: CallTree) => (counts ? ONE : argument(call, binds.from));
  const conditionOf = (call: CallTree) => call.args[counts ? binds.from : binds.from + 1];

  return {
    arity: [binds.from + 1, binds.from + (counts ? 1 : 2)],
    binds,
    needs,
    check(call, checker) {
      const inner = checker.binding(binds.root, domain.elementType(call, checker));
      const type = inner.expect(valueOf(call), 'decimal');
      const condition = conditionOf(call);
      if (condition) inner.expect(condition, 'bool');
      if (condition && staticFilter) checkStaticFilter(condition);
      return type;
    },
    compile(call, compiler) {
      const condition = conditionOf(call);
      const elements = domain.elements(call, compiler, condition);
      const inner = compiler.binding(binds.root);
      const holds = condition && !staticFilter ? inner.compile(condition) : undefined;
      const valueFor = inner.compile(valueOf(call));
      const cost = costOf(call);
      return (env) => {
        const all = elements(env);
        spend(all.length * cost);
        let result: Value | undefined;
        for (const element of all) {
          if (holds && !asBool(holds(env, element))) continue;
          const value = valueFor(env, element);
          if (!isNumeric(value)) throw typeMismatch('number', kindOf(value));
          result = result === undefined ? value : combine(result, value);
        }
        return result ?? 0;
      };
    },
    fieldsRead: staticFilter && !counts ? (call, scope) => keptFields(conditionOf(call), scope) : undefined,
  };
}

/** Each reduction over each domain: `countCopies`, `sumFields`, `maxList` and the rest. */
export const AGGREGATE_FUNCTIONS: FunctionTable = Object.fromEntries(
  Object.entries(REDUCTIONS).flatMap(([prefix, reduction]) =>
    Object.entries(DOMAINS).map(([suffix, domain]) => [prefix + suffix, aggregate(domain, reduction)]),
  ),
);
