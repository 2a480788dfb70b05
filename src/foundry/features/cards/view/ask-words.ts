import { getOwn } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import { orWorded } from '../plain-words.ts';
import { isReadable, type Ask, type Run, type RunRecord } from '../record.ts';
import { actionDefinition } from '../roles.ts';
import { secretValues } from '../secrets.ts';
import { gameOfCard, knowsValuesOf, plainNameIn, type CardGame } from './names.ts';

/** A run's picked parameters in words, such as "Dexterity", and those of its numbers that `tells` lets through. */
export function paramWords(
  { definitions, text }: CardGame,
  { action: { id }, params = {} }: Run,
  tells: (value: number) => boolean = () => false,
): string[] {
  return Object.entries(actionDefinition(definitions, id)?.params ?? {}).flatMap(([name, { type }]) => {
    const value = getOwn(params, name);
    if (typeof value === 'number')
      return value !== 0 && tells(value) ? `${orWorded(text.param(id, name), name)} ${value}` : [];
    const isPicked = typeof value === 'string' && (type === 'enum' || type === 'id');
    return isPicked ? orWorded(text.paramValue(id, name, value), value) : [];
  });
}

/** What a card asks another character to run: "Saving throw (Dexterity, DC 13)". The numbers are the asker's own. */
export function askedWords(found: CardGame, { source }: RunRecord, run: Run): string {
  const tells = (value: number) => knowsValuesOf(source) && !secretValues(source).includes(value);
  const details = paramWords(found, run, tells).join(', ');
  const action = found.text.action(run.action.id);
  return details ? localize('OCF.Rolling.WithDetails', { action, details }) : action;
}

/** What is asked, by whom, and with which spell or weapon if this user may see the card. */
export function askLabel(card: ChatMessage, record: RunRecord, { run }: Ask): string {
  const found = gameOfCard(record);
  const name = plainNameIn(record, record.source);
  if (!found) return localize('OCF.Offers.AskedBy', { action: run.action.id, name });
  if (!isReadable(card)) {
    const action = [found.text.action(run.action.id), ...paramWords(found, run)].join(', ');
    return localize('OCF.Offers.AskedBy', { action, name });
  }
  const what = record.subject ? found.text.copy(record.subject) : found.text.action(record.run.action.id);
  return localize('OCF.Offers.AskedWith', { action: askedWords(found, record, run), name, what });
}
