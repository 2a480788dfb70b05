const COMPARISONS = {
  '=': (face: number, target: number) => face === target,
  '<': (face: number, target: number) => face < target,
  '<=': (face: number, target: number) => face <= target,
  '>': (face: number, target: number) => face > target,
  '>=': (face: number, target: number) => face >= target,
};

export type Comparison = keyof typeof COMPARISONS;

/** What follows a modifier's notation. A `count` defaults to 1. */
type ModifierArgument = 'count' | 'target' | 'comparison' | 'optional comparison';

/** The dice modifiers, in the order that they apply. */
export const DICE_MODIFIERS = {
  reroll: { notation: 'r', argument: 'comparison', stage: 'reroll' },
  rerollOnce: { notation: 'ro', argument: 'comparison', stage: 'reroll' },
  explode: { notation: '!', argument: 'optional comparison', stage: 'explode' },
  explodeCompound: { notation: '!!', argument: 'optional comparison', stage: 'explode' },
  minimum: { notation: 'min', argument: 'target', stage: 'clamp' },
  maximum: { notation: 'max', argument: 'target', stage: 'clamp' },
  keepHighest: { notation: 'kh', argument: 'count', stage: 'select' },
  keepLowest: { notation: 'kl', argument: 'count', stage: 'select' },
  dropHighest: { notation: 'dh', argument: 'count', stage: 'select' },
  dropLowest: { notation: 'dl', argument: 'count', stage: 'select' },
  countSuccesses: { notation: 'cs', argument: 'comparison', stage: 'count' },
  countFailures: { notation: 'cf', argument: 'comparison', stage: 'count' },
} as const satisfies Record<string, { notation: string; argument: ModifierArgument; stage: string }>;

export type DiceModifierType = keyof typeof DICE_MODIFIERS;

/** A dice modifier, in the shape that trees and roll items share. */
export interface DiceModifier {
  type: DiceModifierType;
  /** How many dice to keep or drop; on a reroll, how many of the initial dice it may reroll. */
  count?: number;
  compare?: Comparison;
  target?: number;
}

/** The modifier types in application order. */
export const DICE_MODIFIER_TYPES = Object.keys(DICE_MODIFIERS).filter(
  (type): type is DiceModifierType => type in DICE_MODIFIERS,
);

/** Whether a text is one of the comparisons. */
export function isComparison(text: string): text is Comparison {
  return Object.hasOwn(COMPARISONS, text);
}

/** The step of rolling in which a modifier acts. */
export function stageOf(modifier: DiceModifier) {
  return DICE_MODIFIERS[modifier.type].stage;
}

/** A sorted copy of some modifiers. */
export function inApplicationOrder(modifiers: readonly DiceModifier[]): DiceModifier[] {
  return modifiers.toSorted(
    (a, b) => DICE_MODIFIER_TYPES.indexOf(a.type) - DICE_MODIFIER_TYPES.indexOf(b.type),
  );
}

/** Whether a face meets a modifier's comparison. One without a target matches the die's highest face. */
export function matchesFace({ compare = '=', target }: DiceModifier, face: number, highest: number): boolean {
  return COMPARISONS[compare](face, target ?? highest);
}
