import type { Place } from '../scope.ts';
import type { CallTree } from '../tree.ts';
import { AGGREGATE_FUNCTIONS } from './aggregates.ts';
import { CHARACTER_FUNCTIONS } from './character.ts';
import { unknownFunction, wrongArity, type FormulaFunction } from './definition.ts';
import { DICE_FUNCTIONS } from './dice.ts';
import { FAMILY_FUNCTIONS } from './families.ts';
import { has } from './has.ts';
import { LIST_FUNCTIONS } from './lists.ts';
import { NUMBER_FUNCTIONS } from './numbers.ts';

/** The standard library. */
export const FUNCTIONS: ReadonlyMap<string, FormulaFunction> = new Map(
  Object.entries({
    has,
    ...NUMBER_FUNCTIONS,
    ...LIST_FUNCTIONS,
    ...DICE_FUNCTIONS,
    ...FAMILY_FUNCTIONS,
    ...AGGREGATE_FUNCTIONS,
    ...CHARACTER_FUNCTIONS,
  }),
);

/**
 * The function that a call names, or `unknown-function` or `wrong-arity`. Compiled formulas have no
 * place: they ask their environment for what they need.
 */
export function resolveFunction(call: CallTree, insideAggregate: boolean, place?: Place): FormulaFunction {
  const definition = FUNCTIONS.get(call.fn);
  if (!definition || (definition.binds && insideAggregate)) throw unknownFunction(call);
  if (place && definition.needs && !place[definition.needs]) throw unknownFunction(call);
  const [min, max] = definition.arity;
  if (call.args.length < min || call.args.length > max) throw wrongArity(call);
  return definition;
}
