import { countCodePoints } from './code-points.ts';
import { FormulaError } from './errors.ts';
import { Lexer } from './lexer.ts';
import { FORMULA_LIMITS, formulaLimitExceeded } from './limits.ts';
import { roundToSixPlaces } from './numbers.ts';
import { childrenOf, PRECEDENCE, type BinaryOperator, type Tree } from './tree.ts';

/** A formula as a pack writes it: text, or a plain number or boolean. */
export type FormulaSource = string | number | boolean;

const { maxFormulaDepth, maxFormulaLength } = FORMULA_LIMITS;

function isBinaryOperator(text: string): text is BinaryOperator {
  return Object.hasOwn(PRECEDENCE, text);
}

class Parser {
  readonly #lexer: Lexer;
  #nesting = 0;

  constructor(text: string) {
    this.#lexer = new Lexer(text);
  }

  formula(): Tree {
    const tree = this.#expression();
    if (this.#lexer.kind !== 'end') throw this.#lexer.unexpected('an operator or the end');
    return tree;
  }

  #at(symbol: string): boolean {
    return this.#lexer.kind === 'symbol' && this.#lexer.text === symbol;
  }

  #take(symbol: string): boolean {
    if (!this.#at(symbol)) return false;
    this.#lexer.advance();
    return true;
  }

  #expect(symbol: string): void {
    if (!this.#take(symbol)) throw this.#lexer.unexpected(`'${symbol}'`);
  }

  #identifier(expected: string): string {
    const { kind, text } = this.#lexer;
    if (kind !== 'identifier') throw this.#lexer.unexpected(expected);
    this.#lexer.advance();
    return text;
  }

  /** Every unbounded recursion passes through here, so counting here protects the stack. */
  #expression(): Tree {
    if (++this.#nesting > maxFormulaDepth) throw formulaLimitExceeded('maxFormulaDepth');
    let tree = this.#binary(1);
    if (this.#take('?')) {
      const then = this.#binary(1);
      this.#expect(':');
      tree = { type: 'conditional', test: tree, then, else: this.#expression() };
    }
    this.#nesting--;
    return tree;
  }

  #binary(lowest: number): Tree {
    let left = this.#unary();
    for (;;) {
      const { kind, text: op } = this.#lexer;
      if (kind !== 'symbol' || !isBinaryOperator(op) || PRECEDENCE[op] < lowest) return left;
      this.#lexer.advance();
      left = { type: 'binary', op, left, right: this.#binary(PRECEDENCE[op] + 1) };
    }
  }

  #unary(): Tree {
    if (this.#lexer.kind !== 'symbol') return this.#postfix();
    const operators: ('-' | '!')[] = [];
    while (this.#at('-') || this.#at('!')) {
      operators.push(this.#at('-') ? '-' : '!');
      this.#lexer.advance();
    }
    return operators.reduceRight<Tree>((operand, op) => ({ type: 'unary', op, operand }), this.#postfix());
  }

  #postfix(): Tree {
    let tree = this.#primary();
    for (;;) {
      if (this.#take('.')) {
        const name = this.#identifier('a name');
        if (tree.type === 'name') tree.path.push(name);
        else tree = { type: 'member', object: tree, name };
      } else if (this.#take('[')) {
        tree = { type: 'index', object: tree, index: this.#expression() };
        this.#expect(']');
      } else {
        return tree;
      }
    }
  }

  #primary(): Tree {
    const { kind, literal } = this.#lexer;
    if (kind === 'literal') {
      this.#lexer.advance();
      return literal;
    }
    if (this.#take('(')) return this.#group();
    if (this.#take('[')) return { type: 'list', items: this.#sequence(']') };
    const name = this.#identifier('a value');
    return this.#take('(')
      ? { type: 'call', fn: name, args: this.#sequence(')') }
      : { type: 'name', path: [name] };
  }

  #group(): Tree {
    const inner = this.#expression();
    if (!this.#at(')')) throw this.#lexer.unexpected("')'");
    const dice = this.#lexer.diceSuffix(inner.type === 'int' ? inner.value : inner);
    this.#lexer.advance();
    return dice ?? inner;
  }

  #sequence(closing: string): Tree[] {
    const items: Tree[] = [];
    if (this.#take(closing)) return items;
    do items.push(this.#expression());
    while (this.#take(','));
    this.#expect(closing);
    return items;
  }
}

function isDeeperThan(tree: Tree, depth: number): boolean {
  return depth === 0 || childrenOf(tree).some((child) => isDeeperThan(child, depth - 1));
}

function numberTree(value: number): Tree {
  if (!Number.isFinite(value)) throw new FormulaError('overflow');
  if (value < 0) return { type: 'unary', op: '-', operand: numberTree(-value) };
  if (Number.isSafeInteger(value)) return { type: 'int', value: value + 0 };
  return { type: 'decimal', value: roundToSixPlaces(value) };
}

/** Parses a formula. Throws `formula-syntax`, or `safety-limit-exceeded` for one too long or too deep. */
export function parseFormula(source: FormulaSource): Tree {
  if (typeof source === 'boolean') return { type: 'bool', value: source };
  if (typeof source === 'number') return numberTree(source);
  if (source.length > maxFormulaLength && countCodePoints(source) > maxFormulaLength) {
    throw formulaLimitExceeded('maxFormulaLength');
  }
  const tree = new Parser(source).formula();
  // Each level of a tree takes at least one character, so short texts need no measuring.
  if (source.length > maxFormulaDepth && isDeeperThan(tree, maxFormulaDepth)) {
    throw formulaLimitExceeded('maxFormulaDepth');
  }
  return tree;
}
