// The actions that a game has for the passing of turns. docs/pack-authors.md lists these rules.
import { computeSheet, localIdOf, perRuleset, type Ruleset } from '../../../engine/index.ts';
import { belongsToTurn, opensWithRoll, type Actable } from '../../core/offers/belonging.ts';
import { boundaryOf, joinsSteps, MOMENTS, reachOf } from '../../core/offers/boundary.ts';
import type { TurnAction } from '../../core/offers/turn-offers.ts';

export type Moment = (typeof MOMENTS)[number];

/**
 * A game's actions for turns: `boundary` has its `turn-boundary` actions, `tags` the step tags through which
 * content adds to those, and `at` its actions that are named after a moment, such as `start-turn`.
 */
export const turnActionsOf = perRuleset((ruleset) => {
  const ids = Object.keys(ruleset.rules.actions);
  const { ids: boundary, actions, tags } = boundaryOf(ruleset);
  // An action is skipped if a `turn-boundary` action already runs it, or the same tagged steps: they would
  // happen twice.
  const isCovered = (id: string) =>
    actions.has(id) || reachOf(ruleset, [id]).tags.some((tag) => tags.includes(tag));
  const named = (moment: Moment) => ids.filter((id) => localIdOf(id) === moment && !isCovered(id));
  return { boundary, tags, at: new Map(MOMENTS.map((moment) => [moment, named(moment)])) };
});

/**
 * The rolls that are due on a character's turn: those that its rules require, such as a death save, and saves
 * against effects that others applied.
 */
export function rollsOfTurn(character: Actable, definitions: Ruleset): TurnAction[] {
  const { ruleset, file, inputs } = character;
  const { offers, actions } = computeSheet(ruleset, file, inputs.competing, inputs.links, inputs.appliers);
  const required = offers.flatMap((offer) =>
    offer.action && belongsToTurn(character, offer)
      ? { id: offer.action.id, entry: offer.action.entry, source: offer.action.source, standing: true }
      : [],
  );
  const { tags } = turnActionsOf(definitions);
  const imposed = actions.flatMap(({ action: id, entry, source }) => {
    const applied = file.applied?.find((one) => one.id === entry);
    if (!applied || applied.appliedBy === file.id) return [];
    if ([applied.source, source].some((item) => item && joinsSteps(definitions, item, tags))) return [];
    const action = { id, entry, ...(source && { source }) };
    return opensWithRoll(character, { action }) ? action : [];
  });
  return [...required, ...imposed];
}
