// Whether an option of a choice may be picked, and why not.
import type { RulesIssue } from '../errors.ts';
import type { Character } from '../shapes/index.ts';
import type { Activation, ActiveChoice } from './activation.ts';
import { isOpen, pickCounts } from './choices.ts';
import {
  choiceIssue,
  optionsOf,
  passesConditions,
  passesQuery,
  prerequisiteIssues,
  queryHangsOnSheet,
} from './eligibility.ts';
import type { Evaluation } from './evaluation.ts';
import { pickedMechanics } from './mechanics.ts';
import type { Option } from './output.ts';
import { pickedCopyId } from './picked-copies.ts';
import { withCopy, withPick } from './trial.ts';

/** Whether a choice has this option among its picks. */
export const isPicked = ({ picks }: ActiveChoice, option: Option) =>
  picks.some((pick) => pick.option === option);

/** Whether only a sheet with the option picked can tell if it is eligible. */
function needsTrial(evaluation: Evaluation, choice: ActiveChoice, option: Option): boolean {
  if (queryHangsOnSheet(evaluation, choice, option)) return true;
  if (choice.inactive) return false;
  const { prerequisites = [], choices = [] } =
    pickedMechanics(evaluation.ruleset, choice.definition, option) ?? {};
  const hasPrerequisites = prerequisites.length > 0 && !choice.definition.waivePrerequisites;
  return hasPrerequisites || choices.some(({ requiresOption }) => requiresOption);
}

/** The character's file after choosing an option. */
function withOption(evaluation: Evaluation, choice: ActiveChoice, option: Option): Character {
  const { ruleset, character } = evaluation;
  if (isPicked(choice, option)) return character;
  if (!choice.definition.addAs) return withPick(character, choice, { option });
  const item = String(option);
  const entry = pickedCopyId(item, (id) => evaluation.holder(id) !== undefined);
  return withCopy(ruleset, withPick(character, choice, { option, entry }), { id: entry, item });
}

/** What a picked option activates: itself, or the copy that it is held as. */
function activationOf(
  { activations }: Evaluation,
  choice: ActiveChoice,
  option: Option,
): Activation | undefined {
  const followed = choice.followed.find(({ pick }) => pick.option === option);
  if (!followed || !choice.definition.addAs) return followed?.activation;
  const { entry } = followed.pick;
  return activations.find(
    ({ via, source }) => via === 'copy' && source.entry === entry && source.id === option,
  );
}

/** The character with an option picked, and the same choice there; or as it is, where that tells as much. */
function tryOption(evaluation: Evaluation, choice: ActiveChoice, option: Option): [Evaluation, ActiveChoice] {
  const isActive = choice.applicable && isPicked(choice, option);
  if (isActive || !needsTrial(evaluation, choice, option)) return [evaluation, choice];
  const trial = evaluation.trial(withOption(evaluation, choice, option), choice.path);
  const same = trial.choiceAt(choice.path);
  return same ? [trial, same] : [evaluation, choice];
}

/** The rules issues that picking an option would bring. */
export function reasonsAgainst(evaluation: Evaluation, choice: ActiveChoice, option: Option): RulesIssue[] {
  const taken = evaluation.exclusivity.taken(choice, option);
  const reasons = taken ? [taken] : [];
  const [trial, tried] = tryOption(evaluation, choice, option);
  const picked = activationOf(trial, tried, option);
  if (picked) reasons.push(...prerequisiteIssues(trial, picked), ...noOptionIssues(trial, picked));
  const matches = passesConditions(evaluation, choice, option) && passesQuery(trial, tried, option);
  if (!matches) reasons.push(choiceIssue('option-not-eligible', choice, { option }));
  return reasons;
}

/** An option that would cost too much to try is given the benefit of the doubt. */
function hasEligibleOption(evaluation: Evaluation, choice: ActiveChoice): boolean {
  return optionsOf(evaluation, choice).some((option) => {
    if (isPicked(choice, option)) return false;
    if (needsTrial(evaluation, choice, option) && !evaluation.affordsTrial()) return true;
    return reasonsAgainst(evaluation, choice, option).length === 0;
  });
}

/** An issue for each of an activation's pending choices that must have something to pick, and hasn't. */
export function noOptionIssues(evaluation: Evaluation, { choices, dormant }: Activation): RulesIssue[] {
  if (dormant) return [];
  return choices
    .filter((choice) => choice.definition.requiresOption && choice.applicable)
    .filter(
      (choice) => isOpen(choice, pickCounts(evaluation, choice)) && !hasEligibleOption(evaluation, choice),
    )
    .map((choice) => choiceIssue('no-eligible-option', choice));
}
