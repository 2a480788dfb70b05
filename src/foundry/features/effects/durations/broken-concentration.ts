// A pack ends concentration through a follow-up, such as "while at 0 hit points, remove the marker". Follow-ups wait
// for a click, but a spell must not stay up on others meanwhile, so this kind is taken at once.
import { applyChanges, localIdOf, type Change, type Character } from '../../../../engine/index.ts';
import { CONCENTRATION } from '../../../core/durations/declared.ts';
import type { CharacterState } from '../../../core/state/index.ts';

/** How many applied entries and true fields say by their IDs that a character concentrates. */
function countMarkers({ applied = [], values = {} }: Character): number {
  const fields = Object.keys(values).filter((field) => values[field] === true);
  return [...applied.map(({ source }) => source), ...fields].filter((id) => CONCENTRATION.test(localIdOf(id)))
    .length;
}

/** Drops the unanswered checks to keep concentrating, which could no longer be run. */
const droppingChecks = ({ sheet }: CharacterState): Change[] =>
  sheet.offers
    .filter(({ kind, action }) => kind === 'ephemeral' && action && CONCENTRATION.test(localIdOf(action.id)))
    .map(({ id }) => ({ type: 'dismissFollowUp', id }));

/** The changes of an offer that ends a character's concentration, if the rules require it and it needs no roll. */
export function concentrationBreak(state: CharacterState): Change[] | undefined {
  const { ruleset, file } = state;
  const markers = countMarkers(file);
  if (markers === 0) return undefined;
  const ending = state.sheet.offers.find(({ required, to, changes }) => {
    if (!required || to !== 'self' || !changes) return false;
    const result = applyChanges(ruleset, file, changes, state.inputs);
    return result.ok && countMarkers(result.character) < markers;
  })?.changes;
  return ending && [...droppingChecks(state), ...ending];
}
