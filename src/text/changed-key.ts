// A change to a copy, a pick or a grant names its state key or item field by ID. This finds the pack's words for it.
import { getOwn, type Change, type Scalar } from '../engine/index.ts';
import { type Phrasebook } from './phrasebook.ts';
import { type CharacterContext, findCopy } from './copy-names.ts';
import { itemFieldName, itemValueName, type NamedCopy, stateKeyName, stateValueName } from './names.ts';
import { queriedContent, queriedEntry } from './queried.ts';

/** A key's name, and how its values are named. */
export interface KeyWords {
  name: string;
  nameOf: (value: Scalar) => string;
}

/** A change to one key of something that a character holds. */
export type KeyChange = Extract<Change, { type: 'setState' | 'adjustState' | 'setField' }>;

/** Whether a change is one of those. */
export const isKeyChange = (change: Change): change is KeyChange =>
  change.type === 'setState' || change.type === 'adjustState' || change.type === 'setField';

/** The content that declares the key. A grant's state is saved on whatever grants it, but the key is the grant's own. */
function declarerOf(change: KeyChange, context: CharacterContext): NamedCopy | undefined {
  const named = change.type === 'setField' ? undefined : (change.grant ?? change.option);
  const content = named ?? queriedContent(change);
  if (typeof content === 'string') return { item: content };
  const entry = change.entry ?? queriedEntry(change);
  return entry === undefined ? undefined : findCopy(entry, context);
}

/** The words for the key that a change reaches. Without the character, or without text, they are the IDs. */
export function changedKey(book: Phrasebook, change: KeyChange, context: CharacterContext = {}): KeyWords {
  const { key } = change;
  const declarer = declarerOf(change, context);
  if (declarer && change.type !== 'setField') {
    const name = stateKeyName(book, declarer, key) ?? key;
    return { name, nameOf: (value) => stateValueName(book, declarer, key, value) };
  }
  const type = declarer ? getOwn(book.definitions.content, declarer.item)?.type : change.copies?.type;
  if (type === undefined || change.type !== 'setField') return { name: key, nameOf: String };
  return {
    name: itemFieldName(book, type, key),
    nameOf: (value) => itemValueName(book, type, key, value),
  };
}
