import { attempting, type Choose, type ChooseFailure, type Grouping, type Nature } from '../tree.ts';
import { CONSTANT_KINDS, NATURES, nearest, OBJECT_KINDS, SPELLINGS, type Dialect } from '../words.ts';
import { everything, isBareAll, parseList } from './list.ts';
import { formulaText } from './primitives.ts';
import { names, operands, Span } from './span.ts';
import { SPECIAL_CHOOSERS, type Arguments } from './special.ts';

/** Several times the longest token in PCGen's own data. */
export const MAX_TOKEN_LENGTH = 20_000;

/** What every token starts with. */
export const PREFIX = 'CHOOSE:';

const SELECTIONS: Readonly<Record<string, string>> = { ABILITYSELECTION: 'ABILITY', FEATSELECTION: 'FEAT' };

/** A token as a tree, or what is wrong with it. */
export type ParseResult = { ok: true; choose: Choose } | ChooseFailure;

function parseCategories(span: Span): Pick<Grouping, 'categories'> {
  const spans = span.split(',');
  const any = spans.find(({ text }) => text.toUpperCase() === 'ANY');
  if (any) return spans.length > 1 ? any.fail('ANY is every category, so it stands alone.') : {};
  const read = (name: Span) => (name.filled('a category').toUpperCase() === 'FEAT' ? 'FEAT' : name.text);
  return { categories: operands(spans, read, String) };
}

function parseNature(span: Span): Nature {
  return (
    NATURES.find((nature) => nature === span.text.toUpperCase()) ??
    span.expected('NORMAL, AUTOMATIC or VIRTUAL', nearest(span.text, NATURES))
  );
}

function parseGrouping(span: Span): Grouping {
  const [first = span, second, third] = span.split(';');
  const categories = first.keyed();
  const natures = second?.keyed();
  if (!categories && !second && span.placesOf(',').length === 0) return parseCategories(span);
  if (categories?.key !== 'CATEGORY') return first.expected('CATEGORY=');
  if (second && natures?.key !== 'NATURE') second.expected('NATURE=');
  third?.expected('"|"');
  return {
    ...parseCategories(categories.value),
    ...(natures && { natures: operands(natures.value.split(','), parseNature, String) }),
  };
}

function parseObject(
  written: string,
  { fields, end, hasTitle, dialect }: Arguments,
  withPicks = false,
): Choose {
  // A game's own `ability` is a kind like any other, unless a category is asked for.
  const isGrouped =
    written === 'ABILITY' &&
    (withPicks || !dialect?.formOf(written) || fields[0]?.keyed()?.key === 'CATEGORY');
  const grouping = isGrouped
    ? parseGrouping(fields[0] ?? end.expected('CATEGORY='))
    : written === 'FEAT'
      ? { categories: [written] }
      : undefined;
  const kind = grouping ? 'ABILITY' : written;
  const alternatives = fields.slice(isGrouped ? 1 : 0);
  if (alternatives.length === 0 && !(hasTitle && kind === 'SKILL'))
    end.expected('"|" and a list, such as ALL');
  const list = alternatives.length > 0 ? parseList({ kind, dialect }, alternatives) : everything();
  return { form: 'object', kind, ...(grouping && { grouping }), list, ...(withPicks && { withPicks }) };
}

function parseConstant(kind: string, { fields, dialect }: Arguments): Choose {
  const [first, second] = fields;
  if (!first) return { form: 'constant', kind };
  const { head, inside } = first.bracketed();
  if (head.text === 'REMOVE' && inside && !second)
    return { form: 'constant', kind, remove: names(inside, ',', 'a name') };
  const list = parseList({ kind, dialect, isConstant: true }, fields);
  return { form: 'constant', kind, ...(!isBareAll(list[0]?.[0]) && { list }) };
}

function parseChooser(subtoken: Span, given: Arguments): Choose {
  const { dialect } = given;
  const written = subtoken.text.toUpperCase();
  const special = SPECIAL_CHOOSERS.get(written);
  if (special) return special(given);
  if (Object.hasOwn(SELECTIONS, written)) return parseObject(SELECTIONS[written] ?? written, given, true);
  const kind = dialect?.formOf(written) ? written : (SPELLINGS.get(written) ?? written);
  // One of PCGen's constants keeps its short forms, whatever the game makes it of.
  if (CONSTANT_KINDS.includes(kind) && (given.fields[0]?.text.startsWith('REMOVE[') ?? true))
    return parseConstant(kind, given);
  const form =
    dialect?.formOf(kind) ??
    (OBJECT_KINDS.includes(kind) ? 'object' : CONSTANT_KINDS.includes(kind) ? 'constant' : undefined);
  if (form)
    return form === 'object' || kind === 'FEAT' ? parseObject(kind, given) : parseConstant(kind, given);
  const known = [
    ...(dialect?.subtokens ?? []),
    ...OBJECT_KINDS,
    ...CONSTANT_KINDS,
    ...SPELLINGS.keys(),
    ...SPECIAL_CHOOSERS.keys(),
    ...Object.keys(SELECTIONS),
  ];
  const examples = (dialect?.subtokens ?? OBJECT_KINDS).slice(0, 4).join(', ');
  return subtoken.expected(
    `a subtoken, such as ${examples}`,
    nearest(
      written,
      known.filter((name) => name !== 'ALIGN'),
    ),
  );
}

function titleOf([field, second]: Span[]): string | undefined {
  second?.fail('A token has one TITLE.');
  let title = field?.slice('TITLE='.length);
  while (title && /^".*"$/s.test(title.text)) title = title.slice(1, -1);
  return title?.filled('a title');
}

const isTitle = ({ text }: Span) => text.startsWith('TITLE=');

/** A token cut into its subtoken, its fields, its titles and the formula of its NUMCHOICES. Throws `ChooseError`. */
export function splitToken(given: unknown) {
  const text = typeof given === 'string' ? given : '';
  const token = new Span(text);
  if (text.length > MAX_TOKEN_LENGTH) token.fail('This is over the token length limit of 20,000 characters.');
  if (!token.text.startsWith(PREFIX)) token.slice(0, PREFIX.length).expected(`"${PREFIX}"`);
  const fields = token.slice(PREFIX.length).split('|');
  const counted = fields[0]?.text.startsWith('NUMCHOICES=') ? fields.shift()?.keyed() : undefined;
  const [subtoken = token.end, ...rest] = fields;
  return {
    subtoken,
    fields: rest.filter((field) => !isTitle(field)),
    titles: rest.filter(isTitle),
    numChoices: counted && formulaText(counted.value, 'a number or a formula'),
    end: token.end,
  };
}

/** Parses a token. A dialect adds a game's own subtokens and keys. */
export function parseToken(text: string, dialect?: Dialect): ParseResult {
  return attempting(() => {
    const { subtoken, fields, titles, numChoices, end } = splitToken(text);
    const title = titleOf(titles);
    const chooser = parseChooser(subtoken, { fields, end, hasTitle: title !== undefined, dialect });
    return {
      ok: true,
      choose: { ...chooser, ...(numChoices && { numChoices }), ...(title && { title }) },
    } as const;
  });
}
