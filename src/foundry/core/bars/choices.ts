import { barFields } from '../../../display/index.ts';
import { CHARACTER_TYPE } from '../mapping/index.ts';
import { nameOfGame, type Game } from '../registry/index.ts';
import { attributeOf, isOurAttribute } from './bars.ts';

/** By attribute: the name of each bar of the games in use. */
let labels = new Map<string, string>();

/** Offers the bars of some games. Where there are several games, a bar is named with its own. */
export function offerBars(games: Game[]): void {
  const named = games.flatMap(({ ruleset, text }) =>
    barFields(ruleset).map(({ field }) => {
      const game = games.length > 1 ? ` (${nameOfGame(ruleset.packs)})` : '';
      return [attributeOf(field), text.field(field) + game] as const;
    }),
  );
  labels = new Map(named);
  CONFIG.Actor.trackableAttributes[CHARACTER_TYPE] = { bar: [...labels.keys()], value: [] };
}

/**
 * Labels a choice of attribute with its field's name, where Foundry would show the path. The tracker's settings add
 * `.value` to that.
 */
export function withLabel<Choice extends { value: string; label: string }>(choice: Choice): Choice {
  return { ...choice, label: labels.get(choice.value.replace(/\.value$/, '')) ?? choice.label };
}

/**
 * Takes our bars out of the attributes for a game system's actor type. Foundry gives a type that has no configured
 * attributes those of all other types. If only ours were there, this returns nothing, and Foundry goes on as it would
 * without the module.
 */
export function withoutOurs({ bar, value }: TokenDocument.TrackedAttributesDescription) {
  const others = bar.filter((path) => !isOurAttribute(path.join('.')));
  return others.length + value.length > 0 ? { bar: others, value } : undefined;
}
