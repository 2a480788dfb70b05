import {
  isList,
  isValueRecord,
  kindOf,
  literalTree,
  plainValue,
  printFormula,
  typeMismatch,
  type PlainValue,
  type Value,
} from '../../formula/index.ts';
import { fail } from '../errors.ts';
import type { ProposedChange } from '../shapes/change-proposed.ts';
import type { Formula, Literal, Scalar } from '../shapes/index.ts';
import type { FormulaContext } from './context.ts';
import { passOn } from './pass-on.ts';

/** A property that a change's type cannot do without, though the shape of proposed changes allows it. */
export function needed<Key extends keyof ProposedChange>(
  change: ProposedChange,
  key: Key,
): NonNullable<ProposedChange[Key]> {
  return change[key] ?? fail('invalid-shape', { message: `a proposed ${change.type} must have \`${key}\`` });
}

function scalarOf(value: Value): Scalar {
  const plain = plainValue(value);
  if (typeof plain === 'object') throw typeMismatch('a value to store', kindOf(value));
  return plain;
}

/** A value as a character file stores it. */
export function literalOf(value: Value): Literal {
  return isList(value) ? value.map(scalarOf) : scalarOf(value);
}

/** A value as an option of a choice. */
export function optionOf(value: Value): string | number {
  const option = scalarOf(value);
  if (typeof option === 'boolean') throw typeMismatch('a string or number', 'bool');
  return option;
}

/** Parameters as plain data. A `null` is left out, and a field parameter's view gives its ID. */
export function parameterValues(
  formulas: Record<string, Formula | null> | undefined,
  context: FormulaContext,
): Record<string, PlainValue> {
  const given = Object.entries(formulas ?? {}).flatMap(([name, formula]): [string, PlainValue][] => {
    const value = formula === null ? null : context.value(formula);
    if (value === null) return [];
    return [
      [name, isValueRecord(value) && typeof value['id'] === 'string' ? value['id'] : plainValue(value)],
    ];
  });
  return Object.fromEntries(given);
}

/**
 * The `value` or `by` of a change. In one aimed at a query's matches it is a formula: passed on when it
 * depends on the match, and otherwise evaluated now and written as a literal.
 */
export function operand(change: ProposedChange, key: 'value' | 'by', context: FormulaContext): Literal {
  const formula = needed(change, key);
  const byQuery = Boolean(change.copies ?? change.applied ?? change.picks);
  if (byQuery && context.reads(formula, ['self', 'item', 'batch'])) return passOn(formula, context);
  const value = context.value(formula);
  const literal = literalOf(value);
  return byQuery && (typeof value === 'string' || isList(value)) ? printFormula(literalTree(value)) : literal;
}

/** An operand that must be a number, or a formula giving one. */
export function amount(change: ProposedChange, key: 'value' | 'by', context: FormulaContext): Formula {
  const value = operand(change, key, context);
  if (Array.isArray(value)) throw typeMismatch('number', 'list');
  return value;
}
