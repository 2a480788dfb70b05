import {
  getOwn,
  queryCandidates,
  type Literal,
  type LoadedDeclaration,
  type LoadedItem,
  type State,
} from '../../../engine/index.ts';
import type { CharacterState } from '../../state/index.ts';
import { isRequired, stateKeysOf } from '../state-keys.ts';

/** The control for one state key. */
export interface StateInput {
  key: string;
  label: string;
  required: boolean;
  /** The `type` of an `<input>`; none for a list. */
  type?: 'number' | 'checkbox' | 'text';
  value?: Literal;
  min?: number;
  max?: number;
  step?: string;
  multiple?: boolean;
  options?: { value: string; label: string; selected: boolean }[];
}

/** A formula is left to the engine, which checks the bounds and fills in the default. */
const literalNumber = (formula: unknown) => (typeof formula === 'number' ? formula : undefined);

function candidates(
  { definitions }: CharacterState,
  { values, tagOptions, of }: LoadedDeclaration,
): readonly string[] {
  if (of === 'tag' && !tagOptions) return [...new Set(Object.values(definitions.rules.tags).flat())];
  return (
    values ??
    tagOptions ??
    (of && of !== 'string' ? queryCandidates(definitions, of).map(({ id }) => id) : [])
  );
}

function controlFor(
  state: CharacterState,
  item: string,
  key: string,
  declaration: LoadedDeclaration,
): Partial<StateInput> {
  const { type, default: given } = declaration;
  if (type === 'boolean') return { type: 'checkbox', value: given === true };
  if (type === 'integer' || type === 'decimal') {
    const [value, min, max] = [given, declaration.min, declaration.max].map(literalNumber);
    return { type: 'number', value, min, max, step: type === 'integer' ? '1' : 'any' };
  }
  const values = candidates(state, declaration);
  if (values.length === 0) return { type: 'text', value: type === 'string' ? given : undefined };
  const chosen: unknown[] = [given].flat();
  const options = values.map((value) => ({
    value,
    label: state.text.stateValue(item, key, value),
    selected: chosen.includes(value),
  }));
  return { multiple: type === 'set', options };
}

/** The controls for an item's state keys, but for those that its hints hide. */
export function stateInputs(state: CharacterState, item: LoadedItem): StateInput[] {
  const hints = getOwn(state.definitions.rules.display.types, item.type)?.state;
  return stateKeysOf(state.definitions, item)
    .filter(([key, declaration]) => isRequired(declaration) || !getOwn(hints, key)?.hidden)
    .map(([key, declaration]) => ({
      key,
      label: state.text.stateKey(item.id, key) ?? key,
      required: isRequired(declaration),
      ...controlFor(state, item.id, key, declaration),
    }));
}

function valueOf(
  control: HTMLInputElement | HTMLSelectElement,
  { type }: LoadedDeclaration,
): Literal | undefined {
  if (control instanceof HTMLInputElement && type === 'boolean') return control.checked;
  if (control.value === '') return undefined;
  if (type === 'integer' || type === 'decimal') return Number(control.value);
  if (type !== 'set') return control.value;
  return control instanceof HTMLSelectElement
    ? [...control.selectedOptions].map(({ value }) => value)
    : control.value.split(',').map((member) => member.trim());
}

/** The state that a form gives, without what is blank or at its default. */
export function readState(
  form: HTMLElement,
  { definitions }: CharacterState,
  item: LoadedItem,
): State | undefined {
  const given = stateKeysOf(definitions, item).flatMap(([key, declaration]) => {
    const control = form.querySelector<HTMLInputElement | HTMLSelectElement>(
      `[data-state="${CSS.escape(key)}"]`,
    );
    const value = control ? valueOf(control, declaration) : undefined;
    return value === undefined || value === declaration.default ? [] : [[key, value] as const];
  });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
