/** How an ability is granted. */
export type Nature = 'NORMAL' | 'AUTOMATIC' | 'VIRTUAL';

/** Alternatives, each of which is some terms that must all hold. */
export type List = Term[][];

/** A test of the character, over the members of `list` or over every candidate. */
export interface Qualifier {
  type: 'qualifier';
  /** `ALL`, `PC`, `QUALIFIED`, `UNIQUE`, `RANK`, or one that a kind adds. */
  name: string;
  negated?: true;
  rank?: { compare: '<' | '<=' | '>' | '>='; value: number | 'MAXRANK' };
  list?: List;
}

/** The bounds are formulas. */
export interface SpellLimits {
  known?: boolean;
  max?: string;
  min?: string;
}

/** The spells on some lists. `ALL` is any list, and has no value. */
export interface SpellList {
  type: 'spellList';
  key: 'CLASSLIST' | 'DOMAINLIST' | 'SPELLTYPE' | 'ALL';
  value?: string;
  limits?: SpellLimits;
}

/** A term that selects by what a candidate is. */
export type Primitive =
  | { type: 'name'; name: string }
  | { type: 'prefix'; prefix: string }
  | { type: 'types'; types: string[]; negated?: true }
  | { type: 'picks'; kind: string; category?: string; name: string }
  | { type: 'flag'; name: string }
  | { type: 'field'; key: string; value: string }
  | SpellList;

export type Term = Qualifier | Primitive;

/** The abilities that are candidates: those of any category when `categories` is absent. */
export interface Grouping {
  categories?: string[];
  natures?: Nature[];
}

/** The integers from `min` to `max`. */
export interface Range {
  min: number;
  max: number;
  increment?: number;
}

/** What a token selects. */
export type Chooser =
  | { form: 'object'; kind: string; grouping?: Grouping; list: List; withPicks?: true }
  | { form: 'constant'; kind: string; remove?: string[]; list?: List }
  | { form: 'string'; options: string[] }
  | { form: 'number'; values?: number[]; range?: Range; flags: string[] }
  | { form: 'userInput' }
  | { form: 'noChoice' }
  | { form: 'spellLevel'; levels: { classes: List; min: string; max: string }[] }
  | { form: 'bonus'; kind: 'STAT' | 'SKILL'; list?: List; range: Range }
  | { form: 'itemSpell'; spellTypes?: string[]; levels?: { min: string; max: string } }
  | { form: 'itemType'; count?: string };

/** A CHOOSE token. Lists are sorted and spellings unified, so two tokens that print alike are equal. */
export type Choose = Chooser & { numChoices?: string; title?: string };

/** The choosers of one form. */
export type ChooserOf<Form extends Chooser['form']> = Extract<Chooser, { form: Form }>;

/** Something that is wrong with a token, or doubtful. */
export interface ChooseProblem {
  message: string;
  /** From 1. Absent for what is found only against a game. */
  column?: number;
  /** The known name that is nearest to the written one. */
  suggestion?: string;
}

/** Ends parsing, selecting or compiling. */
export class ChooseError extends Error {
  constructor(readonly problem: ChooseProblem) {
    super(problem.message);
  }
}

/** What a call gives when it fails. */
export interface ChooseFailure {
  ok: false;
  errors: ChooseProblem[];
}

/** Runs a call, and gives its `ChooseError` as data. */
export function attempting<Result>(work: () => Result): Result | ChooseFailure {
  try {
    return work();
  } catch (error) {
    if (error instanceof ChooseError) return { ok: false, errors: [error.problem] };
    throw error;
  }
}

/** A problem on one line. */
export function describeChooseProblem({ message, column, suggestion }: ChooseProblem): string {
  return `${column === undefined ? '' : `Column ${column}: `}${message}${suggestion ? ` Did you mean ${suggestion}?` : ''}`;
}
