import { printDiceSuffix } from './dice/notation.ts';
import { PRECEDENCE, type Tree } from './tree.ts';

const CONDITIONAL = 0;
const UNARY = Math.max(...Object.values(PRECEDENCE)) + 1;
const POSTFIX = UNARY + 1;

const ESCAPES = new Map(Object.entries({ '\\': '\\\\', "'": "\\'", '\n': '\\n', '\r': '\\r', '\t': '\\t' }));

function printString(value: string): string {
  const escape = (char: string) =>
    ESCAPES.get(char) ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `'${value.replace(/[\\'\p{Cc}]/gu, escape)}'`;
}

/** The shortest digits that give the same double, written out without an exponent. */
function printDecimal(value: number): string {
  const [mantissa = '', exponent] = value.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const wholeDigits = Number(exponent) + 1;
  if (wholeDigits <= 0) return `0.${'0'.repeat(-wholeDigits)}${digits}`;
  return `${digits.slice(0, wholeDigits).padEnd(wholeDigits, '0')}.${digits.slice(wholeDigits) || '0'}`;
}

function precedenceOf(tree: Tree): number {
  if (tree.type === 'conditional') return CONDITIONAL;
  if (tree.type === 'binary') return PRECEDENCE[tree.op];
  return tree.type === 'unary' ? UNARY : POSTFIX;
}

/** Prints an operand, in parentheses when it binds less tightly than its place needs. */
function operand(tree: Tree, needed: number): string {
  return precedenceOf(tree) < needed ? `(${printFormula(tree)})` : printFormula(tree);
}

/** A tree's canonical text, which parses back to the same tree. */
export function printFormula(tree: Tree): string {
  switch (tree.type) {
    case 'int':
    case 'bool':
      return String(tree.value);
    case 'decimal':
      return printDecimal(tree.value);
    case 'string':
      return printString(tree.value);
    case 'null':
      return 'null';
    case 'ref':
      return `@${tree.id}`;
    case 'list':
      return `[${tree.items.map(printFormula).join(', ')}]`;
    case 'name':
      return tree.path.join('.');
    case 'member':
      // An ID literal would swallow the member's name.
      return `${operand(tree.object, tree.object.type === 'ref' ? Infinity : POSTFIX)}.${tree.name}`;
    case 'index':
      return `${operand(tree.object, POSTFIX)}[${printFormula(tree.index)}]`;
    case 'call':
      return `${tree.fn}(${tree.args.map(printFormula).join(', ')})`;
    case 'unary':
      return tree.op + operand(tree.operand, UNARY);
    case 'binary':
      return `${operand(tree.left, PRECEDENCE[tree.op])} ${tree.op} ${operand(tree.right, PRECEDENCE[tree.op] + 1)}`;
    case 'conditional':
      return `${operand(tree.test, CONDITIONAL + 1)} ? ${operand(tree.then, CONDITIONAL + 1)} : ${printFormula(tree.else)}`;
    case 'dice':
      return `${typeof tree.count === 'number' ? tree.count : `(${printFormula(tree.count)})`}${printDiceSuffix(tree)}`;
  }
}
