import {
  queryCandidates,
  type Declaration,
  type Literal,
  type LoadedDeclaration,
  type Ruleset,
} from '../../../engine/index.ts';

/** One labelled control of a form, as `ui/control` draws it. */
export interface Control {
  name: string;
  label: string;
  kind: 'number' | 'checkbox' | 'text' | 'textarea' | 'select' | 'checks';
  hint?: string;
  required?: boolean;
  value?: Literal;
  min?: number;
  max?: number;
  step?: string;
  options?: { value: string; label: string; selected?: boolean }[];
}

type Declared = Pick<Declaration, 'type' | 'values' | 'tagOptions' | 'of' | 'default' | 'min' | 'max'> &
  Pick<LoadedDeclaration, 'options'>;

/** A default or bound, if it is a plain number. For a formula, the engine checks the bound or fills in the default. */
const literalNumber = (formula: unknown) => (typeof formula === 'number' ? formula : undefined);

/** The values that a declaration can take; none where any text will do. */
export function candidatesOf(
  ruleset: Ruleset,
  { values, options, tagOptions, of }: Declared,
): readonly string[] {
  const listed = values ?? options ?? tagOptions;
  if (listed) return listed;
  if (of === 'tag') return [...new Set(Object.values(ruleset.rules.tags).flat())];
  return of && of !== 'string' && of !== 'integer' ? queryCandidates(ruleset, of).map(({ id }) => id) : [];
}

const isPlural = (type: Declared['type']) => type === 'set' || type === 'list';

/** The control for a parameter, a state key or an item field. */
export function controlFor(
  named: Pick<Control, 'name' | 'label' | 'hint' | 'required'>,
  declaration: Declared,
  candidates: readonly string[],
  nameOf: (value: string) => string,
): Control {
  const { type, default: given } = declaration;
  if (type === 'boolean') return { ...named, kind: 'checkbox', value: given === true };
  if (type === 'integer' || type === 'decimal') {
    const [value, min, max] = [given, declaration.min, declaration.max].map(literalNumber);
    return { ...named, kind: 'number', value, min, max, step: type === 'integer' ? '1' : 'any' };
  }
  if (candidates.length === 0) return { ...named, kind: 'text', value: [given ?? []].flat().join(', ') };
  const chosen: unknown[] = [given].flat();
  const options = candidates.map((value) => ({
    value,
    label: nameOf(value),
    selected: chosen.includes(value),
  }));
  return { ...named, kind: isPlural(type) ? 'checks' : 'select', options };
}

/** The members of a set or a list that were typed with commas between them. The engine refuses what does not fit. */
export function typedMembers(text: string, { type, of }: Pick<Declared, 'type' | 'of'>): (string | number)[] {
  const members = text
    .split(',')
    .map((member) => member.trim())
    .filter(Boolean)
    .map((member) => (of === 'integer' && Number.isFinite(Number(member)) ? Number(member) : member));
  return type === 'set' ? [...new Set(members)] : members;
}

/** People write "d6" and "d%" for what the spec calls "1d6" and "1d100". */
export const withDiceCount = (text: string) =>
  text.replace(/d%/gi, 'd100').replace(/\b(\d*)d(?=[\dF])/gi, (_, count: string) => `${count || 1}d`);

const controlsNamed = (form: HTMLElement, name: string) => [
  ...form.querySelectorAll<HTMLInputElement>(`[data-control="${CSS.escape(name)}"]`),
];

/** The values of the ticked boxes of a `checks` control. */
export const ticked = (form: HTMLElement, name: string) =>
  controlsNamed(form, name).flatMap(({ checked, value }) => (checked ? [value] : []));

/** What a control holds, as text. */
export const entered = (form: HTMLElement, name: string) => controlsNamed(form, name)[0]?.value.trim() ?? '';

function valueIn(form: HTMLElement, name: string, { type, of }: Declared): Literal | undefined {
  const [control] = controlsNamed(form, name);
  if (control?.type === 'checkbox') return isPlural(type) ? ticked(form, name) : control.checked;
  const text = entered(form, name);
  if (text === '') return undefined;
  if (type === 'integer' || type === 'decimal') return Number(text);
  if (type === 'dice') return withDiceCount(text);
  return isPlural(type) ? typedMembers(text, { type, of }) : text;
}

/** What a form gives for some declarations, without what is blank or at its default. */
export function readControls(
  form: HTMLElement,
  declarations: Iterable<readonly [string, Declared]>,
  prefix = '',
): Record<string, Literal> {
  const given = [...declarations].flatMap(([name, declaration]) => {
    const value = valueIn(form, prefix + name, declaration);
    return value === undefined || value === declaration.default ? [] : [[name, value] as const];
  });
  return Object.fromEntries(given);
}
