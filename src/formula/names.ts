import type { Compiler, Evaluate } from './compile.ts';
import { typedValue } from './conversions.ts';
import { FormulaError } from './errors.ts';
import { ROOT_NAMES, unknownName, type Environment, type FormulaField } from './scope.ts';
import type { NameTree } from './tree.ts';
import { fromData, isValueRecord, type Value } from './values.ts';
import { paidFor } from './work.ts';

/** Gives what a path leads to, or `undefined` where it is absent. */
type Lookup<F extends FormulaField> = (environment: Environment<F>, each?: Value) => Value | undefined;

/** Selects a key in whatever `object` gives. Only a key that every object inherits needs the slower own check. */
export function selecting<F extends FormulaField>(object: Lookup<F>, key: string): Lookup<F> {
  const inherited = key in Object.prototype;
  return (env, each) => {
    const record = object(env, each);
    return isValueRecord(record) && (!inherited || Object.hasOwn(record, key)) ? record[key] : undefined;
  };
}

function required<F extends FormulaField>(lookup: Lookup<F>, name: string): Evaluate<F> {
  return (env, each) => {
    const value = lookup(env, each);
    if (value === undefined) throw new FormulaError('no-such-key', { key: name });
    return paidFor(fromData(value));
  };
}

/** Reads a field as a value of its declared type. */
export function readField<F extends FormulaField>(env: Environment<F>, field: F): Value {
  return typedValue(field.type, paidFor(env.field(field)));
}

function compileRoot<F extends FormulaField>(root: string, name: string): Lookup<F> {
  if (!ROOT_NAMES.has(root)) throw unknownName(name);
  return (env) => {
    const value = env.roots[root];
    if (value === undefined && !(root in env.roots)) throw unknownName(name);
    return value;
  };
}

/** The field that a name reads, unless it starts with a context root. */
export function fieldNamed<F extends FormulaField>(
  { path }: NameTree,
  scope: Compiler<F>['scope'],
): F | undefined {
  return ROOT_NAMES.has(path[0]) ? undefined : scope.field(path.join('.'));
}

/** Looks up a path under a context root. A root that isn't bound is `unknown-name`; one bound to nothing is absent. */
export function compileRootPath<F extends FormulaField>(
  { path }: NameTree,
  compiler: Compiler<F>,
): Lookup<F> {
  const [root, ...keys] = path;
  const start: Lookup<F> =
    root === compiler.elementRoot ? (_, each) => each : compileRoot(root, path.join('.'));
  return keys.reduce(selecting, start);
}

/** Compiles a dotted name: a field, resolved now, or a path under a context root. */
export function compileName<F extends FormulaField>(name: NameTree, compiler: Compiler<F>): Evaluate<F> {
  const field = fieldNamed(name, compiler.scope);
  if (!field) return required(compileRootPath(name, compiler), name.path.join('.'));
  if (field.type === 'decimal' || field.type === 'dice') return (env) => readField(env, field);
  if (field.type === 'integer' || field.type === 'boolean') return (env) => env.field(field);
  return (env) => paidFor(env.field(field));
}

/** Compiles `object.key`, where the object isn't a name. */
export function compileMember<F extends FormulaField>(object: Evaluate<F>, key: string): Evaluate<F> {
  return required(selecting(object, key), key);
}
