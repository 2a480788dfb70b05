import { getOwn, type Change, type ChangeOf, type ChangeType } from '../../../../engine/index.ts';
import {
  formatNumber,
  queriedContent,
  queriedEntry,
  type CharacterContext,
  type Text,
} from '../../../../text/index.ts';
import { localize } from '../../../core/base/index.ts';
import { isHomebrew } from '../../../core/homebrew/terms.ts';
import { orWorded } from '../plain-words.ts';

/** The text and the character that changes are worded with. */
interface LineOptions {
  text: Text;
  context: CharacterContext;
  /** The text of the character who acts, which names the homebrew that it gives or applies. */
  giver?: Text;
}

const namerOf = (item: string, { text, giver }: LineOptions) => (isHomebrew(item) && giver) || text;

type Wording = { [Type in ChangeType]: (change: ChangeOf<Type>, options: LineOptions) => string | undefined };

const say = (key: string, words: Record<string, string>) => localize(`OCF.Changes.${key}`, words);
const signed = (amount: unknown) =>
  typeof amount === 'number' ? formatNumber(amount, 'signed', 'decimal') : '…';

/**
 * The name of the copy, applied entry, pick or grant that a change is to. For a query it is vaguer, as in
 * "some effects".
 */
function nameOfChanged(change: Change, { text, context }: LineOptions): string {
  if ('grant' in change && change.grant !== undefined) return text.content(change.grant);
  const id = 'entry' in change ? change.entry : 'id' in change ? change.id : queriedEntry(change);
  const name = typeof id === 'string' ? text.entry(id, context) : undefined;
  if (name !== undefined && name !== id) return name;
  if ('option' in change && change.option !== undefined) return text.option(change.option);
  const content = queriedContent(change);
  if (content !== undefined) return text.content(content);
  if ('copies' in change && change.copies) return text.type(change.copies.type);
  return localize(
    change.type.endsWith('Effect') || 'applied' in change
      ? 'OCF.Changes.SomeEffects'
      : 'OCF.Changes.SomeItem',
  );
}

/** A state key or an item field, after the name of its item: "Spark: Uses". */
function keyOf(change: ChangeOf<'setState' | 'adjustState' | 'setField'>, options: LineOptions): string {
  const key = orWorded(options.text.changedKey(change, options.context).name, change.key);
  const line = `${nameOfChanged(change, options)}: ${key}`;
  // "some effects" is written to follow a verb, and here it starts the line.
  return line.charAt(0).toUpperCase() + line.slice(1);
}

/**
 * The value that a change sets, if it is plain. In a change that finds its targets by a query, a string is a formula:
 * `'brass'` in quotes is that word, and what any other comes to is not known until it is applied.
 */
function plainValue(change: ChangeOf<'setState' | 'setField'>) {
  const isQuery = ['copies', 'applied', 'picks', 'grants'].some((key) => key in change);
  return isQuery && typeof change.value === 'string' ? /^'([^'\\]*)'$/.exec(change.value)?.[1] : change.value;
}

function keySetTo(change: ChangeOf<'setState' | 'setField'>, options: LineOptions): string {
  const { nameOf } = options.text.changedKey(change, options.context);
  const value = plainValue(change) ?? undefined;
  return `${keyOf(change, options)} → ${value === undefined ? '…' : valueText(value, nameOf, options)}`;
}

function valueText(
  value: ChangeOf<'set'>['value'],
  nameOf: (one: string) => string,
  { text }: LineOptions,
): string {
  const one = (it: string | number | boolean) =>
    typeof it === 'boolean'
      ? localize(it ? 'OCF.Changes.Yes' : 'OCF.Changes.No')
      : typeof it === 'string'
        ? nameOf(it)
        : String(it);
  return text.list([value].flat().map(one));
}

/** The most exact of some tags that have a name: "Slashing", not "Damage". */
function tagNames({ tags = [] }: ChangeOf<'adjust'>, { text }: LineOptions): string {
  const names = tags
    .filter((tag) => tag.includes('.') && !tags.some((other) => other.startsWith(`${tag}.`)))
    .flatMap((tag) => (text.tag(tag) === tag ? [] : text.tag(tag)));
  return names.length > 0 ? ` (${names.join(', ')})` : '';
}

const bookkeeping = () => undefined;
const byItsType = ({ type }: Change) => say('Other', { type });

/** Whoever applies a card must see all that it does, so only the clearing of its own follow-up has no words. */
const WORDING: Wording = {
  set: ({ field, value }, options) =>
    `${options.text.field(field)} → ${valueText(value, (one) => options.text.fieldValue(field, one), options)}`,
  adjust: (change, options) =>
    `${options.text.field(change.field)} ${signed(change.by)}${tagNames(change, options)}`,
  addItem: ({ entry }, options) => say('Gains', { name: namerOf(entry.item, options).copy(entry) }),
  removeItem: (change, options) => say('Loses', { name: nameOfChanged(change, options) }),
  equip: (change, options) =>
    say(change.equipped ? 'Equips' : 'Unequips', { name: nameOfChanged(change, options) }),
  setState: keySetTo,
  adjustState: (change, options) => `${keyOf(change, options)} ${signed(change.by)}`,
  setQuantity: (change, options) =>
    `${nameOfChanged(change, options)} → ${typeof change.value === 'number' ? change.value : '…'}`,
  adjustQuantity: (change, options) => `${nameOfChanged(change, options)} ${signed(change.by)}`,
  applyTemplate: ({ template }, { text }) => say('Gains', { name: text.content(template) }),
  removeTemplate: ({ template }, { text }) => say('Loses', { name: text.content(template) }),
  applyEffect: ({ source }, options) => say('Gains', { name: namerOf(source, options).content(source) }),
  removeEffect: (change, options) => say('Ends', { name: nameOfChanged(change, options) }),
  toggleEffect: (change, options) =>
    say(change.active ? 'Resumes' : 'Suspends', { name: nameOfChanged(change, options) }),
  choose: ({ option }, { text }) => say('Picks', { name: text.option(option) }),
  unchoose: (change, options) => say('Loses', { name: nameOfChanged(change, options) }),
  setField: keySetTo,
  clearFollowUp: bookkeeping,
  dismissFollowUp: byItsType,
  finishCreation: byItsType,
  setExtension: byItsType,
  setHomebrew: byItsType,
  observe: byItsType,
  offerFollowUp: (change, { text }) => say('Offers', { name: text.offer(change) }),
};

/** Some changes in words, a line each. */
export function changeLines(changes: readonly Change[], options: LineOptions): string[] {
  // Each row takes the changes of its own type, which TypeScript cannot follow through a table.
  return [...changes.flatMap((change) => getOwn(WORDING, change.type)?.(change as never, options) ?? [])];
}
