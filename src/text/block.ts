import { isList, type ValueRecord } from '../formula/index.ts';
import {
  contentView,
  getOwn,
  type Scalar,
  type Literal,
  type LoadedContentType,
  type LoadedItem,
} from '../engine/index.ts';
import { type Phrasebook, keyOf } from './phrasebook.ts';
import { itemKeys, itemOf } from './content-keys.ts';
import { asLiteral } from './literal.ts';
import { type Arguments, type ArgumentValue, spell } from './message.ts';
import {
  copyName,
  itemValueKeys,
  itemValueName,
  memberName,
  stateDeclaration,
  stateValueName,
  tagName,
} from './names.ts';

/** What a copy adds to its item's block. */
export interface CopyValues {
  templates?: readonly string[];
  /** Its own name, from computeSheet's `copyNames`. */
  name?: string;
  /** Item fields that differ from the item's. */
  fields?: ValueRecord;
  /** In place of `fields`: the whole item with its templates, as formulas see it. */
  merged?: ValueRecord;
  state?: ValueRecord;
  computed?: ValueRecord;
}

/** The item that a block or a headline piece words. */
export interface WordedItem {
  item: LoadedItem;
  copy?: CopyValues;
  type?: Pick<LoadedContentType, 'fields' | 'texts'>;
}

/** Keeps what a player typed from being read as markup. */
type Quote = (typed: string) => string;

const asTyped: Quote = (typed) => typed;

/** An item's block, as Markdown: its own, else its type's. */
export function contentBlock(book: Phrasebook, worded: WordedItem): string | undefined {
  const { item } = worded;
  const keys = [...itemKeys(book, item.id, 'block'), keyOf('types.', item.type, 'block')];
  return book.first(keys, blockArguments(book, worded, escapeMarkdown))?.trim() || undefined;
}

/** An item's block, then its description, as Markdown. */
export function contentCard(book: Phrasebook, worded: WordedItem): string | undefined {
  const parts = [contentBlock(book, worded), contentDescription(book, worded.item.id, worded)];
  return parts.filter(Boolean).join('\n\n') || undefined;
}

/** An item's headline piece, when it or its type has one. */
export function headlinePiece(book: Phrasebook, worded: WordedItem): string | undefined {
  const args = blockArguments(book, worded, asTyped);
  const { id, type } = worded.item;
  return book.first([...itemKeys(book, id, 'headline'), keyOf('types.', type, 'headline')], args);
}

/** An item's description, as Markdown. */
export function contentDescription(
  book: Phrasebook,
  id: string,
  worded: Partial<WordedItem> = {},
): string | undefined {
  return itemText(book, id, 'description', worded, escapeMarkdown);
}

/** One of an item's named texts, as plain text. */
export function namedText(book: Phrasebook, id: string, name: string, copy?: CopyValues): string | undefined {
  return itemText(book, id, `texts.${name}`, { copy }, asTyped);
}

/** An item's text, filled with a block's arguments. One that doesn't format shows as it is written. */
function itemText(
  book: Phrasebook,
  id: string,
  suffix: string,
  { item = itemOf(book, id), ...more }: Partial<WordedItem>,
  quote: Quote,
): string | undefined {
  const keys = itemKeys(book, id, suffix);
  return book.first(keys, item && blockArguments(book, { item, ...more }, quote)) ?? book.written(keys);
}

/** Every tag that a tag is, itself included: `a.b` is also `a`. */
export function withParents(tag: string): string[] {
  return tag.split('.').map((_, index, segments) => segments.slice(0, index + 1).join('.'));
}

/** A named text in another text is filled in, but those that it names in turn are not: so none can loop. */
function blockArguments(book: Phrasebook, worded: WordedItem, quote: Quote, isNested = false): Arguments {
  const { item, copy, type = getOwn(book.definitions.contentTypes, item.type) } = worded;
  const named = { item: item.id, templates: copy?.templates, name: copy?.name && quote(copy.name) };
  const { ruleset } = book.definitions;
  const merged =
    copy?.merged ??
    (ruleset && getOwn(ruleset.content, item.id) === item ? contentView(ruleset, item) : undefined);
  const tags = isList(merged?.tags) ? merged.tags.map(String) : (item.tags ?? []);

  const field = (name: string): Literal | undefined => {
    const given = getOwn(item.fields, name) ?? undefined;
    const written = typeof given === 'object' && !Array.isArray(given) ? undefined : given;
    // A template's other fields are formulas over the item that it is put on.
    if (item.type === 'template') return ['number', 'boolean'].includes(typeof written) ? written : undefined;
    const known = asLiteral(getOwn(copy?.fields, name) ?? getOwn(merged, name));
    // Dice keep the spacing that their author gave them.
    if (typeof known === 'string' && known.replaceAll(' ', '') === written) return written;
    return copy?.merged ? known : (known ?? written ?? getOwn(type?.fields, name)?.default);
  };

  const self = (key: string): Literal | undefined => {
    if (!copy) return undefined;
    const declared = stateDeclaration(book, named, key);
    const value =
      asLiteral(getOwn(copy.state, key) ?? getOwn(copy.computed, key)) ?? literalDefault(declared);
    return typeof value === 'string' && declared?.type === 'string' ? quote(value) : value;
  };

  const selfArgument = (key: string): ArgumentValue | undefined =>
    self(key) ?? namesOf(key, self, (stateKey, value) => stateValueName(book, named, stateKey, value));

  // Whatever its field's type, a value without a name of its own may spell an item or a tag.
  const nameOfValue = (itemField: string, value: Scalar) => {
    const own = itemValueName(book, item.type, itemField, value);
    const isNamed = itemValueKeys(book, item.type, itemField, value).some((key) => book.has(key));
    return isNamed || own !== value ? own : memberName(book, value, item.pack);
  };

  return (name) => {
    if (name === 'name') return copyName(book, named);
    if (name === 'tags') return tags;
    if (name === 'tags_name') return tags.map((tag) => tagName(book, tag, item.pack));
    if (name.startsWith('texts_')) {
      const keys = itemKeys(book, item.id, `texts.${name.slice('texts_'.length)}`);
      const filled = isNested ? undefined : book.first(keys, blockArguments(book, worded, quote, true));
      return filled ?? book.written(keys);
    }
    const value = field(name);
    if (value !== undefined) return value;
    if (getOwn(type?.fields, name)) return '';
    if (name.startsWith('has_')) return undefined;
    if (name.startsWith('tag_')) return tags.flatMap(withParents).some((tag) => `tag_${spell(tag)}` === name);
    if (name.startsWith('self_')) return selfArgument(name.slice('self_'.length));
    return namesOf(name, field, nameOfValue);
  };
}

/** The `<key>_name` form of an argument. */
function namesOf(
  argument: string,
  read: (key: string) => Literal | undefined,
  nameOf: (key: string, value: Scalar) => string,
): ArgumentValue | undefined {
  if (!argument.endsWith('_name')) return undefined;
  const key = argument.slice(0, -'_name'.length);
  const value = read(key);
  if (value === undefined) return undefined;
  return Array.isArray(value) ? value.map((member) => nameOf(key, member)) : nameOf(key, value);
}

/** A string that stands for a number or a boolean is a formula, which only the engine can work out. */
function literalDefault(declared: { type: string; default?: Literal } | undefined): Literal | undefined {
  const isFormula =
    typeof declared?.default === 'string' && ['integer', 'decimal', 'boolean'].includes(declared.type);
  return isFormula ? undefined : declared?.default;
}

function escapeMarkdown(typed: string): string {
  return typed.replaceAll(/\s+/g, ' ').replaceAll(/[\\`*_[\]<>|&#]/g, '\\$&');
}
