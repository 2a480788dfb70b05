import type { IntlMessageFormat } from 'intl-messageformat';
import { BoundedMap, getOwn, remembered } from '../engine/index.ts';
import { messageParser } from './message-parser.ts';

/** Gives a message argument's value by name, or nothing when it has none. */
export type Arguments = (name: string) => ArgumentValue | undefined;

/** A list is joined as the message's language joins lists. */
export type ArgumentValue = string | number | boolean | readonly (string | number | boolean)[];

/** A message in the language that it was found in. */
export interface Message {
  source: string;
  language: string;
}

/** A parsed message with the arguments that it names, or why it doesn't parse. */
export type ParsedMessage =
  { ok: true; format: IntlMessageFormat; names: string[] } | { ok: false; reason: string };

type Element = ReturnType<IntlMessageFormat['getAst']>[number];

const CACHE_LIMIT = 2000;
const parsedMessages = new BoundedMap<string, ParsedMessage>(CACHE_LIMIT);
const listFormats = new BoundedMap<string, Intl.ListFormat>(CACHE_LIMIT);

/** The ICU message that reads as some plain text. All from the first brace on is quoted in one piece. */
export const asMessage = (text: string) => text.replaceAll("'", "''").replace(/[{}<].*/s, "'$&'");

/** Parses a message as ICU. `<` is plain text, as it is in ICU itself. */
export function parseMessage({ source, language }: Message): ParsedMessage {
  const Parser = messageParser();
  if (!Parser) return { ok: false, reason: 'the parser has not loaded' };
  return remembered(parsedMessages, `${language} ${source}`, (): ParsedMessage => {
    try {
      const format = new Parser(source, localeOf(language), undefined, { ignoreTag: true });
      return { ok: true, format, names: [...new Set(argumentNames(format.getAst()))] };
    } catch (thrown) {
      const reason = thrown instanceof Error ? thrown.message : String(thrown);
      return { ok: false, reason: reason.toLowerCase().replaceAll('_', ' ') };
    }
  });
}

/**
 * Fills a message in, or gives nothing when it is malformed. An argument with no value is the empty
 * string, and `has_<argument>` says whether an argument has one.
 */
export function formatMessage(message: Message, args?: Arguments): string | undefined {
  // Most messages are plain names, which aren't worth a parse. The apostrophe in "Hunter's Mark" quotes nothing.
  if (!/\{|'['}<>]/.test(message.source)) return message.source;
  const parsed = parseMessage(message);
  if (!parsed.ok) return undefined;
  const values = parsed.names.map((name) => {
    const value = args?.(name) ?? presence(name, args) ?? '';
    if (typeof value === 'object') return [name, joinList(value.map(String), message.language)] as const;
    return [name, typeof value === 'boolean' ? String(value) : value] as const;
  });
  try {
    return String(parsed.format.format(Object.fromEntries(values)));
  } catch {
    return undefined;
  }
}

/** Whether a message names an argument that has no value, without testing for it with `has_`. */
export function lacksArgument(message: Message, args: Arguments): boolean {
  const parsed = parseMessage(message);
  const names = parsed.ok ? parsed.names : [];
  return names.some(
    (name) => !name.startsWith('has_') && !names.includes(`has_${name}`) && args(name) === undefined,
  );
}

/** Arguments that are read from a record. */
export function argumentsOf(values: Readonly<Record<string, ArgumentValue | undefined>>): Arguments {
  return (name) => getOwn(values, name);
}

/** Joins names as a language lists things, "Wizard, Fighter", or alternatives, "Scene or Day". */
export function joinList(
  names: readonly string[],
  language: string,
  type: 'unit' | 'disjunction' = 'unit',
): string {
  if (names.length < 2) return names[0] ?? '';
  const create = () => new Intl.ListFormat(localeOf(language), { type, style: 'short' });
  return remembered(listFormats, `${type} ${language}`, create).format(names);
}

/** An ID as an argument name spells it, since those can't hold `.` or `-`. */
export function spell(id: string): string {
  return id.replaceAll(/[.-]/g, '_');
}

function presence(name: string, args: Arguments | undefined): boolean | undefined {
  if (!name.startsWith('has_')) return undefined;
  const value = args?.(name.slice('has_'.length));
  return typeof value === 'object' ? value.length > 0 : value !== undefined && value !== '';
}

function argumentNames(elements: readonly Element[]): string[] {
  const literal = 0;
  return elements.flatMap((element) => {
    if (!('value' in element) || element.type === literal) return [];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap((branch) => argumentNames(branch.value))];
  });
}

/** A tag that Intl refuses still gets its text, with English plurals. */
function localeOf(language: string): string {
  try {
    return Intl.getCanonicalLocales(language)[0] ?? 'en';
  } catch {
    return 'en';
  }
}
