import { getOwn, isRecord } from '../engine/index.ts';
import { type Phrasebook, keyOf } from './phrasebook.ts';
import { actionKeys } from './action-text.ts';
import { type CharacterContext, entryName } from './copy-names.ts';
import { type Arguments, type ArgumentValue, formatMessage, lacksArgument } from './message.ts';
import { memberName } from './names.ts';
import { problemMessage } from './problem-text.ts';

/** The `data` of an error or a rules issue. */
export type Data = Readonly<Record<string, unknown>>;

/** An error or a rules issue, also one with a code from a newer engine. */
export interface Problem {
  code: string;
  path?: string;
  data?: Data;
}

type Namer = (book: Phrasebook, id: string, context: CharacterContext) => string | undefined;

const asMember: Namer = (book, id) => (id.includes(':') ? memberName(book, id) : id);

/** How the IDs in a problem's data become names. None reports missing text: the ID may be what is wrong. */
const NAMERS: Readonly<Record<string, Namer>> = {
  field: asMember,
  target: asMember,
  item: asMember,
  template: asMember,
  option: asMember,
  grant: asMember,
  source: asMember,
  other: asMember,
  boundBy: asMember,
  entry: entryName,
  type: (book, id) => book.find(keyOf('types.', id, 'name')),
  action: (book, id) => book.first(actionKeys(book, id, 'name')),
  situational: (book, id) => book.find(keyOf('situational.', id, 'name')),
};

/** A problem's data as a message's arguments, with names in place of IDs. */
export function namedData(book: Phrasebook, data: Data, context: CharacterContext): Arguments {
  return (key) => {
    const value = getOwn(data, key);
    return typeof value === 'string'
      ? (getOwn(NAMERS, key)?.(book, value, context) ?? value)
      : argumentValue(value);
  };
}

function argumentValue(value: unknown): ArgumentValue | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  const asText = (member: unknown) => (typeof member === 'string' ? member : JSON.stringify(member));
  return Array.isArray(value) ? value.map(asText) : asText(value);
}

/**
 * The standard text for a problem: the variant that its data calls for, else its code's text, else the
 * `message` in its data, else `errors.other`. A translation that names data which is absent doesn't count.
 */
export function standardWording(
  book: Phrasebook,
  { code, data }: Problem,
  { root, variant }: { root: 'errors' | 'issues'; variant: string | undefined },
  args: Arguments,
): string {
  const keys = [...(variant === undefined ? [] : [`${root}.${code}.${variant}`]), `${root}.${code}`];
  const lacking = new Set<string>();
  for (const key of keys) {
    for (const message of book.translations(key)) {
      if (lacksArgument(message, args)) lacking.add(key);
      else {
        const worded = formatMessage(message, args);
        if (worded !== undefined) return worded;
      }
    }
  }
  const own = keys.find((key) => !lacking.has(key) && problemMessage(key) !== undefined);
  if (own !== undefined) return book.english(own, args) ?? own;
  const message = data?.message;
  return typeof message === 'string' && message !== '' ? message : book.standard('errors.other', () => code);
}

/** Whether a value in a problem's data is a problem itself. */
export function isProblem(value: unknown): value is Problem {
  return isRecord(value) && typeof value.code === 'string';
}

/** Whether a value in a problem's data can be an option or an enum's value. */
export function isOption(value: unknown): value is string | number {
  return typeof value === 'string' || typeof value === 'number';
}
