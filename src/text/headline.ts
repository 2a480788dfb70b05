import {
  type Character,
  Evaluation,
  getOwn,
  type Held,
  heldContent,
  hintPack,
  localIdOf,
  HOMEBREW,
  packOf,
  remembered,
  rulesetFor,
  type Sheet,
} from '../engine/index.ts';
import { headlinePiece } from './block.ts';
import { type Phrasebook } from './phrasebook.ts';
import { itemOf } from './content-keys.ts';
import { findCopy, type HeldCopy, heldCopy } from './copy-names.ts';
import { asLiteral } from './literal.ts';
import { type ArgumentValue, spell } from './message.ts';
import { copyName, fieldValueName, unitName } from './names.ts';
import { formatNumber } from './number-formats.ts';

/** The names of the characters that fill link slots, by qualified slot ID. */
export type LinkNames = Readonly<Record<string, string>>;

/** What a headline may be given besides the sheet. */
export interface HeadlineOptions {
  links?: LinkNames;
  /** The character's evaluation, for a caller that has one. Else one is made if a headline piece needs it. */
  evaluation?: Evaluation;
}

/** The forms that a headline's arguments take, by prefix. */
const HEADLINE_FORMS = {
  field_: ['', '_name', '_text'],
  type_: ['', '_count', '_each'],
  link_: [''],
} as const;

type Prefix = keyof typeof HEADLINE_FORMS;

interface Context {
  book: Phrasebook;
  sheet: Sheet;
  character: Character;
  /** The character's content, when there is a ruleset to evaluate it by. */
  held: () => Held | undefined;
}

/** The character's one-line description, or nothing while no pack words one. */
export function headline(
  book: Phrasebook,
  sheet: Sheet,
  character: Character,
  { links = {}, evaluation }: HeadlineOptions = {},
): string | undefined {
  const packs = [...character.packs.map(({ id }) => id), HOMEBREW];
  const pack = packs.findLast((id) => book.has({ pack: id, key: 'headline' }));
  if (pack === undefined) return undefined;

  const order = [pack, ...packs, ...book.scopeOf(pack)];
  const { ruleset } = book.definitions;
  let content: Held | undefined;
  const held = () =>
    (content ??=
      ruleset && heldContent(evaluation ?? new Evaluation(rulesetFor(ruleset, character), character)));
  const context = { book, sheet, character, held };
  const lookUp = (name: string, prefix: Prefix, definitions: object) => {
    const matches = readArgument(name, prefix, definitions);
    return order.flatMap((id) => matches.filter((match) => packOf(match.id) === id))[0];
  };
  const valueOf = (name: string): ArgumentValue | undefined => {
    const field = lookUp(name, 'field_', ruleset?.fields ?? sheet.values);
    if (field) return fieldArgument(context, field.id, field.form);
    const type = lookUp(name, 'type_', book.definitions.contentTypes ?? heldTypes(context));
    if (type) return typeArgument(context, type.id, type.form);
    if (/^type_.*_count$/.test(name)) return 0;
    const link = lookUp(name, 'link_', { ...links });
    return link && getOwn(links, link.id);
  };

  const separator = book.find({ pack, key: 'headline.separator' });
  const worded = book.find({ pack, key: 'headline' }, (name) => {
    const value = valueOf(name);
    return typeof value === 'object' && separator !== undefined ? value.join(separator) : value;
  });
  return worded?.replaceAll(/\s+/g, ' ').trim() || undefined;
}

const spellings = new WeakMap<object, Map<string, string[]>>();

function spellingsOf(definitions: object): Map<string, string[]> {
  const ids = new Map<string, string[]>();
  for (const id of Object.keys(definitions)) remembered(ids, spell(localIdOf(id)), () => []).push(id);
  return ids;
}

/** The keys of `definitions` that a headline's argument may spell, each with its form; the plainest form wins. */
export function readArgument(
  name: string,
  prefix: Prefix,
  definitions: object,
): { id: string; form: string }[] {
  if (!name.startsWith(prefix)) return [];
  const ids = remembered(spellings, definitions, spellingsOf);
  for (const form of HEADLINE_FORMS[prefix].filter((ending) => name.endsWith(ending))) {
    const found = ids.get(name.slice(prefix.length, name.length - form.length));
    if (found) return found.map((id) => ({ id, form }));
  }
  return [];
}

function heldTypes({ book, sheet }: Context): object {
  return Object.fromEntries((sheet.activations ?? []).map(({ item }) => [itemOf(book, item)?.type, true]));
}

function fieldArgument({ book, sheet }: Context, id: string, form: string): ArgumentValue | undefined {
  const value = asLiteral(getOwn(sheet.values, id)?.value);
  if (value === undefined || form === '') return value;
  if (Array.isArray(value)) return value.map((member) => fieldValueName(book, id, member));
  if (form === '_name' || typeof value !== 'number') return fieldValueName(book, id, value);

  const hints = getOwn(book.definitions.display?.fields, id);
  const format = typeof hints?.format === 'string' ? hints.format : 'plain';
  const text = formatNumber(value, format, getOwn(book.definitions.ruleset?.fields, id)?.type);
  return hints?.unit === undefined
    ? text
    : `${text} ${unitName(book, hints.unit, hintPack(hints, 'unit'), 'short')}`;
}

function typeArgument(context: Context, type: string, form: string): ArgumentValue {
  const { book, sheet } = context;
  const names = (sheet.activations ?? []).flatMap(({ item: id, entry, via, scope }, position) => {
    const item = itemOf(book, id);
    if (item?.type !== type || scope === 'applied') return [];
    const named = (via === 'copy' && entry !== undefined && findCopy(entry, context)) || { item: id };
    const piece =
      form === '_each' ? headlinePiece(book, { item, copy: valuesAt(context, position, named) }) : undefined;
    return [piece ?? copyName(book, named)];
  });
  return form === '_count' ? names.length : names;
}

/** A sheet has no state, and a state key's default may be a formula. Without a ruleset, the file serves. */
function valuesAt({ sheet, character, held }: Context, position: number, named: HeldCopy): HeldCopy {
  const content = held()?.active.get(position);
  if (content) return heldCopy(content, sheet);

  const { via, entry } = sheet.activations[position] ?? {};
  if (via !== 'copy' || entry === undefined)
    return {
      ...named,
      computed: sheet.activationValues?.find(({ activation }) => activation === position)?.values,
    };
  const saved = [...(character.features ?? []), ...(character.inventory ?? [])].find(
    ({ id }) => id === entry,
  );
  return { ...named, state: saved?.state, fields: saved?.fields, computed: getOwn(sheet.copies, entry) };
}
