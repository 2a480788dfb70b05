import type { Primitive, SpellLimits, SpellList } from '../tree.ts';
import { nearest, OBJECT_KINDS, SPELLINGS, wordsOf, type Dialect } from '../words.ts';
import { names, type Span } from './span.ts';

/** Where a term stands. */
export interface Site {
  kind: string;
  dialect?: Dialect;
  /** A constant's list has no qualifier but ALL. */
  isConstant?: boolean;
  /** Brackets hold primitives only. */
  inBrackets?: boolean;
}

const LIMITS = { KNOWN: 'known', LEVELMAX: 'max', LEVELMIN: 'min' } as const;
const isLimit = (key = ''): key is keyof typeof LIMITS => Object.hasOwn(LIMITS, key);

const WIELDS: ReadonlyMap<string, string> = new Map([
  ['light', 'Light'],
  ['onehanded', 'OneHanded'],
  ['1handed', 'OneHanded'],
  ['twohanded', 'TwoHanded'],
  ['2handed', 'TwoHanded'],
]);

/** Whether brackets after ALL hold spell limits, and not a list. */
export const holdsLimits = (inside?: Span) => isLimit(inside?.keyed()?.key);

function isYes(span: Span): boolean {
  return /^(yes|no)$/i.test(span.text) ? span.text.toUpperCase() === 'YES' : span.expected('YES or NO');
}

/** A formula is kept as text. Only a separator outside its parentheses can be told from here. */
export function formulaText(span: Span, what: string): string {
  if (span.placesOf(',').length + span.placesOf('|').length > 0) span.expected(what);
  return span.filled(what);
}

/** Reads `[LEVELMIN=f;LEVELMAX=f;KNOWN=YES]`. */
export function parseLimits(inside: Span): SpellLimits {
  const limits: SpellLimits = {};
  for (const part of inside.split(';')) {
    const { key, value = part } = part.keyed() ?? {};
    if (!isLimit(key))
      return part.expected('LEVELMIN=, LEVELMAX= or KNOWN=', nearest(key ?? part.text, Object.keys(LIMITS)));
    if (LIMITS[key] in limits) part.fail(`${key} is given twice.`);
    if (key === 'KNOWN') limits.known = isYes(value);
    else limits[LIMITS[key]] = formulaText(value, 'a number or a formula');
  }
  return limits;
}

function parseOwnKey({ kind }: Site, key: string, value: Span, inside?: Span): Primitive {
  if (kind === 'SPELL' && ['CLASSLIST', 'DOMAINLIST', 'SPELLTYPE'].includes(key))
    return {
      type: 'spellList',
      key: key as SpellList['key'],
      value: value.text,
      ...(inside && { limits: parseLimits(inside) }),
    };
  inside?.fail(`${key}= takes no brackets.`);
  if (key === 'PROHIBITED') return { type: 'field', key, value: isYes(value) ? 'YES' : 'NO' };
  if (key !== 'WIELD') return { type: 'field', key, value: value.text };
  const wield = WIELDS.get(value.text.toLowerCase().replaceAll(' ', ''));
  return {
    type: 'field',
    key,
    value: wield ?? value.expected('Light, OneHanded or TwoHanded', nearest(value.text, WIELDS.values())),
  };
}

function parsePicks(kind: string, value: Span, inside?: Span): Primitive {
  if (kind === 'ABILITY' && inside) {
    const category = value.text.toUpperCase() === 'FEAT' ? 'FEAT' : value.text;
    if (/[[\]]/.test(inside.text) || inside.placesOf('|').length + inside.placesOf(',').length > 0)
      inside.expected('the name of one ability');
    return { type: 'picks', kind, category, name: inside.text };
  }
  inside?.fail(`${kind}= takes no brackets.`);
  return kind === 'FEAT'
    ? { type: 'picks', kind: 'ABILITY', category: kind, name: value.text }
    : { type: 'picks', kind, name: value.text };
}

function parseKeyed(site: Site, head: Span, written: string, value: Span, inside?: Span): Primitive {
  const { keys } = wordsOf(site.kind);
  const respelled = SPELLINGS.get(written) ?? written;
  value.filled(`a value after ${written}=`);
  if (keys.includes(respelled)) return parseOwnKey(site, respelled, value, inside);
  const isField = !inside && site.dialect?.hasKey(site.kind, written);
  if (OBJECT_KINDS.includes(respelled) && !isField) return parsePicks(respelled, value, inside);
  if (site.dialect) return parseOwnKey(site, written, value, inside);
  if (written === 'WIELD') head.fail('WIELD= belongs inside EQUIPMENT[…].');
  const known = ['TYPE', ...keys];
  return head.fail(
    `${site.kind} has no ${written}=. Expected ${known.join('=, ')}= or a kind, such as FEAT=.`,
    nearest(written, [...known, ...OBJECT_KINDS]),
  );
}

/** Reads a term that is no qualifier. `head` is without its `!`. */
export function parsePrimitive(site: Site, head: Span, inside: Span | undefined, negation?: Span): Primitive {
  const { text } = head;
  const keyed = head.keyed();
  if (keyed?.key === 'TYPE' || text.startsWith('TYPE.')) {
    inside?.fail('TYPE takes no brackets.');
    return {
      type: 'types',
      types: names(keyed?.value ?? head.slice(5), '.', 'a type'),
      ...(negation && { negated: true }),
    };
  }
  negation?.fail('"!" stands only before TYPE or a qualifier.');
  if (keyed) return parseKeyed(site, head, keyed.key, keyed.value, inside);
  if (text === 'REMOVE' && inside)
    head.fail('REMOVE[…] is for constants, such as SPELLSCHOOL, and stands alone.');
  const { flags, qualifiers } = wordsOf(site.kind);
  if (inside)
    head.expected(
      'a qualifier before "["',
      nearest(text, ['ALL', 'PC', 'QUALIFIED', 'UNIQUE', ...qualifiers]),
    );
  if (flags.includes(text)) return { type: 'flag', name: text };
  const percent = head.filled('a name, TYPE= or a qualifier').indexOf('%');
  if (percent >= 0 && percent < text.length - 1)
    head.slice(percent).fail('"%" stands only at the end of a name.');
  return percent < 0 ? { type: 'name', name: text } : { type: 'prefix', prefix: text.slice(0, -1) };
}
