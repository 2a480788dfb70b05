// What a term's faces add up to, once they are known.
import { int } from '../numbers.ts';
import { matchesFace, stageOf, type DiceModifier } from './modifiers.ts';
import { highestFace, lowestFace, type Dice, type Die } from './value.ts';

/** One rolled die. Flags other than `kept` are present only when true. */
export interface Face {
  value: number;
  kept: boolean;
  rerolled?: boolean;
  exploded?: boolean;
  success?: boolean;
  failure?: boolean;
}

function clamp(faces: readonly Face[], { type, target }: DiceModifier): void {
  const bound = type === 'minimum' ? Math.max : Math.min;
  for (const face of faces) face.value = bound(face.value, target ?? face.value);
}

function keepOrDrop(faces: readonly Face[], { type, count = 1 }: DiceModifier): void {
  const direction = type === 'keepHighest' || type === 'dropHighest' ? -1 : 1;
  // The sort is stable, so ties go to the die rolled first.
  const ranked = faces.toSorted((a, b) => direction * (a.value - b.value));
  const dropped =
    type === 'keepHighest' || type === 'keepLowest' ? ranked.slice(count) : ranked.slice(0, count);
  for (const face of dropped) face.kept = false;
}

/** Clamps, keeps and counts faces that have been drawn, and gives the term's value. */
export function settle(faces: readonly Face[], die: Die, modifiers: readonly DiceModifier[]): number {
  const kept = () => faces.filter((face) => face.kept);
  for (const modifier of modifiers) {
    if (stageOf(modifier) === 'clamp') clamp(kept(), modifier);
    if (stageOf(modifier) === 'select') keepOrDrop(kept(), modifier);
  }
  if (!modifiers.some(({ type }) => type === 'countSuccesses')) {
    return int(kept().reduce((sum, face) => sum + face.value, 0));
  }
  let value = 0;
  for (const modifier of modifiers.filter((each) => stageOf(each) === 'count')) {
    const success = modifier.type === 'countSuccesses';
    for (const face of kept().filter((each) => matchesFace(modifier, each.value, highestFace(die)))) {
      face[success ? 'success' : 'failure'] = true;
      value += success ? 1 : -1;
    }
  }
  return value;
}

/** The highest or lowest total that a dice value can roll, leaving out rerolls and explosions. */
export function extremeTotal(dice: Dice, end: 'highest' | 'lowest'): number {
  return dice.terms.reduce((total, term) => {
    const value = (end === 'highest') === term.sign > 0 ? highestFace(term) : lowestFace(term);
    const faces = Array.from({ length: term.count }, () => ({ value, kept: true }));
    return int(total + term.sign * settle(faces, term, term.modifiers));
  }, dice.flat);
}
