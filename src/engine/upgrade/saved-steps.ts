import { qualify, standardCopyId, type Ruleset } from '../load/index.ts';
import { getOwn, withoutKey } from '../records.ts';
import type { Character, Formula, Literal, Scalar, UpgradeOp, UpgradeStep } from '../shapes/index.ts';
import type { Renames } from './renames.ts';
import {
  entriesOf,
  mapMembers,
  mapped,
  picksOf,
  statesOf,
  treesOf,
  updateValues,
  withKeysRenamed,
  type TreeHolder,
} from './saved-state.ts';

/** What a step works with. */
export interface Upgrading {
  /** A copy, which steps change in place. */
  character: Character;
  /** The script's pack. */
  pack: string;
  renames: Renames;
  /** A formula's value for a field, on the original character; nothing if it fails. */
  defaultFor(field: string, formula: Formula): Literal | undefined;
}

/** A function for each upgrade operation that has something to do. */
export type StepTable<Result> = {
  [Op in UpgradeOp]?: (step: UpgradeStep<Op>, upgrading: Upgrading) => Result;
};

/** Runs a table's function for a step, if it has one. */
export function runStep<Result>(
  table: StepTable<Result>,
  step: UpgradeStep,
  upgrading: Upgrading,
): Result | undefined {
  // The table pairs each function with its kind of step, which TypeScript can't follow.
  return Object.hasOwn(table, step.op) ? table[step.op]?.(step as never, upgrading) : undefined;
}

const swapping =
  <T>(from: string, to: string) =>
  (value: T) =>
    value === from ? to : value;

/** Replaces a member in the saved values of the fields whose `of` passes a test. */
function replaceInValues(
  { character, renames }: Upgrading,
  takes: (of?: string) => boolean,
  from: string,
  to: string,
): void {
  updateValues(character.values, (value, id) =>
    takes(renames.field(id)?.of) ? mapMembers(value, swapping<Scalar>(from, to)) : value,
  );
}

const holdsContent = (of?: string) => of !== 'field' && of !== 'tag';

function renameKeys({ holder }: TreeHolder, rename: (key: string) => string): void {
  if (holder.choices) holder.choices = withKeysRenamed(holder.choices, rename);
}

function renameContent(step: UpgradeStep<'renameContent'>, upgrading: Upgrading): void {
  const { character, pack, renames } = upgrading;
  const [from, to] = [qualify(pack, step.from), qualify(pack, step.to)];
  const swap = swapping<string>(from, to);
  const reprefix = (text: string, mark: string) =>
    text.startsWith(from + mark) ? to + text.slice(from.length) : text;
  for (const entry of entriesOf(character)) {
    entry.item = swap(entry.item);
    entry.templates &&= [...new Set(entry.templates.map(swap))];
  }
  for (const entry of character.applied ?? []) entry.source = swap(entry.source);
  for (const pick of picksOf(character)) if (pick.option === from) pick.option = to;
  for (const tree of treesOf(character)) renameKeys(tree, (key) => reprefix(key, '/'));
  for (const { holder } of statesOf(character)) {
    updateValues(holder.state, (value) => mapMembers(value, swapping<Scalar>(from, to)));
  }
  for (const stored of character.followUps ?? []) {
    stored.followUp = reprefix(stored.followUp, '#');
    if (stored.source?.id === from) stored.source.id = to;
  }
  replaceInValues(upgrading, holdsContent, from, to);
  renames.record('content', from, to);
}

function removeContent(step: UpgradeStep<'removeContent'>, { character, pack, renames }: Upgrading): void {
  const id = qualify(pack, step.id);
  character.features &&= character.features.filter(({ item }) => item !== id);
  character.inventory &&= character.inventory.filter(({ item }) => item !== id);
  character.applied &&= character.applied.filter(({ source }) => source !== id);
  for (const entry of entriesOf(character))
    entry.templates &&= entry.templates.filter((template) => template !== id);
  for (const { holder } of treesOf(character)) {
    const kept = Object.entries(holder.choices ?? {}).filter(([key]) => !key.startsWith(`${id}/`));
    holder.choices &&= Object.fromEntries(
      kept.map(([key, picks]) => [key, picks.filter(({ option }) => option !== id)]),
    );
  }
  updateValues(character.values, (value, field) =>
    Array.isArray(value) && holdsContent(renames.field(field)?.of)
      ? value.filter((member) => member !== id)
      : value,
  );
}

function renameField(step: UpgradeStep<'renameField'>, upgrading: Upgrading): void {
  const { character, pack, renames } = upgrading;
  const [from, to] = [qualify(pack, step.from), qualify(pack, step.to)];
  replaceInValues(upgrading, (of) => of === 'field', from, to);
  character.values &&= withKeysRenamed(character.values, swapping(from, to));
  for (const { cause } of character.followUps ?? []) if (cause?.field === from) cause.field = to;
  renames.record('field', from, to);
}

function setDefault(step: UpgradeStep<'setDefault'>, { character, pack, defaultFor }: Upgrading): void {
  const field = qualify(pack, step.field);
  const value = getOwn(character.values, field) === undefined ? defaultFor(field, step.value) : undefined;
  if (value !== undefined) character.values = { ...character.values, [field]: value };
}

function renameState(
  { type, from, to }: UpgradeStep<'renameState'>,
  { character, pack, renames }: Upgrading,
): void {
  const named = type === undefined ? undefined : renames.namedType(type, pack);
  for (const { content, holder } of statesOf(character)) {
    if (named !== undefined && renames.typeOf(content) !== named) continue;
    holder.state &&= withKeysRenamed(holder.state, swapping(from, to));
  }
}

/** Finds a step's choice in a tree: for one of its keys, the key's parts around the choice ID. */
function choiceFinder({ owner }: UpgradeStep, choice: string, { pack, renames }: Upgrading) {
  const ownerId = owner === undefined ? undefined : qualify(pack, owner);
  const declaredIn = ({ content, rules }: Ruleset, item: string | undefined) =>
    (item === undefined ? rules.choices : getOwn(content, item)?.choices)?.find(({ id }) => id === choice);
  // A choice that an earlier step renamed has this ID only in the new ruleset.
  const { slots = [] } =
    declaredIn(renames.from, ownerId && renames.original('content', ownerId)) ??
    declaredIn(renames.to, ownerId) ??
    {};
  const suffixes = ['', ...slots.map((slot) => `-${slot}`)];
  return (tree: TreeHolder, key: string) => {
    const prefixes = [
      ...(tree.owner === ownerId ? [''] : []),
      ...(ownerId === undefined ? [] : [`${ownerId}/`]),
    ];
    const parts = prefixes.flatMap((prefix) => suffixes.map((suffix) => ({ prefix, suffix })));
    return parts.find(({ prefix, suffix }) => key === prefix + choice + suffix);
  };
}

function renameChoice(step: UpgradeStep<'renameChoice'>, upgrading: Upgrading): void {
  const find = choiceFinder(step, step.from, upgrading);
  for (const tree of treesOf(upgrading.character)) {
    renameKeys(tree, (key) => {
      const found = find(tree, key);
      return found ? found.prefix + step.to + found.suffix : key;
    });
  }
}

function renameOption(step: UpgradeStep<'renameOption'>, upgrading: Upgrading): void {
  const { from, to } = step;
  const { pack, character } = upgrading;
  const find = choiceFinder(step, step.choice, upgrading);
  const replacements = (option: string | number): (string | number)[] => {
    const isContent = option === qualify(pack, from);
    if (!isContent && String(option) !== from) return [option];
    if (to === undefined) return [];
    if (isContent) return [qualify(pack, to)];
    return [typeof option === 'number' && String(Number(to)) === to ? Number(to) : to];
  };
  for (const tree of treesOf(character).toReversed()) {
    updateValues(tree.holder.choices, (picks, key) =>
      find(tree, key)
        ? picks.flatMap((pick) => replacements(pick.option).map((option) => ({ ...pick, option })))
        : picks,
    );
  }
}

function adoptStandard(step: UpgradeStep<'adoptStandard'>, { character, pack }: Upgrading): void {
  const item = qualify(pack, step.item);
  const id = standardCopyId(item);
  const entries = entriesOf(character);
  const first = entries.find((entry) => entry.item === item);
  if (first === undefined || [...entries, ...(character.applied ?? [])].some((entry) => entry.id === id))
    return;
  for (const { source } of character.followUps ?? []) if (source?.entry === first.id) source.entry = id;
  first.id = id;
}

/** What each step does to a character's saved state. */
export const SAVED_STEPS: StepTable<void> = {
  renameContent,
  removeContent,
  renameField,
  removeField({ field }, { character, pack }) {
    character.values &&= withoutKey(character.values, qualify(pack, field));
  },
  setDefault,
  mapValues({ field, map }, { character, pack }) {
    const id = qualify(pack, field);
    updateValues(character.values, (value, key) =>
      key === id ? mapMembers(value, (member) => mapped(map, member)) : value,
    );
  },
  renameState,
  renameChoice,
  renameOption,
  renameContentType: ({ from, to }, { pack, renames }) =>
    renames.record('contentType', qualify(pack, from), qualify(pack, to)),
  renameTag: ({ from, to }, upgrading) => replaceInValues(upgrading, (of) => of === 'tag', from, to),
  adoptStandard,
};
