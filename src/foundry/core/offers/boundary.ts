import {
  getOwn,
  isRecord,
  localIdOf,
  perRuleset,
  placedSteps,
  tagMatches,
  type Ruleset,
  type Step,
} from '../../../engine/index.ts';

/** The action IDs that packs use for the moments of a combat. OCF itself defines only the change of turn. */
export const MOMENTS = ['start-combat', 'start-round', 'start-turn', 'end-turn', 'end-combat'] as const;

/**
 * Some actions with all those that they call, all their steps, and the tags of those steps, by which content can add
 * changes.
 */
export function reachOf({ rules }: Ruleset, ids: readonly string[]) {
  const actions = new Set(ids);
  const steps: Step[] = [];
  for (const id of actions) {
    for (const { step } of placedSteps(getOwn(rules.actions, id)?.steps ?? [])) {
      steps.push(step);
      if (step.kind === 'action' && 'use' in step && typeof step.use === 'string') actions.add(step.use);
    }
  }
  const tags = steps.flatMap((step) =>
    step.kind === 'changes' && Array.isArray(step.tags) ? step.tags : [],
  );
  return { actions, steps, tags: tags.filter((tag) => typeof tag === 'string') };
}

/** The name of the field or the state key that a change writes, as a formula would read it. */
function writtenBy(change: object): string[] {
  const name = 'field' in change ? change.field : 'key' in change ? change.key : undefined;
  return typeof name === 'string' ? [name.includes(':') ? localIdOf(name) : name] : [];
}

/** A game's `turn-boundary` actions, what they reach, and the fields and state keys that they write. */
export const boundaryOf = perRuleset((ruleset) => {
  const ids = Object.entries(ruleset.rules.actions).flatMap(([id, { clock }]) =>
    clock === 'turn-boundary' ? id : [],
  );
  const reach = reachOf(ruleset, ids);
  const changes = reach.steps.flatMap((step) => ('changes' in step && step.changes) || []);
  return { ids, ...reach, written: changes.flatMap(writtenBy) };
});

/** Whether some content adds to the steps with one of some tags. */
export function joinsSteps(definitions: Ruleset, id: string, tags: readonly string[]): boolean {
  const item = getOwn(definitions.content, id);
  const effects = [item, item && getOwn(definitions.contentTypes, item.type)].flatMap(
    (owner) => owner?.effects ?? [],
  );
  const wanted = effects.flatMap(({ target }): unknown[] =>
    isRecord(target) && 'steps' in target && Array.isArray(target.steps) ? target.steps : [],
  );
  return wanted.some((one) => tags.some((tag) => tagMatches(String(one), tag)));
}

const turnTagsOf = perRuleset((ruleset) => {
  const named = Object.keys(ruleset.rules.actions).filter((id) =>
    MOMENTS.some((moment) => moment === localIdOf(id)),
  );
  return reachOf(ruleset, [...boundaryOf(ruleset).ids, ...named]).tags;
});

/** Whether some content does something as turns pass, as ongoing damage does. */
export const actsOnTurns = (definitions: Ruleset, id: string) =>
  joinsSteps(definitions, id, turnTagsOf(definitions));
