import {
  DICE_MODIFIER_TYPES,
  DICE_MODIFIERS,
  inApplicationOrder,
  isComparison,
  stageOf,
  type DiceModifier,
  type DiceModifierType,
} from './dice/modifiers.ts';
import { diceCount, type Sides } from './dice/value.ts';
import { FormulaError } from './errors.ts';
import { roundToSixPlaces } from './numbers.ts';
import type { DiceTree, Tree } from './tree.ts';

/** Words that can't be identifiers, and so can't be segments of a field ID. */
export const RESERVED_WORDS: ReadonlySet<string> = new Set(
  'true false null in as break const continue else for function if import let loop package namespace return var void while'.split(
    ' ',
  ),
);

const TWO_CHARACTER_OPERATORS = new Set(['==', '!=', '<=', '>=', '&&', '||']);
const ESCAPES = new Map(Object.entries({ '\\': '\\', "'": "'", '"': '"', n: '\n', r: '\r', t: '\t' }));

const ID = /\w+(?:[.-]\w+)*(?::\w+(?:[.-]\w+)*)?/y;
const COMPARISON = /[<>]=?|=/y;
const UNICODE_ESCAPE = /u[0-9A-Fa-f]{4}/y;
const DICE_START = /d(?=[\d%F])/y;

/** Longest notation first, so that `ro` isn't read as `r`. */
const MODIFIERS_BY_LENGTH = DICE_MODIFIER_TYPES.toSorted(
  (a, b) => DICE_MODIFIERS[b].notation.length - DICE_MODIFIERS[a].notation.length,
);

const isDigit = (char: string) => char >= '0' && char <= '9';
const isWordStart = (char: string) =>
  (char >= 'a' && char <= 'z') || (char >= 'A' && char <= 'Z') || char === '_';
const isSpace = (char: string) => char === ' ' || char === '\n' || char === '\t' || char === '\r';

/** Reads a formula's tokens one at a time. The fields describe the current token. */
export class Lexer {
  /** A `symbol` is an operator, a bracket, a reserved word or a stray character. */
  kind: 'identifier' | 'literal' | 'symbol' | 'end' = 'end';
  /** The identifier or symbol. */
  text = '';
  literal: Tree = { type: 'null' };

  readonly #source: string;
  #start = 0;
  #position = 0;

  constructor(source: string) {
    this.#source = source;
    this.advance();
  }

  /** The syntax error for finding something other than `expected`, by default at the current token. */
  unexpected(expected: string, offset = this.#start): FormulaError {
    return new FormulaError('formula-syntax', { offset, expected });
  }

  advance(): void {
    while (isSpace(this.#peek())) this.#position++;
    this.#start = this.#position;
    const char = this.#peek();
    if (char === '') this.#setToken('end', '');
    else if (isWordStart(char)) this.#word();
    else if (isDigit(char)) this.#setLiteral(this.#number());
    else if (char === "'" || char === '"') this.#setLiteral({ type: 'string', value: this.#string(char) });
    else if (char === '@') this.#setLiteral({ type: 'ref', id: this.#id() });
    else this.#symbol(char);
  }

  /** The dice that `count` makes with a suffix directly after the current token, if one is there. */
  diceSuffix(count: number | Tree): DiceTree | undefined {
    if (this.#peek() !== 'd' || !this.#match(DICE_START)) return undefined;
    const die = this.#die();
    const modifiers = this.#modifiers(die.sides);
    return { type: 'dice', count: typeof count === 'number' ? diceCount(count) : count, ...die, modifiers };
  }

  #peek(ahead = 0): string {
    return this.#source.charAt(this.#position + ahead);
  }

  #take(text: string): boolean {
    if (!this.#source.startsWith(text, this.#position)) return false;
    this.#position += text.length;
    return true;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#position;
    const text = pattern.exec(this.#source)?.[0];
    this.#position += text?.length ?? 0;
    return text;
  }

  #setToken(kind: Lexer['kind'], text: string): void {
    this.kind = kind;
    this.text = text;
  }

  #setLiteral(literal: Tree): void {
    this.#setToken('literal', '');
    this.literal = literal;
  }

  #symbol(char: string): void {
    const pair = this.#source.slice(this.#position, this.#position + 2);
    this.#setToken('symbol', TWO_CHARACTER_OPERATORS.has(pair) ? pair : char);
    this.#position += this.text.length;
  }

  #word(): void {
    while (isWordStart(this.#peek()) || isDigit(this.#peek())) this.#position++;
    const word = this.#source.slice(this.#start, this.#position);
    if (!RESERVED_WORDS.has(word)) this.#setToken('identifier', word);
    else if (word === 'true' || word === 'false') this.#setLiteral({ type: 'bool', value: word === 'true' });
    else if (word === 'null') this.#setLiteral({ type: 'null' });
    else this.#setToken('symbol', word);
  }

  #id(): string {
    this.#position++;
    const id = this.#match(ID);
    if (id === undefined) throw this.unexpected('an ID', this.#position);
    return id;
  }

  #digits(): string {
    const from = this.#position;
    while (isDigit(this.#peek())) this.#position++;
    return this.#source.slice(from, this.#position);
  }

  #integer(digits = this.#digits()): number {
    const offset = this.#position - digits.length;
    if (digits === '') throw this.unexpected('a whole number', offset);
    if (digits.length > 1 && digits.startsWith('0'))
      throw this.unexpected('a number without a leading zero', offset);
    const value = Number(digits);
    if (!Number.isSafeInteger(value)) throw this.unexpected('a whole number below 2^53', offset);
    return value;
  }

  #number(): Tree {
    const whole = this.#digits();
    if (this.#peek() === '.' && isDigit(this.#peek(1))) {
      this.#position++;
      const value = Number(`${whole}.${this.#digits()}`);
      if (!Number.isFinite(value)) throw this.unexpected('a finite decimal');
      return { type: 'decimal', value: roundToSixPlaces(value) };
    }
    const value = this.#integer(whole);
    return this.diceSuffix(value) ?? { type: 'int', value };
  }

  #string(quote: string): string {
    let value = '';
    let from = ++this.#position;
    for (let char = this.#peek(); char !== quote; char = this.#peek()) {
      if (char === '') throw this.unexpected(`a closing ${quote}`, this.#position);
      this.#position++;
      if (char === '\\') {
        value += this.#source.slice(from, this.#position - 1) + this.#escape();
        from = this.#position;
      }
    }
    return value + this.#source.slice(from, this.#position++);
  }

  #escape(): string {
    const unicode = this.#match(UNICODE_ESCAPE);
    if (unicode) return String.fromCharCode(parseInt(unicode.slice(1), 16));
    const escaped = ESCAPES.get(this.#peek());
    if (escaped === undefined) throw this.unexpected('a known escape', this.#position - 1);
    this.#position++;
    return escaped;
  }

  #die(): Pick<DiceTree, 'sides' | 'zero'> {
    if (this.#take('%')) return { sides: 100 };
    if (this.#take('F')) return { sides: 'F' };
    const sides = this.#integer();
    if (sides === 0) throw this.unexpected('a die with at least one side', this.#position - 1);
    return this.#take('z') ? { sides, zero: true } : { sides };
  }

  #modifiers(sides: Sides): DiceModifier[] {
    const modifiers: DiceModifier[] = [];
    while (this.#peek() === '!' || isWordStart(this.#peek())) {
      const offset = this.#position;
      const type = MODIFIERS_BY_LENGTH.find((each) => this.#take(DICE_MODIFIERS[each].notation));
      if (!type) throw this.unexpected('a dice modifier', offset);
      const { stage } = DICE_MODIFIERS[type];
      if (stage === 'explode' && sides === 'F')
        throw this.unexpected('Fate dice that do not explode', offset);
      if (modifiers.some((other) => other.type === type)) throw this.unexpected('each modifier once', offset);
      if (stage === 'select' && modifiers.some((other) => stageOf(other) === 'select')) {
        throw this.unexpected('one keep or drop modifier', offset);
      }
      modifiers.push(this.#modifier(type));
    }
    return modifiers.length > 1 ? inApplicationOrder(modifiers) : modifiers;
  }

  #modifier(type: DiceModifierType): DiceModifier {
    const { argument } = DICE_MODIFIERS[type];
    if (argument === 'count') return { type, count: isDigit(this.#peek()) ? this.#integer() : 1 };
    if (argument === 'target') return { type, target: this.#integer() };
    const written = this.#match(COMPARISON) ?? '';
    if (argument === 'optional comparison' && written === '' && !isDigit(this.#peek())) return { type };
    return { type, compare: isComparison(written) ? written : '=', target: this.#integer() };
  }
}
