// Applying homebrew to another character. No pack defines it, so its definition is sent ("lent") along with
// it.
import { getOwn, sameJson, type Homebrew } from '../../../../engine/index.ts';
import { localize, Refusal } from '../../../core/base/index.ts';
import {
  definitionOf,
  keptFor,
  requireDefinition,
  type Kept,
  type Known,
} from '../../../core/homebrew/index.ts';
import { knownStateOf, sightOf } from '../../../core/secrecy/index.ts';
import { requireState, stateOf } from '../../../core/state/index.ts';
import { appliableContent } from '../../../core/statuses/index.ts';
import type { Application } from '../apply.ts';
import { IMPROVISED_RULES } from './definition.ts';
import { targetsIn } from './making.ts';
import { describeEffects } from './words.ts';

/**
 * The record of a homebrew item in the table's library, if the library has exactly this definition for the
 * game of every target.
 */
export function keptAs(targets: readonly Actor[], item: string, definition?: Homebrew): Kept | undefined {
  const records = targets.map((target) => {
    const state = stateOf(target);
    return state.ok
      ? keptFor(state.ruleset).find((kept) => kept.item === item && sameJson(kept.definition, definition))
      : undefined;
  });
  return records.includes(undefined) ? undefined : records[0];
}

/** The definition of a homebrew item: that of the first of some characters to have it, else the library's. */
export function findDefinition(item: string, holders: readonly (Actor | undefined)[]): Homebrew {
  const states = holders.flatMap((actor) => (actor ? knownStateOf(actor) : [])).filter((state) => state.ok);
  const holder = states.find(({ definitions }) => getOwn(definitions.content, item));
  const kept = states.flatMap(({ ruleset }) => keptFor(ruleset)).find((one) => one.item === item);
  const definition = holder ? definitionOf(holder.file.homebrew, item) : kept?.definition;
  if (!definition) throw new Refusal('OCF.Applying.UnknownItem', { item });
  return definition;
}

/**
 * Fills in what an application of homebrew does not give: the definition, and the duration that the library
 * keeps for it.
 */
export function lentWith({ source, targets, item, definition: given, duration }: Application) {
  const definition =
    given ?? findDefinition(item, [source, ...targets.filter((target) => sightOf(target).conditions)]);
  return {
    definition,
    duration: duration ?? (keptAs(targets, item, definition)?.duration as Application['duration']),
  };
}

/** A homebrew item's name with what it does, for the GM who is asked about it. */
export function describeHomebrew({ item, definitions, text }: Known, { content, rules }: Homebrew): string {
  const { id, localId, pack, type, typeName, tags, fields, effects = [], ...rest } = item;
  const changes = describeEffects(effects, targetsIn({ ruleset: definitions, text }));
  const hasOwnRules = content?.length !== 1 || (rules && !sameJson(rules, IMPROVISED_RULES));
  if (Object.keys(rest).length > 0 || hasOwnRules) changes.push(localize('OCF.Improvised.MoreRules'));
  return localize('OCF.Improvised.Lent', {
    name: text.content(id),
    changes: changes.join(', ') || localize('OCF.Improvised.NoChanges'),
  });
}

/** Loads an item that is about to be applied, with `describeHomebrew` of it. Throws a `Refusal` if it cannot be. */
export function loadLent(target: Actor, item: string, definition: Homebrew): Known & { words: string } {
  const known = requireDefinition(requireState(target), definition, item);
  if (!appliableContent(known.definitions).has(item))
    throw new Refusal('OCF.Applying.NotAppliable', { item: known.text.content(item) });
  return { ...known, words: describeHomebrew(known, definition) };
}
