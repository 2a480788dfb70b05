import { negate } from './arithmetic.ts';
import { diceOf } from './dice/value.ts';
import { FormulaError } from './errors.ts';
import { resolveFunction } from './functions/index.ts';
import { compileMember, compileName } from './names.ts';
import { decimal } from './numbers.ts';
import { OPERATORS } from './operators.ts';
import {
  resolveId,
  type CompiledFormula,
  type Environment,
  type FormulaField,
  type PackScope,
} from './scope.ts';
import type { DiceTree, Tree } from './tree.ts';
import { asBool, asInt, asList, boundedList, fromData, type Value } from './values.ts';

/** A compiled node. Aggregates don't nest, so the element that one binds is a single argument. */
export type Evaluate<F extends FormulaField> = (environment: Environment<F>, each?: Value) => Value;

/** Turns a formula's nodes into closures. */
export class Compiler<F extends FormulaField> {
  constructor(
    readonly scope: PackScope<F>,
    /** Inside an aggregate's arguments, the root that it binds. */
    readonly elementRoot?: string,
  ) {}

  /** The compiler for an aggregate's per-element arguments. */
  binding(root: string): Compiler<F> {
    return new Compiler(this.scope, root);
  }

  /** A node's closure. A fault found now is thrown by the closure, since a branch not taken can't fail. */
  compile(tree: Tree): Evaluate<F> {
    try {
      return this.#node(tree);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      return () => {
        throw new FormulaError(error.code, { ...error.data });
      };
    }
  }

  #node(tree: Tree): Evaluate<F> {
    switch (tree.type) {
      case 'int':
      case 'string':
      case 'bool':
        return constant(tree.value);
      case 'decimal':
        return constant(decimal(tree.value));
      case 'null':
        return constant(null);
      case 'ref':
        return constant(resolveId(this.scope, tree.id));
      case 'list':
        return this.#list(tree.items);
      case 'name':
        return compileName(tree, this);
      case 'member':
        return compileMember(this.compile(tree.object), tree.name);
      case 'index':
        return elementAt(this.compile(tree.object), this.compile(tree.index));
      case 'call':
        return resolveFunction(tree, this.elementRoot !== undefined).compile(tree, this);
      case 'unary': {
        const operand = this.compile(tree.operand);
        if (tree.op === '!') return (env, each) => !asBool(operand(env, each));
        return (env, each) => negate(operand(env, each));
      }
      case 'binary':
        return OPERATORS[tree.op].compile(this.compile(tree.left), this.compile(tree.right));
      case 'conditional':
        return conditional(this.compile(tree.test), this.compile(tree.then), this.compile(tree.else));
      case 'dice':
        return this.#dice(tree);
    }
  }

  #list(items: readonly Tree[]): Evaluate<F> {
    if (items.every((item) => item.type === 'string' || item.type === 'int')) {
      return constant(items.map((item) => item.value));
    }
    const compiled = items.map((item) => this.compile(item));
    return (env, each) => boundedList(compiled.map((item) => item(env, each)));
  }

  #dice(tree: DiceTree): Evaluate<F> {
    if (typeof tree.count === 'number') return constant(diceOf(tree.count, tree, tree.modifiers));
    const count = this.compile(tree.count);
    return (env, each) => diceOf(asInt(count(env, each)), tree, tree.modifiers);
  }
}

function constant(value: Value): () => Value {
  return () => value;
}

function conditional<F extends FormulaField>(
  test: Evaluate<F>,
  then: Evaluate<F>,
  otherwise: Evaluate<F>,
): Evaluate<F> {
  return (env, each) => (asBool(test(env, each)) ? then(env, each) : otherwise(env, each));
}

function elementAt<F extends FormulaField>(object: Evaluate<F>, position: Evaluate<F>): Evaluate<F> {
  return (env, each) => {
    const value = object(env, each);
    const index = asInt(position(env, each));
    const list = asList(value);
    const element = list[index];
    if (element === undefined) throw new FormulaError('index-out-of-range', { index, size: list.length });
    return fromData(element);
  };
}

/** Compiles a formula once for its pack, wherever it appears. Never throws: evaluating reports any fault. */
export function compileFormula<F extends FormulaField>(tree: Tree, scope: PackScope<F>): CompiledFormula<F> {
  return new Compiler(scope).compile(tree);
}
