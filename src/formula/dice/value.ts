import { typeMismatch } from '../errors.ts';
import { checkDiceTerms, FORMULA_LIMITS, formulaLimitExceeded } from '../limits.ts';
import { int } from '../numbers.ts';
import type { DiceModifier } from './modifiers.ts';

/** A die's number of faces, or `F` for a Fate die. */
export type Sides = number | 'F';

/** A kind of die. */
export interface Die {
  readonly sides: Sides;
  /** Faces run from 0 to sides − 1. */
  readonly zero?: boolean;
}

/** Some dice of one kind, with their modifiers. */
export interface DiceGroup extends Die {
  readonly count: number;
  readonly modifiers: readonly DiceModifier[];
}

/** A group of dice that is added to a dice value or subtracted from it. */
export interface DiceTerm extends DiceGroup {
  readonly sign: 1 | -1;
}

/** An unrolled dice value: its terms as written, plus a flat int. Values are shared, so never changed. */
export class Dice {
  constructor(
    readonly terms: readonly DiceTerm[],
    readonly flat: number,
  ) {}
}

/** The lowest face of a die. */
export function lowestFace(die: Die): number {
  if (die.sides === 'F') return -1;
  return die.zero ? 0 : 1;
}

/** The highest face of a die. */
export function highestFace(die: Die): number {
  if (die.sides === 'F') return 1;
  return die.zero ? die.sides - 1 : die.sides;
}

/** Whether a die can show a face. */
export function isFaceOf(die: Die, face: unknown): face is number {
  return (
    typeof face === 'number' && Number.isInteger(face) && face >= lowestFace(die) && face <= highestFace(die)
  );
}

/** A count of dice, once it is known to be neither negative nor over the limit. */
export function diceCount(count: number): number {
  if (count < 0) throw typeMismatch('a count of 0 or more', String(count));
  if (count > FORMULA_LIMITS.maxDicePerItem) throw formulaLimitExceeded('maxDicePerItem');
  return count;
}

/** The dice value of one added term. */
export function diceOf(count: number, { sides, zero }: Die, modifiers: readonly DiceModifier[] = []): Dice {
  return new Dice([{ sign: 1, count: diceCount(count), sides, ...(zero && { zero }), modifiers }], 0);
}

/** The sum of two dice values. Equal terms are not merged. */
export function addDice(a: Dice, b: Dice): Dice {
  checkDiceTerms(a.terms.length + b.terms.length);
  return new Dice(b.terms.length === 0 ? a.terms : [...a.terms, ...b.terms], int(a.flat + b.flat));
}

/** A dice value with every sign flipped. */
export function negateDice({ terms, flat }: Dice): Dice {
  return new Dice(
    terms.map((term) => ({ ...term, sign: term.sign === 1 ? -1 : 1 })),
    0 - flat,
  );
}

/** A dice value with every count and the flat part multiplied. */
export function scaleDice({ terms, flat }: Dice, factor: number): Dice {
  if (factor < 0) throw typeMismatch('a factor of 0 or more', String(factor));
  return new Dice(
    terms.map((term) => ({ ...term, count: diceCount(term.count * factor) })),
    int(flat * factor),
  );
}
