import { DICE_MODIFIERS, inApplicationOrder, type DiceModifier } from './modifiers.ts';
import type { Dice, DiceGroup } from './value.ts';

function printModifier({ type, count = 1, compare = '=', target }: DiceModifier): string {
  const { notation, argument } = DICE_MODIFIERS[type];
  if (argument === 'count') return `${notation}${count}`;
  return target === undefined ? notation : `${notation}${compare === '=' ? '' : compare}${target}`;
}

/** What follows the count in dice notation: `d20kh1`. */
export function printDiceSuffix({ sides, zero, modifiers }: Omit<DiceGroup, 'count'>): string {
  return `d${sides}${zero ? 'z' : ''}${inApplicationOrder(modifiers).map(printModifier).join('')}`;
}

/** A dice value's canonical text: its terms in order, then its flat part unless that is 0. */
export function printDice({ terms, flat }: Dice): string {
  let text = '';
  const append = (negative: boolean, part: string) => {
    if (text === '') text = negative ? `-${part}` : part;
    else text += ` ${negative ? '-' : '+'} ${part}`;
  };
  for (const term of terms) append(term.sign < 0, `${term.count}${printDiceSuffix(term)}`);
  if (flat !== 0 || terms.length === 0) append(flat < 0, String(Math.abs(flat)));
  return text;
}
