import { getOwn, type Effect, type Literal, type LoadedContentType } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import type { Known } from '../../../core/homebrew/index.ts';
import { candidatesOf, controlFor, entered, readControls, type Control } from '../../../core/ui/controls.ts';
import { isRequired } from '../../effects/index.ts';
import { usesOf, type Making } from './item.ts';

const FIELD = 'field ';
const UNITS = ['round', 'minute', 'hour', 'day'];

type Words = Omit<Known, 'item'>;

/** The tags that items of a type have. Rules read them as they read fields: a weapon's finesse may be one. */
function tagControls({ definitions, text }: Words, { type, loaded }: Making): Control[] {
  const packByTag = new Map(
    Object.values(definitions.content)
      .filter((item) => item.type === type.id)
      .flatMap(({ tags = [], pack }) => tags.map((tag) => [tag, pack] as const)),
  );
  const options = [...packByTag]
    .map(([value, pack]) => ({
      value,
      label: text.tag(value, pack),
      selected: loaded?.tags?.includes(value),
    }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  return options.length > 0
    ? [{ name: 'tags', label: localize('OCF.Homebrew.Tags'), kind: 'checks', options }]
    : [];
}

/** The controls for an item's fields and tags. */
export function fieldControls(words: Words, making: Making): Control[] {
  const { definitions, text } = words;
  const { type, loaded } = making;
  const fields = Object.entries(type.fields ?? {}).map(([name, declaration]) =>
    controlFor(
      {
        name: FIELD + name,
        label: text.typeField(type.id, name),
        hint: text.typeFieldDescription(type.id, name),
        required: isRequired(declaration),
      },
      {
        ...declaration,
        default: (getOwn(loaded?.fields, name) as Literal | undefined) ?? declaration.default,
      },
      candidatesOf(definitions, declaration),
      (value) => text.value(type.id, name, value),
    ),
  );
  return [...fields, ...tagControls(words, making)];
}

/** The fields that a form gives. One at its default is left out, unless the item started with a value for it. */
export function readFields(form: HTMLElement, { fields = {} }: LoadedContentType, started: object = {}) {
  const declarations = Object.entries(fields).map(
    ([name, declaration]) =>
      [name, name in started ? { ...declaration, default: undefined } : declaration] as const,
  );
  return readControls(form, declarations, FIELD);
}

const isEditable = (duration: Effect['duration']) =>
  typeof duration?.amount === 'number' && UNITS.includes(duration.unit);

/** The controls for how long the item lasts on whoever it is applied to, and for its uses. */
export function limitControls({ loaded, isCondition }: Making): Control[] {
  const lasts = loaded?.effects?.map(({ duration }) => duration).find(isEditable);
  const options = UNITS.map((value) => ({
    value,
    label: localize(`OCF.Palette.Units.${value}s`),
    selected: value === lasts?.unit,
  }));
  const count = { kind: 'number', min: 1, max: 1_000_000, step: '1' } as const;
  const uses = { ...count, name: 'uses', label: localize('OCF.Homebrew.Uses'), value: usesOf(loaded) };
  return [
    { ...count, name: 'amount', label: localize('OCF.Homebrew.Lasts'), value: lasts?.amount },
    { name: 'unit', label: localize('OCF.Homebrew.Unit'), kind: 'select', options },
    ...(isCondition ? [] : [uses]),
  ];
}

/**
 * Gives the applied effects the form's duration. If the form has none, a duration that it cannot show, such as a
 * formula, is kept.
 */
export function withDuration(form: HTMLElement, effects: readonly Effect[]): Effect[] {
  const amount = Number(entered(form, 'amount'));
  const unit = entered(form, 'unit') || 'round';
  return effects.map((effect) => {
    if (effect.scope !== 'applied') return effect;
    if (amount > 0) return { ...effect, duration: { ...effect.duration, amount, unit } };
    return isEditable(effect.duration) ? { ...effect, duration: undefined } : effect;
  });
}
