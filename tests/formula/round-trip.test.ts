import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FormulaError, parseFormula, printFormula } from '../../src/formula/index.ts';

const atom = fc.oneof(
  fc.nat(1000).map(String),
  fc.tuple(fc.nat(), fc.nat()).map((parts) => parts.join('.')),
  fc.string({ unit: 'grapheme', maxLength: 4 }).map((text) => JSON.stringify(text)),
  fc.constantFrom('true', 'null', 'a', 'a.b.c', 'd20', '@a.b-c', '@p-1.0:a', `'\\n\\t\\\\\\'"'`),
  fc.constantFrom('1d6', '2d%kl', '4dF', '3d10zr<2!!', '5d6cf1cs>=5!', '2d20dh1ro1min2max19'),
);

const { formula } = fc.letrec((tie) => {
  const inner = tie('formula');
  const operator = fc.constantFrom(...'|| && < <= > >= == != in + - * / %'.split(' '));
  const several = fc.array(inner, { maxLength: 3 });
  return {
    formula: fc.oneof(
      { maxDepth: 5 },
      atom,
      fc.tuple(inner, operator, inner).map((parts) => parts.join(' ')),
      fc.tuple(inner, inner, inner).map(([test, then, otherwise]) => `${test} ?(${then}):\n${otherwise}`),
      fc.tuple(fc.constantFrom('-', '!'), inner).map((parts) => parts.join('')),
      fc.tuple(inner, fc.constantFrom('', '.key', '[0]', 'd6kh')).map(([it, suffix]) => `( ${it} )${suffix}`),
      several.map((items) => `[${items}]`),
      several.map((items) => `max(${items})`),
    ),
  };
});

describe('a formula', () => {
  it('prints as text that parses to the same tree and prints the same again', () => {
    fc.assert(
      fc.property(formula, (text) => {
        const tree = parseFormula(text);
        const printed = printFormula(tree);
        expect(parseFormula(printed)).toEqual(tree);
        expect(printFormula(parseFormula(printed))).toBe(printed);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it.each([
    ['maxFormulaLength', `'${'a'.repeat(4095)}'`],
    ['maxFormulaDepth', `${'['.repeat(100)}${']'.repeat(100)}`],
    ['maxFormulaDepth', `${'-'.repeat(100)}1`],
    ['maxDicePerItem', '1001d6'],
  ])('is refused past %s', (limit, text) => {
    expect(() => parseFormula(text)).toThrow(expect.any(FormulaError));
    expect(() => parseFormula(text)).toThrow(
      expect.objectContaining({ data: expect.objectContaining({ limit }) }),
    );
  });
});
