import {
  asInt,
  asNumber,
  diceCount,
  FormulaError,
  inApplicationOrder,
  isFaceOf,
  stageOf,
  type DiceModifier,
} from '../../../formula/index.ts';
import { fail, type Source } from '../../errors.ts';
import type { FormulaContext } from '../../proposal/index.ts';
import type { RollModifier } from '../../shapes/index.ts';
import type { DiceItem } from '../output.ts';
import type { BuiltRoll } from './build.ts';
import { reachesPart, type ModifierEffect } from './effects.ts';
import { isDice, itemsOf } from './items.ts';

const STEPPED_SIDES: readonly unknown[] = [4, 6, 8, 10, 12];

function stepDice(roll: BuiltRoll): void {
  for (const { items, origin } of roll.parts) {
    const steps = roll.effects
      .modifiers('stepDie', origin.tags)
      .reduce((sum, { value }) => sum + asInt(value), 0);
    for (const item of items.filter(isDice)) {
      const from = item.zero ? -1 : STEPPED_SIDES.indexOf(item.sides);
      const sides = STEPPED_SIDES[Math.min(Math.max(from + steps, 0), STEPPED_SIDES.length - 1)];
      if (from >= 0 && sides !== item.sides) Object.assign(item, { sides, steppedFrom: item.sides });
    }
  }
}

/** Counts are summed before a pool stops at none, so the order of a bonus and a penalty doesn't matter. */
function addPoolDice(roll: BuiltRoll): void {
  const pools = new Map<DiceItem, { count: number; added: Source[] }>();
  for (const { modifier, value, source } of roll.effects.modifiers('poolDice')) {
    const parts = roll.parts.filter(({ part }) => modifier.part === undefined || part.id === modifier.part);
    const item = parts.flatMap(({ items }) => items).find(isDice);
    if (!item) continue;
    const count = asInt(value);
    const pool = pools.get(item) ?? { count: item.count, added: [] };
    pool.count += count;
    pool.added.push(...Array.from({ length: diceCount(Math.max(count, 0)) }, () => source));
    pools.set(item, pool);
  }
  for (const [item, { count, added }] of pools) {
    item.count = diceCount(Math.max(count, 0));
    const sources = Array.from({ length: item.count }, (_, i) => added.at(i - item.count));
    roll.faceSources.set(item, sources);
  }
}

function fillEmptyPools(roll: BuiltRoll): void {
  for (const built of roll.parts) {
    const { ifEmpty } = built.part;
    if (ifEmpty === undefined || built.items.find(isDice)?.count !== 0) continue;
    built.items = itemsOf(roll.context.value(ifEmpty), built.origin);
    roll.empty = true;
  }
}

/** How many extra dice the sources give, positive for advantage, under each setting. */
const COMBINATIONS = {
  cancel: (good: number, bad: number) => Math.sign(good) - Math.sign(bad),
  net: (good: number, bad: number) => good - bad,
  stack: (good: number, bad: number) =>
    good > 0 && bad > 0 ? fail('conflicting-roll-modifiers') : good - bad,
};

function addModifier(item: DiceItem, modifier: DiceModifier): void {
  item.modifiers = inApplicationOrder([...(item.modifiers ?? []), { ...modifier }]);
}

function applyAdvantage(roll: BuiltRoll): void {
  const { effects, context, better } = roll;
  const sources = (kind: RollModifier['kind'], removal: RollModifier['kind']) =>
    effects.modifiers(removal).length > 0 ? 0 : effects.modifiers(kind).length;
  const combine = COMBINATIONS[context.ruleset.rules.settings.rollModifiers.advantage];
  const extra = combine(sources('advantage', 'noAdvantage'), sources('disadvantage', 'noDisadvantage'));
  const [main] = roll.diceItems();
  if (!main || extra === 0) return;
  if (!main.modifiers?.some((modifier) => stageOf(modifier) === 'select')) {
    const keepsHigh = extra > 0 === (better === 'high');
    addModifier(main, { type: keepsHigh ? 'keepHighest' : 'keepLowest', count: main.count });
  }
  main.count = diceCount(main.count + Math.abs(extra));
}

function multiplyDice(roll: BuiltRoll): void {
  for (const { value } of roll.effects.modifiers('multiplyDice')) {
    const factor = asNumber(value);
    for (const item of roll.diceItems()) {
      if (item.multiplied !== false) item.count = diceCount(Math.floor(item.count * factor));
    }
  }
}

type AsDiceModifier = (modifier: RollModifier, context: FormulaContext) => DiceModifier;

/** The roll modifiers that put a dice modifier on every dice item. */
const DICE_MODIFIERS: readonly [RollModifier['kind'], AsDiceModifier][] = [
  [
    'reroll',
    ({ once, below = 0, count }, context) => ({
      type: once ? 'rerollOnce' : 'reroll',
      compare: '<=',
      target: context.int(below),
      ...(count !== undefined && { count: Math.max(context.int(count), 0) }),
    }),
  ],
  ['minimumFace', ({ value = 0 }, context) => ({ type: 'minimum', target: context.int(value) })],
  [
    'explode',
    ({ at }, context) => ({
      type: 'explode',
      ...(at !== undefined && { compare: '>=', target: context.int(at) }),
    }),
  ],
];

function addDiceModifiers(roll: BuiltRoll): void {
  for (const [kind, asDiceModifier] of DICE_MODIFIERS) {
    for (const { modifier, context } of roll.effects.modifiers(kind)) {
      const added = asDiceModifier(modifier, context);
      // Fate dice cannot explode.
      const items = roll.diceItems().filter(({ sides }) => sides !== 'F' || added.type !== 'explode');
      for (const item of items) {
        if (!item.modifiers?.some(({ type }) => type === added.type)) addModifier(item, added);
      }
    }
  }
}

function itemsGivenFaces(roll: BuiltRoll, effect: ModifierEffect): DiceItem[] {
  if (!effect.target.parts) return roll.diceItems().slice(0, 1);
  const parts = roll.parts.filter(({ origin }) => reachesPart(effect, origin.tags));
  return parts.flatMap(({ items }) => items.find(isDice) ?? []);
}

function giveFaces(roll: BuiltRoll): void {
  for (const effect of roll.effects.modifiers('setFaces')) {
    const { modifier, context } = effect;
    for (const item of itemsGivenFaces(roll, effect).filter((each) => !roll.givenFaces.has(each))) {
      const faces = (modifier.faces ?? []).slice(0, item.count).map((face) => context.int(face));
      const face = faces.find((each) => !isFaceOf(item, each));
      if (face !== undefined) throw new FormulaError('invalid-face', { face, sides: item.sides });
      roll.givenFaces.set(item, faces);
    }
  }
}

/** What roll modifiers do to a roll before it is rolled, in the order that they do it. */
export const MODIFIER_STAGES: readonly ((roll: BuiltRoll) => void)[] = [
  stepDice,
  addPoolDice,
  fillEmptyPools,
  applyAdvantage,
  multiplyDice,
  addDiceModifiers,
  giveFaces,
];
