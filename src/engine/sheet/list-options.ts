import { fail, neverThrow } from '../errors.ts';
import { rulesetFor, type Ruleset } from '../load/index.ts';
import type { Character, ChoicePath } from '../shapes/index.ts';
import { Evaluation } from './evaluation.ts';
import { explainFailure } from './failures.ts';
import { optionList } from './option-lists.ts';
import type { CharacterView, Links, OptionsResult } from './output.ts';

/** Every option of the choice at a path, the ineligible ones with their reasons. */
export function listOptions(
  ruleset: Ruleset,
  character: Character,
  path: ChoicePath,
  links?: Links,
  appliers?: readonly CharacterView[],
  competing?: readonly string[],
): OptionsResult {
  return neverThrow(
    () => {
      const evaluation = new Evaluation(rulesetFor(ruleset, character), character, {
        links,
        appliers,
        competing,
      });
      return optionList(evaluation, evaluation.choiceAt(path) ?? fail('unknown-choice', { path }));
    },
    (errors) => ({ errors: explainFailure(errors, character, { path, links, appliers, competing }) }),
  );
}
