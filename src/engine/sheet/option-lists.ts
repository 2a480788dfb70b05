// A choice's options as a picker or a step lists them, with those that the pack recommends.
import { asNumber, isList, isNumeric } from '../../formula/index.ts';
import { formulasOf, remembered, resolveReference } from '../load/index.ts';
import type { ActiveChoice } from './activation.ts';
import { pickCounts } from './choices.ts';
import { choiceRoots, optionsOf, passesConditions, passesQuery, queryHangsOnSheet } from './eligibility.ts';
import type { Evaluation } from './evaluation.ts';
import { isPicked, reasonsAgainst } from './options.ts';
import type { Option, OptionList } from './output.ts';

/** The `options` root of `recommend`: those not picked yet that are eligible, prerequisites aside. */
function remainingOptions(evaluation: Evaluation, choice: ActiveChoice): Option[] {
  return optionsOf(evaluation, choice).filter(
    (option) =>
      !isPicked(choice, option) &&
      !evaluation.exclusivity.taken(choice, option) &&
      passesQuery(evaluation, choice, option) &&
      passesConditions(evaluation, choice, option),
  );
}

/** What a choice's `recommend` names. Content and fields may be named by a local ID. */
function recommendedOptions(evaluation: Evaluation, choice: ActiveChoice): Set<unknown> {
  const { recommend, from, pack } = choice.definition;
  if (recommend === undefined) return new Set();
  const readsOptions = formulasOf(evaluation.ruleset, pack).reads(recommend).roots.has('options');
  const options = readsOptions ? remainingOptions(evaluation, choice) : undefined;
  const value = evaluation.tryEvaluate(recommend, pack, { ...choiceRoots(choice), options });
  const kind = 'type' in from && from.type === 'field' ? 'field' : 'content';
  const named = (isList(value) ? value : [value]).map((option) => {
    if (isNumeric(option)) return asNumber(option);
    if (typeof option !== 'string' || 'values' in from || 'options' in from) return option;
    return resolveReference(evaluation.ruleset, kind, option, pack);
  });
  return new Set(named);
}

/** The options that a choice could take next. Each is tried only when asked about, as a choice may have thousands. */
export class PickableOptions {
  readonly #unpicked: readonly Option[];
  readonly #eligible = new Map<Option, boolean>();

  constructor(
    private readonly evaluation: Evaluation,
    private readonly choice: ActiveChoice,
  ) {
    this.#unpicked = optionsOf(evaluation, choice).filter((option) => !isPicked(choice, option));
  }

  /** In the order that they are listed. */
  all(): Option[] {
    return this.#unpicked.filter((option) => this.#isEligible(option));
  }

  /** The first that passes a test. */
  find(test: (option: Option) => boolean = () => true): Option | undefined {
    return this.#unpicked.find((option) => test(option) && this.#isEligible(option));
  }

  /** The first that the choice's `recommend` names. */
  recommended(): Option | undefined {
    const named = recommendedOptions(this.evaluation, this.choice);
    return this.find((option) => named.has(option));
  }

  #isEligible(option: Option): boolean {
    const { evaluation, choice } = this;
    return remembered(this.#eligible, option, () => {
      const isRuledOut =
        !passesConditions(evaluation, choice, option) ||
        (!queryHangsOnSheet(evaluation, choice, option) && !passesQuery(evaluation, choice, option));
      return !isRuledOut && reasonsAgainst(evaluation, choice, option).length === 0;
    });
  }
}

/** Every option of a choice, with its reasons. */
export function optionList(evaluation: Evaluation, choice: ActiveChoice): OptionList {
  const recommended = recommendedOptions(evaluation, choice);
  const options = optionsOf(evaluation, choice).map((option) => {
    const reasons = reasonsAgainst(evaluation, choice, option);
    const eligible = reasons.length === 0;
    return {
      option,
      eligible,
      picked: isPicked(choice, option),
      recommended: recommended.has(option),
      reasons,
    };
  });
  return { options, ...pickCounts(evaluation, choice) };
}
