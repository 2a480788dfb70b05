import {
  copyActivation,
  getOwn,
  isContentOnly,
  queryCandidates,
  queryMatches,
  type Evaluation,
  type LoadedChoice,
  type LoadedItem,
  type Ruleset,
} from '../../engine/index.ts';
import { plainValue } from '../../formula/index.ts';
import type { ChooseOption } from '../catalog.ts';

type Option = ChooseOption['id'];

const isOption = (value: unknown): value is Option => typeof value === 'string' || typeof value === 'number';
const literal = (id: Option): ChooseOption => ({ kind: typeof id === 'number' ? 'NUMBER' : 'STRING', id });

/** What a choice lists for every character, eligible or not. Values that a formula gives are left out. */
export function listedBy(ruleset: Ruleset, { from, pack }: LoadedChoice): readonly Option[] {
  if ('options' in from) return from.options.map(({ id }) => id);
  if ('items' in from) return from.items;
  if ('values' in from) return Array.isArray(from.values) ? from.values : [];
  return isContentOnly(ruleset, from, pack)
    ? queryMatches(ruleset, from, pack)
    : queryCandidates(ruleset, from.type).map(({ id }) => id);
}

/** The options that pass the conditions of an item's choice, as they would be on a new copy of it. */
export function offeredBy(evaluation: Evaluation, owner: LoadedItem, choice: LoadedChoice): ChooseOption[] {
  const { ruleset } = evaluation;
  const { from, pack, eligible } = choice;
  const copy = evaluation.trialCopy({ id: '', item: owner.id });
  const roots = { ...(copy && copyActivation(copy).roots), choice: { picks: [] } };
  const where = 'where' in from ? from.where : undefined;
  const passes = (option: Partial<typeof roots> | { value: Option }) =>
    [where, eligible].every((condition) => evaluation.passes(condition, pack, { ...roots, ...option }));

  if ('options' in from) return listedBy(ruleset, choice).map(literal);
  if ('values' in from) {
    const values = Array.isArray(from.values)
      ? from.values
      : [plainValue(evaluation.tryEvaluate(from.values.formula, pack, roots) ?? [])].flat().filter(isOption);
    return values.filter((value) => passes({ value })).map(literal);
  }
  return listedBy(ruleset, choice).flatMap((id) => {
    const item = getOwn(ruleset.content, String(id));
    const view = item
      ? evaluation.itemView(item)
      : queryCandidates(ruleset, 'type' in from ? from.type : 'field').find((one) => one.id === id)?.view;
    return passes({ item: view }) ? { kind: item?.typeName.toUpperCase() ?? 'FIELD', id } : [];
  });
}
