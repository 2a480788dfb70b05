import type { Span } from './parse/span.ts';
import { parseToken, PREFIX, splitToken } from './parse/token.ts';
import { printChoose } from './print.ts';
import { attempting, type Choose, type ChooseFailure, type ChooseProblem } from './tree.ts';
import type { Dialect } from './words.ts';

/** What a conversion may know of the game. */
export interface ConvertContext {
  dialect?: Dialect;
  /** The subtoken of what a feat's own chooser picks. */
  kindPickedBy?(feat: string): string | undefined;
}

/** A 5.x token as 6.0, with its text; or why it has no conversion. */
export type ConvertResult =
  { ok: true; choose: Choose; text: string; warnings: ChooseProblem[] } | ChooseFailure;

interface Old {
  subtoken: Span;
  fields: Span[];
  warn(message: string): void;
}

const STATS = ['STR', 'INT', 'WIS', 'DEX', 'CON', 'CHA'];

/** In 5.x a comma only lists. */
const namesIn = (fields: Span[]) => fields.flatMap((field) => field.split(',')).map(({ text }) => text);
const isList = (fields: Span[]) => fields.length === 0 || fields[0]?.text === 'LIST';
const qualified = (qualifier: string, fields: Span[]) =>
  isList(fields) ? qualifier : `${qualifier}[${namesIn(fields).join('|')}]`;

function weaponProficiency(field: Span): string {
  if (/^spellcaster[.=]/i.test(field.text))
    field.fail(
      `"${field.text}" has no conversion: the proposal treats Spellcaster.x as a bug in the data. Remove it.`,
    );
  if (/^size[.=]/i.test(field.text))
    field.fail(
      `"${field.text}" has no conversion: the proposal leaves Size.x out. Name the proficiencies, or select them by TYPE=.`,
    );
  return field.text === 'LIST' ? 'PC' : field.text.replace(/^WIELD[.=](.*)/, 'EQUIPMENT[WIELD=$1]');
}

/** By 5.x subtoken: the fields of the 6.0 token. */
const CONVERSIONS: Readonly<Record<string, (old: Old) => string[]>> = {
  ARMORTYPE: () => ['ARMORPROF', 'PC'],
  CCSKILLLIST: ({ fields }) => ['SKILL', qualified('CROSSCLASS', fields)],
  CSKILLS: ({ fields }) => ['SKILL', qualified('CLASS', fields)],
  EQUIPTYPE: ({ fields }) => ['EQUIPMENT', ...fields.map(({ text }) => `TYPE=${text}`)],
  NONCLASSSKILLLIST({ fields, warn }) {
    if (!isList(fields)) return ['SKILL', qualified('!CLASS', fields)];
    warn(
      'The proposal converts this to !CLASS|PC, a union. !CLASS,PC, the skills held that are not class skills, may be meant.',
    );
    return ['SKILL', '!CLASS', 'PC'];
  },
  PROFICIENCY({ subtoken, fields: [kind = subtoken.end, scope = kind.end, ...rest] }) {
    if (!/^(ARMOR|WEAPON|SHIELD)$/i.test(kind.text)) kind.expected('ARMOR, WEAPON or SHIELD');
    if (!/^(PC|ALL|UNIQUE)$/.test(scope.text)) scope.expected('PC, ALL or UNIQUE');
    return [`${kind.text}PROF`, qualified(scope.text, rest)];
  },
  SKILLLIST: ({ fields }) => ['SKILL', ...(isList(fields) ? ['ALL'] : namesIn(fields))],
  STAT({ subtoken, fields }) {
    const excluded = fields.map((field) =>
      STATS.includes(field.text.toUpperCase()) ? field.text.toUpperCase() : field.expected(STATS.join(', ')),
    );
    const left = STATS.filter((stat) => !excluded.includes(stat));
    return [
      'STAT',
      ...(left.length === 0
        ? subtoken.fail('This excludes every stat.')
        : excluded.length === 0
          ? ['ALL']
          : left),
    ];
  },
  WEAPONPROFS: ({ fields }) => ['WEAPONPROF', ...fields.map(weaponProficiency)],
};

function featPicks({ subtoken, fields, warn }: Old, feat: string, context: ConvertContext): string[] {
  const kind = context.kindPickedBy?.(feat);
  if (kind === undefined && !/weapon/i.test(feat))
    warn(`The kind comes from the chooser of ${feat}, which is not known here. WEAPONPROF is a guess.`);
  return [kind ?? 'WEAPONPROF', ...[subtoken, ...fields].map(({ text }) => text)];
}

/** Converts a 5.x token. One whose form did not change is only parsed. */
export function convertToken(text: string, context: ConvertContext = {}): ConvertResult {
  return attempting(() => {
    const { subtoken, fields, titles, numChoices } = splitToken(text);
    const warnings: ChooseProblem[] = [];
    const old: Old = {
      subtoken,
      fields,
      warn: (message) => warnings.push({ message, column: subtoken.start + 1 }),
    };
    const name = subtoken.text.toUpperCase();
    const keyed = subtoken.keyed();
    const converted =
      keyed?.key === 'FEAT'
        ? featPicks(old, keyed.value.text, context)
        : Object.hasOwn(CONVERSIONS, name)
          ? CONVERSIONS[name]?.(old)
          : undefined;
    const kept = [
      ...(numChoices ? [`NUMCHOICES=${numChoices}`] : []),
      ...(converted ?? []),
      ...titles.map((title) => title.text),
    ];
    const modern = converted ? PREFIX + kept.join('|') : text;
    const parsed = parseToken(modern, context.dialect);
    if (parsed.ok) return { ...parsed, text: printChoose(parsed.choose), warnings };
    return converted
      ? subtoken.fail(`This converts to ${modern}, which is not valid. ${parsed.errors[0]?.message}`)
      : parsed;
  });
}
