import { type Source } from '../engine/index.ts';
import { bandName } from './action-text.ts';
import { type Phrasebook, keyOf } from './phrasebook.ts';
import { type CharacterContext, sourceName } from './copy-names.ts';
import { argumentsOf } from './message.ts';
import { formatNumber } from './number-formats.ts';

/** What wording reads of a roll item, or of the dice that a pause asks for. */
export interface WordedDice {
  kind?: 'flat' | 'dice';
  count?: number;
  sides?: number | 'F';
  sign?: number;
  modifiers?: readonly DiceModifier[];
}

interface DiceModifier {
  type: string;
  count?: number;
  compare?: '=' | '<' | '<=' | '>' | '>=';
  target?: number;
}

/** What wording reads of a roll's summary. */
export interface WordedSummary {
  bandSet?: string;
  bands?: readonly {
    band: string;
    success?: boolean;
    tests?: readonly { compare: string; value: number }[];
  }[];
}

/** A band that a roll can reach, and what it takes. */
export interface RollTarget {
  band: string;
  name: string;
  condition?: string;
  /** The band that its set marks as what the roll needs. */
  success?: true;
}

/** A roll that is made several times. `items` are the positions of those rolled again, when not all are. */
export interface WordedRepeat {
  times: number;
  keep: 'high' | 'low';
  items?: readonly number[];
}

const COMPARISONS = { '<': 'lt', '<=': 'le', '>': 'gt', '>=': 'ge' };

/** Dice in words, and whether they are taken away from the roll. */
interface Term {
  dice: string;
  subtracted: boolean;
}

/** A roll's dice in words: "2d20, keep highest - 1d4". Flat items are left out. */
export function diceText(book: Phrasebook, items: readonly WordedDice[], repeat?: WordedRepeat): string {
  const terms = items.flatMap((item, index) => {
    const repeated = repeat !== undefined && (repeat.items?.includes(index) ?? true);
    return item.kind === 'flat'
      ? []
      : { dice: oneDiceItem(book, item), subtracted: item.sign === -1, repeated };
  });
  const again = terms.filter(({ repeated }) => repeated);
  if (!repeat || again.length === 0) return sumText(book, terms);

  const { times, keep } = repeat;
  const dice = book.standard('dice.repeat', argumentsOf({ dice: sumText(book, again), times, keep }));
  if (again.length === terms.length) return dice;
  // The repeated items stand together, where the first of them was.
  const group = { dice: book.standard('dice.grouped', argumentsOf({ dice })), subtracted: false };
  return sumText(
    book,
    terms.flatMap((term) => (term === again[0] ? group : term.repeated ? [] : term)),
  );
}

function sumText(book: Phrasebook, terms: readonly Term[]): string {
  return terms.reduce((first, { dice, subtracted }) => {
    if (first === '') return subtracted ? book.standard('dice.negative', argumentsOf({ dice })) : dice;
    return book.standard(subtracted ? 'dice.minus' : 'dice.plus', argumentsOf({ first, second: dice }));
  }, '');
}

/** One line of an itemized roll: where the item came from, and its dice or its signed number. */
export function rollItemText(
  book: Phrasebook,
  item: WordedDice & { source: Source; value?: number },
  context?: CharacterContext,
): { label: string; text: string } {
  const text = item.kind === 'flat' ? formatNumber(item.value ?? 0, 'signed') : diceText(book, [item]);
  return { label: sourceName(book, item.source, context), text };
}

/** Each band that a roll can still reach. */
export function rollTargets(book: Phrasebook, { bandSet, bands = [] }: WordedSummary): RollTarget[] {
  if (bandSet === undefined) return [];
  return bands.map(({ band, success, tests = [] }) => {
    const numbered = tests.map(({ value }, index) => [`value${index + 1}`, value] as const);
    const values = argumentsOf({ value: tests[0]?.value, ...Object.fromEntries(numbered) });
    // The pack's wording is of no use when it asks for a number that this roll doesn't have.
    let complete = true;
    const own = book.find(keyOf('bands.', bandSet, `${band}.condition`), (name) => {
      complete &&= !name.startsWith('value') || values(name) !== undefined;
      return values(name);
    });
    const condition = (complete ? own : undefined) ?? comparisons(book, tests);
    return {
      band,
      name: bandName(book, bandSet, band),
      ...(condition !== undefined && { condition }),
      ...(success && { success }),
    };
  });
}

function comparisons(
  book: Phrasebook,
  tests: readonly { compare: string; value: number }[],
): string | undefined {
  if (tests.length === 0) return undefined;
  return tests
    .map(({ compare, value }) => book.standard(`compare.${compare}`, argumentsOf({ value })))
    .reduce((first, second) => book.standard('compare.and', argumentsOf({ first, second })));
}

function oneDiceItem(book: Phrasebook, { count = 1, sides, modifiers = [] }: WordedDice): string {
  const plain = book.standard(sides === 'F' ? 'dice.fate' : 'dice.dice', argumentsOf({ count, sides }));
  const explodes = modifiers.some(({ type }) => type === 'explode');
  const changesRoll = ({ type, count: affected = 1 }: DiceModifier) =>
    type.startsWith('keep') ? explodes || affected < count : !type.startsWith('drop') || affected > 0;

  return modifiers
    .filter(changesRoll)
    .reduce((dice, { type, count: affected = 1, compare = '=', target }) => {
      const face = target ?? (sides === 'F' ? 1 : sides);
      const faces =
        compare === '='
          ? face
          : book.standard(`compare.${COMPARISONS[compare]}`, argumentsOf({ value: face }));
      const modifier = book.standard(`dice.${type}`, argumentsOf({ count: affected, target, faces }));
      return book.standard('dice.modified', argumentsOf({ dice, modifier }));
    }, plain);
}
