import { FormulaError, typeMismatch } from '../errors.ts';
import { readField } from '../names.ts';
import { isInt } from '../numbers.ts';
import { unknownName, type FamilyKey, type FormulaField, type PackScope } from '../scope.ts';
import type { CallTree } from '../tree.ts';
import { formulaTypeOf, listOf, printType, type FormulaType } from '../types.ts';
import { asString, type Value } from '../values.ts';
import { argument, wrongArity, type FunctionTable } from './definition.ts';

const PLACEHOLDER = /\{([^{}]+)\}/g;

/** A `fieldOf` pattern and the families that its placeholders name, in order. */
interface Pattern {
  text: string;
  families: string[];
}

interface FilledKey {
  family: string;
  key: FamilyKey;
}

function literalText(call: CallTree): string {
  const first = argument(call, 0);
  if (first.type !== 'string') throw typeMismatch('a string literal', first.type);
  return first.value;
}

function patternOf(call: CallTree): Pattern {
  const text = literalText(call);
  const families = Array.from(text.matchAll(PLACEHOLDER), ([, family = '']) => family);
  if (families.length === 0 || new Set(families).size < families.length) {
    throw typeMismatch('a pattern that names one or more families, each once', text);
  }
  if (call.args.length !== families.length + 1) throw wrongArity(call);
  return { text, families };
}

function familyValues(scope: PackScope, family: string): readonly FamilyKey[] {
  const values = scope.family?.(family);
  if (!values) throw unknownName(family);
  return values;
}

function fieldFor<F extends FormulaField>(scope: PackScope<F>, { text }: Pattern, keys: FilledKey[]): F {
  const name = keys.reduce((filled, { family, key }) => filled.replace(`{${family}}`, String(key)), text);
  const field = scope.familyField ? scope.familyField(name, keys) : scope.field(name);
  if (!field) throw unknownName(name);
  return field;
}

/** Every field of a pattern. Depth first, so that a missing field ends the search before it can grow large. */
function fieldsOf<F extends FormulaField>(
  scope: PackScope<F>,
  pattern: Pattern,
  keys: FilledKey[] = [],
): F[] {
  const family = pattern.families[keys.length];
  if (family === undefined) return [fieldFor(scope, pattern, keys)];
  return familyValues(scope, family).flatMap((key) => fieldsOf(scope, pattern, [...keys, { family, key }]));
}

function sharedType(fields: readonly FormulaField[]): FormulaType {
  const [type = 'dyn', other] = new Set(fields.map((field) => formulaTypeOf(field.type)));
  if (other) throw typeMismatch(printType(type), printType(other));
  return type;
}

/** Finds a family's value by a key, given as a string or an int. */
function keyFinder(scope: PackScope, family: string): (given: Value) => FilledKey {
  const values = new Map(familyValues(scope, family).map((key) => [String(key), key]));
  return (given) => {
    const text = isInt(given) ? String(given) : asString(given);
    const key = values.get(text);
    if (key === undefined) throw new FormulaError('no-such-key', { key: text, family });
    return { family, key };
  };
}

function keysOf(scope: PackScope, family: string): number[] | string[] {
  const keys = familyValues(scope, family).map(String);
  return keys.every((key) => /^(0|[1-9]\d{0,14})$/.test(key)) ? keys.map(Number) : keys;
}

/** The functions of field families. Outside a pack they type as `dyn` and evaluate to `unknown-name`. */
export const FAMILY_FUNCTIONS: FunctionTable = {
  fieldOf: {
    arity: [2, Infinity],
    check(call, checker) {
      const pattern = patternOf(call);
      for (const key of call.args.slice(1)) checker.expect(key, 'string', 'int');
      return checker.scope.family ? sharedType(fieldsOf(checker.scope, pattern)) : 'dyn';
    },
    compile(call, compiler) {
      const { scope } = compiler;
      const pattern = patternOf(call);
      const keys = pattern.families.map((family, i) => ({
        find: keyFinder(scope, family),
        given: compiler.compile(argument(call, i + 1)),
      }));
      return (env, each) =>
        readField(
          env,
          fieldFor(
            scope,
            pattern,
            keys.map(({ find, given }) => find(given(env, each))),
          ),
        );
    },
    fieldsRead: (call, scope) => (scope.family ? fieldsOf(scope, patternOf(call)) : []),
  },
  keysOf: {
    arity: [1, 1],
    check(call, { scope }) {
      const family = literalText(call);
      if (!scope.family) return 'dyn';
      return listOf(typeof keysOf(scope, family)[0] === 'number' ? 'int' : 'string');
    },
    compile(call, { scope }) {
      const keys = keysOf(scope, literalText(call));
      return () => keys;
    },
  },
};
