import { fail } from '../errors.ts';
import type { ChangeOf, ChoicePath } from '../shapes/index.ts';
import { offersOption, type ActiveChoice } from '../sheet/index.ts';
import type { Batch } from './batch.ts';
import { editPicks } from './pick-trees.ts';

function choiceAt(batch: Batch, path: ChoicePath): ActiveChoice {
  return batch.snapshot.choiceAt(path) ?? fail('unknown-choice', { path });
}

/** Picks an option. Whether the character is eligible for it is left to the rules issues. */
export function choose(batch: Batch, { path, option }: Omit<ChangeOf<'choose'>, 'type'>): void {
  const choice = choiceAt(batch, path);
  // An option that is picked stays a duplicate when a `values` formula has stopped listing it.
  if (choice.picks.some((pick) => pick.option === option)) fail('duplicate-id', { id: option, path });
  if (!offersOption(batch.snapshot, choice, option)) fail('invalid-option', { option, path });
  editPicks(batch, path, (picks) => [...picks, { option }]);
}

/** Removes one pick of a choice, or all, with the picks nested in them. */
export function unchoose(batch: Batch, { path, option }: ChangeOf<'unchoose'>): void {
  const { picks } = choiceAt(batch, path);
  const left = option === undefined ? [] : picks.filter((pick) => pick.option !== option);
  if (left.length < picks.length) editPicks(batch, path, () => left);
  else if (option !== undefined) fail('not-picked', { option, path });
}
