import type { Choose, Chooser, ChooserOf, Grouping, List, Range, SpellLimits, Term } from './tree.ts';

const bracketed = (text?: string) => (text === undefined ? '' : `[${text}]`);
const given = (key: string, value?: string | number) => (value === undefined ? [] : [`${key}=${value}`]);

function printLimits({ known, max, min }: SpellLimits): string {
  return [
    ...given('KNOWN', known === undefined ? known : known ? 'YES' : 'NO'),
    ...given('LEVELMAX', max),
    ...given('LEVELMIN', min),
  ].join(';');
}

/** One term, in the proposal's spelling. */
export function printTerm(term: Term): string {
  const not = 'negated' in term ? '!' : '';
  switch (term.type) {
    case 'qualifier':
      return `${not}${term.name}${term.rank?.compare ?? ''}${term.rank?.value ?? ''}${bracketed(term.list && printList(term.list))}`;
    case 'name':
    case 'flag':
      return term.name;
    case 'prefix':
      return `${term.prefix}%`;
    case 'types':
      return `${not}TYPE=${term.types.join('.')}`;
    case 'picks':
      if (term.category === 'FEAT') return `FEAT=${term.name}`;
      return term.category === undefined
        ? `${term.kind}=${term.name}`
        : `${term.kind}=${term.category}[${term.name}]`;
    case 'field':
      return `${term.key}=${term.value}`;
    case 'spellList':
      return `${given(term.key, term.value)[0] ?? term.key}${bracketed(term.limits && printLimits(term.limits))}`;
  }
}

/** Terms that must all hold. */
export const printTerms = (terms: readonly Term[]) => terms.map(printTerm).join(',');

const printList = (list: List): string => list.map(printTerms).join('|');
const listed = (list?: List) => (list ? [printList(list)] : []);
const ranged = (range?: Range) => [
  ...given('MIN', range?.min),
  ...given('MAX', range?.max),
  ...given('INCREMENT', range?.increment),
];

const printGrouping = ({ categories, natures }: Grouping) =>
  [`CATEGORY=${categories?.join(',') ?? 'ANY'}`, ...given('NATURE', natures?.join(','))].join(';');

function subtokenOf({ kind, grouping, withPicks }: ChooserOf<'object'>): string[] {
  const selection = withPicks ? 'SELECTION' : '';
  if (!grouping) return [kind];
  return printGrouping(grouping) === 'CATEGORY=FEAT'
    ? [`FEAT${selection}`]
    : [kind + selection, printGrouping(grouping)];
}

function fieldsOf(chooser: Chooser): string[] {
  switch (chooser.form) {
    case 'object':
      return [...subtokenOf(chooser), printList(chooser.list)];
    case 'constant':
      return [
        chooser.kind,
        ...(chooser.remove ? [`REMOVE[${chooser.remove.join(',')}]`] : listed(chooser.list)),
      ];
    case 'string':
      return ['STRING', ...chooser.options];
    case 'number':
      return ['NUMBER', ...(chooser.values ?? []).map(String), ...ranged(chooser.range), ...chooser.flags];
    case 'userInput':
      return ['USERINPUT'];
    case 'noChoice':
      return ['NOCHOICE'];
    case 'spellLevel':
      return [
        'SPELLLEVEL',
        ...chooser.levels.flatMap(({ classes, min, max }) => [printList(classes), min, max]),
      ];
    case 'bonus':
      return [`${chooser.kind}BONUS`, ...listed(chooser.list), ...ranged(chooser.range)];
    case 'itemSpell': {
      const { spellTypes, levels } = chooser;
      const types = spellTypes || levels ? [spellTypes?.join(',') ?? 'ANY'] : [];
      return ['EQBUILDER.SPELL', ...types, ...(levels ? [levels.min, levels.max] : [])];
    }
    case 'itemType':
      return ['EQBUILDER.EQTYPE', ...given('COUNT', chooser.count)];
  }
}

/** A token's one canonical text: NUMCHOICES first, the title last, and the proposal's spelling wherever there are two. */
export function printChoose(choose: Choose): string {
  return `CHOOSE:${[...given('NUMCHOICES', choose.numChoices), ...fieldsOf(choose), ...given('TITLE', choose.title)].join('|')}`;
}
