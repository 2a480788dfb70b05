import { getOwn } from '../../records.ts';
import type { Action } from '../../shapes/index.ts';
import { perRuleset, remembered } from '../per-ruleset.ts';
import { scopeOf } from '../references.ts';
import type { LoadedAction, LoadedContentType, LoadedItem, Ruleset } from '../ruleset.ts';
import { placedSteps } from '../steps.ts';
import { tagMatches } from '../tags.ts';
import { checkAction, type FlagTypes } from './actions.ts';
import { ANY_COPY, type PackTypes } from './pack-types.ts';
import { packSite, type Roots } from './site.ts';

type Content = LoadedContentType | LoadedItem;

/** An action, with the content that it is written on. */
interface Defined {
  action: LoadedAction;
  owner?: Content;
}

/** Content that runs a rules action; no type for what may run it with any item. */
interface User {
  type?: string;
  pack: string;
}

function typeOf(ruleset: Ruleset, content: Content): string | undefined {
  const type = 'typeName' in content ? content.type : content.id;
  return getOwn(ruleset.contentTypes, type)?.id;
}

const index = perRuleset((ruleset) => {
  const defined: Defined[] = Object.values(ruleset.rules.actions).map((action) => ({ action }));
  const users = new Map<string, User[]>();
  const used = (id: string, user: User) => remembered(users, id, () => []).push(user);
  for (const owner of [...Object.values(ruleset.contentTypes), ...Object.values(ruleset.content)]) {
    for (const action of owner.actions ?? []) {
      if ('use' in action) used(action.use, { type: typeOf(ruleset, owner), pack: action.pack });
      else defined.push({ action, owner });
    }
    for (const { action, pack } of owner.followUps ?? []) {
      if (action !== undefined) used(action, { type: typeOf(ruleset, owner), pack });
    }
  }
  const choosing = new Map<string, Set<Defined>>();
  for (const entry of defined) {
    for (const { step } of placedSteps(entry.action.steps)) {
      if (step.kind === 'action') used(step.use, { pack: entry.action.pack });
      if (step.kind !== 'choice') continue;
      for (const tag of step.tags ?? []) {
        if (typeof tag === 'string') remembered(choosing, tag, () => new Set()).add(entry);
      }
    }
  }
  return { users, choosing, flags: new Map<Defined, FlagTypes>() };
});

function rootsForType(types: PackTypes, type: string | undefined): Roots {
  return { item: types.item(type), self: type === undefined ? ANY_COPY : types.copy(type).full };
}

/** `item` and `self` in a rules action: typed when all that use it are of one content type. */
export function sharedActionRoots(types: PackTypes, { id }: Pick<Action, 'id'>): Roots {
  const users = index(types.ruleset).users.get(`${types.pack}:${id}`) ?? [];
  // What a later pack does with an action can't make the pack that defines it faulty.
  const type = users.find(({ pack }) => pack === types.pack)?.type;
  return rootsForType(types, users.every((user) => user.type === type) ? type : undefined);
}

function flagsOf(ruleset: Ruleset, { action, owner }: Defined): FlagTypes {
  const site = packSite(ruleset, action.pack, '', () => undefined);
  const { types } = site;
  const roots = owner
    ? rootsForType(types, typeOf(ruleset, owner))
    : sharedActionRoots(types, { id: action.id.slice(action.pack.length + 1) });
  return checkAction(action, site.with(roots));
}

/** The flags of each action that a pack sees and that has a choice step with one of these tags. */
export function flagsOfChoosers({ ruleset, pack }: PackTypes, targets: readonly string[]): FlagTypes[] {
  const { choosing, flags } = index(ruleset);
  const matching = [...choosing].filter(([tag]) => targets.some((target) => tagMatches(target, tag)));
  return [...new Set(matching.flatMap(([, actions]) => [...actions]))]
    .filter(({ action }) => scopeOf(ruleset, pack).includes(action.pack))
    .map((defined) => remembered(flags, defined, () => flagsOf(ruleset, defined)));
}
