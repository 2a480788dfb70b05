import { asNumber, isNumeric, plainValue, typeMismatch, kindOf } from '../../formula/index.ts';
import { getOwn } from '../records.ts';
import type { Character, Formula, Literal } from '../shapes/index.ts';
import { Evaluation, roundToInteger } from '../sheet/index.ts';
import type { Renames } from './renames.ts';

const isScalar = (value: unknown) => ['string', 'number', 'boolean'].includes(typeof value);
const isLiteral = (value: unknown): value is Literal =>
  Array.isArray(value) ? value.every(isScalar) : isScalar(value);

/** What `setDefault` saves: a formula's value on the original character, as its field holds it. Throws `FormulaError`. */
export function defaultValue(
  { from, to }: Renames,
  original: Character,
  { field, formula, pack }: { field: string; formula: Formula; pack: string },
): Literal {
  const value = new Evaluation(from, original).evaluate(formula, pack);
  const { type, rounding = to.rules.settings.rounding } = getOwn(to.fields, field) ?? {};
  if (type === 'integer' && isNumeric(value)) return roundToInteger(asNumber(value), rounding);
  const plain = plainValue(value);
  if (!isLiteral(plain)) throw typeMismatch('a value that a field can hold', kindOf(value));
  return plain;
}
