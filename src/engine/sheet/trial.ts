import { getOwn } from '../records.ts';
import type { Character, ChoiceTree, Entry } from '../shapes/index.ts';
import type { ActiveChoice } from './activation.ts';
import { Copy } from './copy.ts';
import type { Option } from './output.ts';

function treeWith(
  tree: ChoiceTree | undefined,
  [key, step, ...rest]: readonly Option[],
  option: Option,
): ChoiceTree {
  const picks = getOwn(tree, String(key)) ?? [];
  const changed =
    step === undefined
      ? [...picks, { option }]
      : picks.map((pick) =>
          pick.option === step ? { ...pick, choices: treeWith(pick.choices, rest, option) } : pick,
        );
  return { ...tree, [String(key)]: changed };
}

/** A character as it would be with one more pick. */
export function withPick(character: Character, { owner, path }: ActiveChoice, option: Option): Character {
  const { holder } = owner;
  if (!(holder instanceof Copy))
    return { ...character, choices: treeWith(character.choices, path.choice, option) };
  const { list, position } = holder.place;
  const entries = [...(character[list] ?? [])];
  const entry: Entry = { ...holder.entry, choices: treeWith(holder.entry.choices, path.choice, option) };
  entries[position ?? entries.length] = entry;
  return { ...character, [list]: entries };
}
