import { Compiler } from '../compile.ts';
import { typeMismatch } from '../errors.ts';
import { readField } from '../names.ts';
import { NO_CONTEXT, type Environment, type FormulaField, type PackScope } from '../scope.ts';
import { someNode, type Tree } from '../tree.ts';
import { asBool, type Value, type ValueRecord } from '../values.ts';
import { FUNCTIONS } from './index.ts';

const STATIC_KEYS = new Set<string | undefined>(['id', 'type', 'tags']);

/** A field as the `f` root. Its value is read only if a formula asks for it. */
export class FieldElement<F extends FormulaField> implements ValueRecord {
  readonly [key: string]: Value | undefined;
  readonly id: string;
  readonly type: string;
  readonly tags: readonly string[];
  readonly #field: F;
  readonly #environment: Environment<F>;

  constructor(field: F, environment: Environment<F>) {
    this.id = field.id;
    this.type = field.type;
    this.tags = field.tags ?? [];
    this.#field = field;
    this.#environment = environment;
  }

  get value(): Value {
    return readField(this.#environment, this.#field);
  }
}

function readsCharacter(node: Tree): boolean {
  if (node.type === 'name') return node.path[0] !== 'f' || !STATIC_KEYS.has(node.path[1]);
  if (node.type !== 'call') return false;
  const { needs, binds, fieldsRead } = FUNCTIONS.get(node.fn) ?? {};
  // A nested aggregate is `unknown-function`, which the checker and compiler report themselves.
  return !binds && (needs !== undefined || fieldsRead !== undefined);
}

/** Refuses a field aggregate's condition that could differ from one character to the next. */
export function checkStaticFilter(condition: Tree): void {
  if (someNode(condition, readsCharacter)) {
    throw typeMismatch('a filter on f.id, f.type and f.tags', 'a filter that reads more');
  }
}

/** The fields that a field aggregate's condition keeps, in ruleset order. */
export function keptFields<F extends FormulaField>(
  condition: Tree | undefined,
  scope: PackScope<F>,
): readonly F[] {
  if (!condition) return scope.fields();
  checkStaticFilter(condition);
  const holds = new Compiler(scope, 'f').compile(condition);
  return scope.fields().filter((field) => asBool(holds(NO_CONTEXT, new FieldElement(field, NO_CONTEXT))));
}
