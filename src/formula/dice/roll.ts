import { FormulaError } from '../errors.ts';
import { FORMULA_LIMITS, formulaLimitExceeded } from '../limits.ts';
import { int } from '../numbers.ts';
import { inApplicationOrder, matchesFace, stageOf, type DiceModifier } from './modifiers.ts';
import { settle, type Face } from './totals.ts';
import {
  diceCount,
  highestFace,
  isFaceOf,
  type Dice,
  type DiceGroup,
  type Die,
  type Sides,
} from './value.ts';

/** Dice whose faces a roll needs next: a term's initial dice together, then one at a time. */
export interface FaceRequest extends Die {
  readonly count: number;
  readonly reason: 'initial' | 'reroll' | 'explode';
}

/** Supplies the faces for a request. It may throw to pause: rolling again with the same faces resumes. */
export type FaceSource = (request: FaceRequest) => readonly number[];

/** An app's dice: the faces of `count` dice. `zero` dice are numbered from 0, and Fate dice run from −1 to 1. */
export type DiceFunction = (count: number, sides: Sides, zero: boolean) => readonly number[];

/** A rolled term: every face in the order rolled, and its value before any sign. */
export interface RolledTerm {
  faces: Face[];
  value: number;
}

/** Draws one term's faces, following its rerolls and explosions. */
class FaceDraw {
  readonly faces: Face[] = [];
  readonly #die: Die;
  readonly #source: FaceSource;
  readonly #used = { maxRerolls: 0, maxExplosions: 0 };

  constructor({ sides, zero }: Die, source: FaceSource) {
    this.#die = zero ? { sides, zero } : { sides };
    this.#source = source;
  }

  run(count: number, modifiers: readonly DiceModifier[]): void {
    const supplied = count > 0 ? this.#source({ ...this.#die, count, reason: 'initial' }) : [];
    const queue = Array.from({ length: count }, (_, i) => this.#add(this.#checked(supplied[i])));
    const rerolls = modifiers
      .filter((modifier) => stageOf(modifier) === 'reroll')
      .map((modifier) => ({ modifier, chosen: this.#chosenForReroll(modifier) }));
    const explosions = modifiers.filter((modifier) => stageOf(modifier) === 'explode');

    // Exploded dice join the queue while it is being walked.
    for (const first of queue) {
      let face = first;
      for (const { modifier, chosen } of rerolls) {
        if (!chosen || chosen.has(first)) face = this.#reroll(face, modifier);
      }
      for (const modifier of explosions) {
        if (modifier.type === 'explodeCompound') this.#compound(face, modifier);
        else if (this.#matches(modifier, face.value)) queue.push(this.#explode());
      }
    }
  }

  /** The initial dice that a reroll with a `count` is limited to: the lowest matching ones. */
  #chosenForReroll(modifier: DiceModifier): Set<Face> | undefined {
    if (modifier.count === undefined) return undefined;
    const matching = this.faces.filter((face) => this.#matches(modifier, face.value));
    return new Set(matching.sort((a, b) => a.value - b.value).slice(0, modifier.count));
  }

  #reroll(first: Face, modifier: DiceModifier): Face {
    let face = first;
    while (this.#matches(modifier, face.value)) {
      face.kept = false;
      face.rerolled = true;
      face = this.#add(this.#extra('reroll'));
      if (modifier.type === 'rerollOnce') break;
    }
    return face;
  }

  #explode(): Face {
    return Object.assign(this.#add(this.#extra('explode')), { exploded: true });
  }

  #compound(face: Face, modifier: DiceModifier): void {
    let last = face.value;
    while (this.#matches(modifier, last)) {
      last = this.#extra('explode');
      face.value += last;
    }
  }

  #matches(modifier: DiceModifier, value: number): boolean {
    return matchesFace(modifier, value, highestFace(this.#die));
  }

  #extra(reason: 'reroll' | 'explode'): number {
    const limit = reason === 'reroll' ? 'maxRerolls' : 'maxExplosions';
    if (++this.#used[limit] > FORMULA_LIMITS[limit]) throw formulaLimitExceeded(limit);
    return this.#checked(this.#source({ ...this.#die, count: 1, reason })[0]);
  }

  #checked(face: number | undefined): number {
    if (isFaceOf(this.#die, face)) return face + 0;
    throw new FormulaError('invalid-face', face === undefined ? { ...this.#die } : { face, ...this.#die });
  }

  #add(value: number): Face {
    const face = { value, kept: true };
    this.faces.push(face);
    return face;
  }
}

/** Rolls one term. Its first `count` faces are the initial dice, in the order supplied. */
export function rollTerm(term: DiceGroup, source: FaceSource): RolledTerm {
  const modifiers = inApplicationOrder(term.modifiers);
  const draw = new FaceDraw(term, source);
  draw.run(diceCount(term.count), modifiers);
  return { faces: draw.faces, value: settle(draw.faces, term, modifiers) };
}

/** Rolls a dice value, term by term. */
export function rollDice(dice: Dice, source: FaceSource): { total: number; terms: RolledTerm[] } {
  let total = dice.flat;
  const terms = dice.terms.map((term) => {
    const rolled = rollTerm(term, source);
    total = int(total + term.sign * rolled.value);
    return rolled;
  });
  return { total, terms };
}
