// An account in words: what the changes came to, and why that differs from the roll.
import { formatNumber, type CharacterContext, type Text } from '../../../text/index.ts';
import { localize } from '../base/index.ts';
import type { Account } from './account.ts';

interface Wording {
  text: Text;
  context: CharacterContext;
}

const say = (key: string, words?: Record<string, string | number>) => localize(`OCF.Receipt.${key}`, words);
const signed = (amount: number) => formatNumber(amount, 'signed', 'decimal');
const tidy = (amount: number) => Number(amount.toFixed(6));

/** What each field took in all: "Hit points -4 (7 → 3)". */
export function resultWords({ took }: Account, { text }: Wording): string[] {
  const fields = [...new Set(took.map(({ field }) => field))];
  return fields.flatMap((field) => {
    const steps = took.filter((step) => step.field === field);
    const by = tidy(steps.reduce((sum, step) => sum + step.by, 0));
    const name = text.field(field);
    if (by === 0) return fields.length === 1 ? say('Unchanged', { name }) : [];
    const from = steps[0]?.from;
    const amount = `${name} ${signed(by)}`;
    return from === undefined ? amount : say('FromTo', { amount, from, to: tidy(from + by) });
  });
}

const FACTORS: Record<number, string> = { 0: 'Negated', 0.5: 'Halved', 2: 'Doubled' };

function effectWords(
  { source, op, value, dice }: NonNullable<Account['effects']>[number],
  { text, context }: Wording,
) {
  const what =
    dice !== undefined
      ? say('Rolled', { dice, total: Math.abs(value) })
      : op === 'multiply'
        ? say(FACTORS[value] ?? 'Times', { value })
        : op === 'add'
          ? signed(value)
          : say('Held', { value: Math.abs(value) });
  const name = text.source(source, context);
  // "Rules" says nothing.
  return name === text.standard('sources.rules') ? what : `${name}: ${what}`;
}

/** Why the result is not the amount on the card. */
export function reasonWords({ took, effects = [] }: Account, wording: Wording): string[] {
  const { text } = wording;
  const routed = took.flatMap(({ field, by, reason, clamped }, at) => {
    const name = text.field(field);
    if (reason === 'absorbed') return say('Absorbed', { name, amount: Math.abs(by) });
    const spilled = reason === 'overflow' && took.slice(0, at).findLast((step) => step.field !== field);
    if (spilled) return say('Overflowed', { name: text.field(spilled.field), into: name });
    return clamped ? say('Clamped', { name }) : [];
  });
  return [...new Set([...effects.map((effect) => effectWords(effect, wording)), ...routed])];
}
