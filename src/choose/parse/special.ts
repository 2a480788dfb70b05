import type { Choose, ChooserOf, Range } from '../tree.ts';
import { nearest, type Dialect } from '../words.ts';
import { parseList } from './list.ts';
import { formulaText } from './primitives.ts';
import { alphabetically, operands, type Span } from './span.ts';

/** What follows a subtoken: its fields without the title, and the place after the last. */
export interface Arguments {
  fields: Span[];
  end: Span;
  hasTitle: boolean;
  dialect?: Dialect;
}

const NUMBER_FLAGS = ['MULTIPLE', 'NOSIGN', 'SKIPZERO'];

/** Takes `MIN=`, `MAX=` and `INCREMENT=` out of some fields. */
function takeRange(fields: Span[]): { range?: Range; rest: Span[] } {
  const given = new Map<string, { field: Span; number: number }>();
  const rest = fields.filter((field) => {
    const { key = '', value = field } = field.keyed() ?? {};
    if (!['MIN', 'MAX', 'INCREMENT'].includes(key)) return true;
    if (given.has(key)) field.fail(`${key} is given twice.`);
    given.set(key, { field, number: value.integer('a whole number') });
    return false;
  });
  const min = given.get('MIN');
  const max = given.get('MAX');
  const increment = given.get('INCREMENT');
  if (!min || !max)
    return (min ?? max ?? increment)?.field.fail(`Expected ${min ? 'MAX' : 'MIN'}= too.`) ?? { rest };
  if (max.number < min.number) max.field.fail('MAX is below MIN.');
  if (increment && increment.number < 1) increment.field.fail('INCREMENT is at least 1.');
  return {
    range: { min: min.number, max: max.number, ...(increment && { increment: increment.number }) },
    rest,
  };
}

function number({ fields, end }: Arguments): ChooserOf<'number'> {
  const { range, rest } = takeRange(fields);
  const flags = operands(
    rest.filter(({ text }) => NUMBER_FLAGS.includes(text)),
    ({ text }) => text,
    String,
  );
  const listed = rest.filter(({ text }) => !NUMBER_FLAGS.includes(text));
  const read = (field: Span) =>
    /^[A-Za-z]/.test(field.text)
      ? field.expected('a whole number, MIN=, MAX= or a flag', nearest(field.text, NUMBER_FLAGS))
      : field.integer('a whole number');
  const values = operands(listed, read, String).sort((a, b) => a - b);
  if (range)
    return (
      listed[0]?.fail('Numbers are either listed or given by MIN= and MAX=.') ?? {
        form: 'number',
        range,
        flags,
      }
    );
  return values.length > 0 ? { form: 'number', values, flags } : end.expected('numbers, or MIN= and MAX=');
}

function string({ fields, end }: Arguments): ChooserOf<'string'> {
  if (fields.length === 0) end.expected('options after STRING');
  for (const field of fields) {
    const at = field.filled('an option').search(/[,[]/);
    if (at >= 0) field.slice(at).fail('An option of STRING holds no "," or "[".');
  }
  return { form: 'string', options: [...new Set(fields.map(({ text }) => text))].sort(alphabetically) };
}

function userInput({ fields: [count, extra] }: Arguments): Choose {
  extra?.expected('TITLE=');
  return {
    form: 'userInput',
    ...(count && { numChoices: String(count.integer('a number of choices, or TITLE=')) }),
  };
}

function noChoice({ fields: [first], end, hasTitle }: Arguments): Choose {
  return first || hasTitle ? (first ?? end).fail('NOCHOICE takes no arguments.') : { form: 'noChoice' };
}

function spellLevel({ fields, end, dialect }: Arguments): Choose {
  const levels = Array.from({ length: Math.max(1, Math.ceil(fields.length / 3)) }, (_, at) => {
    const [classes = end, min = end, max = end] = fields.slice(at * 3, at * 3 + 3);
    return {
      classes: parseList({ kind: 'CLASS', dialect }, [classes]),
      min: formulaText(min, 'the lowest spell level'),
      max: formulaText(max, 'the highest spell level'),
    };
  });
  return { form: 'spellLevel', levels };
}

const bonus =
  (kind: 'STAT' | 'SKILL') =>
  ({ fields, end, dialect }: Arguments): Choose => {
    const { range = end.expected('MIN= and MAX='), rest } = takeRange(fields);
    return {
      form: 'bonus',
      kind,
      range,
      ...(rest.length > 0 && { list: parseList({ kind, dialect }, rest) }),
    };
  };

function itemSpell({ fields: [types, min, max, extra], end }: Arguments): Choose {
  extra?.expected('TITLE= or the end');
  const parts =
    types && types.text.toUpperCase() !== 'ANY'
      ? types.split(',').flatMap((part) => part.split('.'))
      : undefined;
  const levels = min && {
    min: formulaText(min, 'the lowest spell level'),
    max: formulaText(max ?? end, 'the highest spell level'),
  };
  const read = (part: Span) =>
    part.text.toUpperCase() === 'ANY' ? part.fail('ANY stands alone.') : part.filled('a spell type');
  return {
    form: 'itemSpell',
    ...(parts && { spellTypes: operands(parts, read, String) }),
    ...(levels && { levels }),
  };
}

function itemType({ fields: [count, extra] }: Arguments): Choose {
  extra?.expected('TITLE= or the end');
  if (!count) return { form: 'itemType' };
  const { key, value = count } = count.keyed() ?? {};
  return {
    form: 'itemType',
    count: key === 'COUNT' ? value.filled('a count') : count.expected('COUNT= or TITLE='),
  };
}

/** The choosers that have a form of their own, by subtoken. */
export const SPECIAL_CHOOSERS = new Map<string, (given: Arguments) => Choose>([
  ['STRING', string],
  ['NUMBER', number],
  ['USERINPUT', userInput],
  ['NOCHOICE', noChoice],
  ['SPELLLEVEL', spellLevel],
  ['STATBONUS', bonus('STAT')],
  ['SKILLBONUS', bonus('SKILL')],
  ['EQBUILDER.SPELL', itemSpell],
  ['EQBUILDER.EQTYPE', itemType],
]);
