import { asksOf, isReadable, messageAt, recordOf } from '../record.ts';
import { askLabel } from './ask-words.ts';
import { knowsValuesOf } from './names.ts';
import { logOf, openCard } from './open-card.ts';

/**
 * What a character's dialogs say of the waiting card that they answer. A user who is not told the asker's numbers
 * gets the card's last roll, which is public.
 */
export function answeredWords(card: string | undefined, asked: string): string | undefined {
  const message = messageAt(card);
  const record = recordOf(message);
  const ask = asksOf(record).find(({ actor }) => actor === asked);
  if (!message || !record || !ask) return undefined;
  const label = askLabel(message, record, ask);
  const open = isReadable(message) && !knowsValuesOf(record.source) ? openCard(message) : undefined;
  const roll = open && logOf(open, { folds: true }).findLast((line) => 'total' in line);
  return roll && 'total' in roll ? `${label} · ${roll.label} ${roll.total}` : label;
}
