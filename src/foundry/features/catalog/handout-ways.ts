// How an option of a `@Choose` button can be given to a character.
import type { ChooseOption } from '../../../choose/index.ts';
import { addOffer } from '../../../display/index.ts';
import {
  listOptions,
  remembered,
  templateApplies,
  getOwn,
  type Change,
  type Entry,
  type LoadedItem,
} from '../../../engine/index.ts';
import type { CharacterState } from '../../core/state/index.ts';
import { conditionsOf } from '../../core/statuses/index.ts';
import { additionOf } from '../building/index.ts';
import { itemOf, labelOf } from './rows.ts';

/** One line of the picker. Without `changes`, the rules have no place for the pick, and it is only announced. */
export interface Way {
  option: ChooseOption;
  label: string;
  /** The changes that give the pick. `id` is an unused instance ID, for a new entry. */
  changes?(id: string): Change[];
}

const optionsByState = new WeakMap<CharacterState, Map<string, Change[]>>();

/** By option: the changes that pick it in one of the character's choices, which has room or takes only one. */
function choosable(state: CharacterState): Map<string, Change[]> {
  return remembered(optionsByState, state, () => {
    const { ruleset, file, sheet, inputs } = state;
    const choices = sheet.choices
      .filter(({ preset, max = Infinity, picks }) => !preset && (max === 1 || picks.length < max))
      .toSorted((a, b) => Number(a.picks.length === a.max) - Number(b.picks.length === b.max));
    const ways = new Map<string, Change[]>();
    for (const { path, max, picks } of choices) {
      const listed = listOptions(ruleset, file, path, inputs.links, inputs.appliers, inputs.competing);
      const dropping: Change[] = picks.length === max ? [{ type: 'unchoose', path }] : [];
      for (const { option, eligible, picked } of 'errors' in listed ? [] : listed.options)
        if (eligible && !picked && !ways.has(String(option)))
          ways.set(String(option), [...dropping, { type: 'choose', path, option }]);
    }
    return ways;
  });
}

/** A template has a line for each copy that it can go on. */
function templateWays(state: CharacterState, option: ChooseOption, template: LoadedItem): Way[] {
  const { file, definitions, evaluation, text, sheet } = state;
  const takes = ({ item, templates = [] }: Entry) => {
    const base = getOwn(definitions.content, item);
    return (
      base &&
      evaluation &&
      !templates.includes(template.id) &&
      templateApplies(evaluation.activity.holdings, template, base)
    );
  };
  return [...(file.features ?? []), ...(file.inventory ?? [])].filter(takes).map(({ id: entry }) => ({
    option,
    label: `${labelOf(state, option)}: ${text.entry(entry, { character: file, sheet })}`,
    changes: () => [{ type: 'applyTemplate', entry, template: template.id }],
  }));
}

function changesFor(state: CharacterState, option: ChooseOption): Way['changes'] {
  const item = itemOf(state, option);
  if (item && conditionsOf(state.definitions).has(item.id))
    return (id) => [{ type: 'applyEffect', id, source: item.id }];
  const offer = item && item.type !== 'template' ? addOffer(state.sheet, item.type) : undefined;
  if (item && offer && offer.mode !== 'disabled' && !offer.held.includes(item.id)) {
    const choice = option.pick && item.choices?.[0]?.id;
    const picked: Partial<Entry> =
      choice && option.pick ? { choices: { [choice]: [{ option: option.pick.id }] } } : {};
    return (id) => additionOf(state, item, { ...picked, id });
  }
  // A skill's field ID ends in the name by which a choice lists it.
  const id = String(option.id);
  const choosing =
    choosable(state).get(id) ?? (item ? undefined : choosable(state).get(id.replace(/^.*[:.]/, '')));
  return choosing && option.pick === undefined && option.amount === undefined ? () => choosing : undefined;
}

/** The lines that an option gets. */
export function waysOf(state: CharacterState, option: ChooseOption): Way[] {
  const item = itemOf(state, option);
  const onCopies = item?.type === 'template' ? templateWays(state, option, item) : [];
  return onCopies.length > 0
    ? onCopies
    : [{ option, label: labelOf(state, option), changes: changesFor(state, option) }];
}
