import { asNumber, FormulaError, isList, isNumeric, conjunctsOf, printFormula } from '../../formula/index.ts';
import type { RulesIssue, RulesIssueCode } from '../errors.ts';
import {
  formulasOf,
  formulaTree,
  isContentOnly,
  matchesQuery,
  perRuleset,
  queryCandidates,
  queryMatches,
  remembered,
  type LoadedChoice,
  type LoadedItem,
  type Ruleset,
} from '../load/index.ts';
import { getOwn } from '../records.ts';
import type { Query } from '../shapes/index.ts';
import {
  copyActivation,
  pickedOptions,
  type Activation,
  type ActiveChoice,
  type ContentRoots,
} from './activation.ts';
import { keyRootOf, ownerSourceOf, qualifiedChoiceId } from './addresses.ts';
import type { Evaluation } from './evaluation.ts';
import { isContentQuery } from './mechanics.ts';
import type { Option } from './output.ts';
import { formulaFailure, orFailure } from './formula-evaluator.ts';

/** A rules issue about a choice. */
export function choiceIssue(
  code: RulesIssueCode,
  choice: ActiveChoice,
  data?: Record<string, unknown>,
): RulesIssue {
  return {
    code,
    id: qualifiedChoiceId(choice),
    source: ownerSourceOf(choice),
    data: { path: choice.path, ...data },
  };
}

/**
 * The names that a choice's `where`, `eligible`, `recommend` and `values` formulas can read: those of the choice's
 * owner, the choice itself, and the option being tested, if any.
 */
export function choiceRoots(choice: ActiveChoice, item = choice.roots.item, value?: Option): ContentRoots {
  const { roots, path, id, slot, picks } = choice;
  const itself = {
    path: { ...path },
    owner: keyRootOf(choice),
    id,
    slot: slot && { ...slot },
    picks: pickedOptions(picks),
  };
  return { ...roots, item, value, choice: itself };
}

/** A choice's query, if what it matches depends on the character. */
export function characterQueryOf(ruleset: Ruleset, { from, pack }: LoadedChoice): Query | undefined {
  return 'type' in from && !isContentOnly(ruleset, from, pack) ? from : undefined;
}

/** Every option of a choice, eligible or not, in the order that they are listed. */
export function optionsOf(evaluation: Evaluation, choice: ActiveChoice): readonly Option[] {
  const { ruleset } = evaluation;
  const { from, pack } = choice.definition;
  if ('items' in from) return from.items;
  if ('options' in from) return from.options.map(({ id }) => id);
  if ('type' in from) {
    if (isContentOnly(ruleset, from, pack)) return queryMatches(ruleset, from, pack);
    return queryCandidates(ruleset, from.type).map(({ id }) => id);
  }
  if (Array.isArray(from.values)) return from.values;
  const values = evaluation.tryEvaluate(from.values.formula, pack, choiceRoots(choice));
  const options = (isList(values) ? values : []).map((value) => (isNumeric(value) ? asNumber(value) : value));
  return [...new Set(options.filter((option) => typeof option === 'string' || typeof option === 'number'))];
}

/** Whether a choice lists an option. For content it costs the same however much there is. */
export function offersOption(evaluation: Evaluation, choice: ActiveChoice, option: Option): boolean {
  const { ruleset } = evaluation;
  const { from, pack } = choice.definition;
  if (!('type' in from) || !isContentQuery(from)) return optionsOf(evaluation, choice).includes(option);
  const item = getOwn(ruleset.content, String(option));
  if (item?.type !== from.type || item.hidden) return false;
  return !isContentOnly(ruleset, from, pack) || matchesQuery(ruleset, from, pack, item.id);
}

/** An option as its choice's conditions see it: content or a field as `item`, anything else as `value`. */
function optionRoots(evaluation: Evaluation, choice: ActiveChoice, option: Option): ContentRoots {
  const { ruleset } = evaluation;
  const { from } = choice.definition;
  if ('values' in from) return choiceRoots(choice, choice.roots.item, option);
  if ('type' in from && !isContentQuery(from)) {
    return choiceRoots(choice, queryCandidates(ruleset, from.type).find(({ id }) => id === option)?.view);
  }
  const item = getOwn(ruleset.content, String(option));
  return choiceRoots(choice, item && evaluation.itemView(item));
}

/** Whether an option passes a query's `where` that reads the character. */
export function passesQuery(evaluation: Evaluation, choice: ActiveChoice, option: Option): boolean {
  const query = characterQueryOf(evaluation.ruleset, choice.definition);
  return (
    !query || evaluation.passes(query.where, choice.definition.pack, optionRoots(evaluation, choice, option))
  );
}

/** The roots of a query's `where` that no pick changes. */
const FIXED_ROOTS = new Set(['item', 'self', 'base', 'slot', 'links']);

/** By choice, the conditions joined by `&&` in its query that no pick changes; `null` if that is all of them. */
const fixedConditions = perRuleset(() => new Map<LoadedChoice, string[] | null>());

function fixedConditionsOf(ruleset: Ruleset, definition: LoadedChoice): string[] | null {
  const where = characterQueryOf(ruleset, definition)?.where;
  const all =
    where === undefined ? [] : conjunctsOf(formulaTree(ruleset, where)).map((it) => printFormula(it));
  const fixed = all.filter((condition) => {
    const { fields, roots, functions } = formulasOf(ruleset, definition.pack).reads(condition);
    return fields.size === 0 && functions.size === 0 && [...roots].every((root) => FIXED_ROOTS.has(root));
  });
  return fixed.length === all.length ? null : fixed;
}

/**
 * Whether picking an option could change what its choice's query says of it. It can't for a feat that
 * `item.level <= slot && …` turns down by its level, which spares most of a long list a sheet of its own.
 */
export function queryHangsOnSheet(evaluation: Evaluation, choice: ActiveChoice, option: Option): boolean {
  const { ruleset } = evaluation;
  const { definition } = choice;
  const fixed = remembered(fixedConditions(ruleset), definition, () =>
    fixedConditionsOf(ruleset, definition),
  );
  if (fixed === null) return false;
  const roots = optionRoots(evaluation, choice, option);
  return fixed.every((condition) => evaluation.passes(condition, definition.pack, roots));
}

/** Whether an option passes a value choice's `where` and its choice's `eligible`, and can be a copy where it must. */
export function passesConditions(evaluation: Evaluation, choice: ActiveChoice, option: Option): boolean {
  const { from, eligible, addAs, pack } = choice.definition;
  if (addAs && getOwn(evaluation.ruleset.content, String(option))?.grantOnly) return false;
  const where = 'values' in from ? from.where : undefined;
  if (where === undefined && eligible === undefined) return true;
  const roots = optionRoots(evaluation, choice, option);
  return evaluation.passes(where, pack, roots) && evaluation.passes(eligible, pack, roots);
}

type Prerequisites = Pick<Activation, 'source' | 'roots'> & Pick<Activation['mechanics'], 'prerequisites'>;

function falsePrerequisites(
  evaluation: Evaluation,
  { prerequisites, source, roots }: Prerequisites,
): RulesIssue[] {
  const issues: RulesIssue[] = [];
  for (const prerequisite of prerequisites) {
    const id = `${source.id}/${prerequisite.id}`;
    const holds = orFailure(() => evaluation.holds(prerequisite.when, prerequisite.pack, roots));
    if (holds instanceof FormulaError) evaluation.report(formulaFailure(id, holds));
    else if (!holds) issues.push({ code: 'prerequisite-not-met', id, source });
  }
  return issues;
}

/** An issue for each of an activation's prerequisites that is false and not waived. */
export function prerequisiteIssues(evaluation: Evaluation, activation: Activation): RulesIssue[] {
  const { mechanics, source, roots, waivesPrerequisites, dormant } = activation;
  if (waivesPrerequisites || dormant) return [];
  return falsePrerequisites(evaluation, { prerequisites: mechanics.prerequisites, source, roots });
}

/**
 * The prerequisites that a character fails for an item that it doesn't have, with `self` a new copy of it.
 * The item's own effects are left out of account, so no second sheet is computed.
 */
export function unmetPrerequisites(evaluation: Evaluation, item: LoadedItem): RulesIssue[] {
  const { id, prerequisites = [] } = item;
  const copy = prerequisites.length > 0 ? evaluation.trialCopy({ id: '', item: id }) : undefined;
  if (!copy) return [];
  const { roots } = copyActivation(copy);
  return falsePrerequisites(evaluation, { prerequisites, source: { type: 'item', id }, roots });
}
