import { ChooseError } from '../tree.ts';

const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '(': ')' };

/** A part of a token, which knows its column. It has no space at either end. */
export class Span {
  readonly text: string;
  readonly start: number;

  constructor(text: string, start = 0) {
    this.text = text.trim();
    this.start = start + (this.text === '' ? 0 : text.length - text.trimStart().length);
  }

  slice(from: number, to?: number): Span {
    return new Span(this.text.slice(from, to), this.start + from);
  }

  /** The empty span just after this one, where something is missing. */
  get end(): Span {
    return this.slice(this.text.length);
  }

  fail(message: string, suggestion?: string): never {
    throw new ChooseError({ message, column: this.start + 1, ...(suggestion && { suggestion }) });
  }

  /** Fails with what was expected here, and what stands here instead. */
  expected(what: string, suggestion?: string): never {
    return this.fail(
      `Expected ${what}, ${this.text === '' ? 'and found nothing' : `not "${this.text.slice(0, 60)}"`}.`,
      suggestion,
    );
  }

  /** Its text, which must not be empty. */
  filled(what: string): string {
    return this.text || this.expected(what);
  }

  /** The places of a character outside all brackets and parentheses, which must balance. */
  placesOf(wanted: string): number[] {
    const [open, places]: [number[], number[]] = [[], []];
    for (let at = 0; at < this.text.length; at++) {
      const character = this.text.charAt(at);
      if (open.length === 0 && character === wanted) places.push(at);
      if (Object.hasOwn(CLOSERS, character)) open.push(at);
      else if (character === ']' || character === ')') {
        const closer = CLOSERS[this.text.charAt(open.pop() ?? -1)];
        if (closer !== character)
          this.slice(at).fail(
            closer ? `Expected "${closer}", not "${character}".` : `This "${character}" closes nothing.`,
          );
      }
    }
    const unclosed = open.pop();
    if (unclosed !== undefined)
      this.slice(unclosed).fail(`Expected "${CLOSERS[this.text.charAt(unclosed)]}" to close this.`);
    return places;
  }

  split(separator: string): Span[] {
    const ends = [...this.placesOf(separator), this.text.length];
    return ends.map((end, at) => this.slice((ends[at - 1] ?? -1) + 1, end));
  }

  /** What stands before its brackets, and what is inside them. Nothing may follow them. */
  bracketed(): { head: Span; inside?: Span } {
    const [open] = this.placesOf('[');
    if (open === undefined) return { head: this };
    let close = open;
    let depth = 0;
    do depth += this.text[close] === '[' ? 1 : this.text[close] === ']' ? -1 : 0;
    while (depth > 0 && ++close);
    if (close < this.text.length - 1) this.slice(close + 1).expected('"|" or "," after "]"');
    const inside = this.slice(open + 1, close);
    inside.filled('something inside the brackets');
    return { head: this.slice(0, open), inside };
  }

  /** Its key, in upper case, and its value, if it is `KEY=value`. */
  keyed(): { key: string; value: Span } | undefined {
    const [written, key] = /^([A-Za-z]\w*)\s*=/.exec(this.text) ?? [];
    return written && key ? { key: key.toUpperCase(), value: this.slice(written.length) } : undefined;
  }

  integer(what: string): number {
    // Adding 0 turns -0 into 0.
    return /^[+-]?\d{1,9}$/.test(this.text) ? Number(this.text) + 0 : this.expected(what);
  }
}

/** Alphabetical order, which is the same everywhere. */
export function alphabetically(a: string, b: string): number {
  const first = a.toLowerCase();
  const second = b.toLowerCase();
  return first === second ? Number(a > b) - Number(a < b) : first < second ? -1 : 1;
}

/** Reads the operands of a list, sorted by their printed text. None may stand twice. */
export function operands<Operand>(
  spans: Span[],
  read: (span: Span) => Operand,
  print: (operand: Operand) => string,
): Operand[] {
  const seen = new Set<string>();
  const all = spans.map((span) => {
    const operand = read(span);
    const text = print(operand);
    if (seen.has(text.toLowerCase())) span.fail(`"${text.slice(0, 60)}" is in this list twice.`);
    seen.add(text.toLowerCase());
    return { operand, text };
  });
  return all.sort((a, b) => alphabetically(a.text, b.text)).map(({ operand }) => operand);
}

/** The names that a separator joins, sorted. */
export const names = (span: Span, separator: string, what: string) =>
  operands(span.split(separator), (name) => name.filled(what), String);
