import {
  perRuleset,
  remembered,
  type LoadedChoice,
  type LoadedComputed,
  type LoadedContentType,
  type LoadedDeclaration,
  type LoadedEffect,
  type LoadedGrant,
  type LoadedImmunity,
  type LoadedItem,
  type LoadedPrerequisite,
  type Ruleset,
} from '../load/index.ts';
import { getOwn } from '../records.ts';
import type { InlineOption, Scope } from '../shapes/index.ts';

/** An effect with what tells it from its owner's others in a competing option's ID. */
export interface KeyedEffect {
  effect: LoadedEffect;
  key: string;
}

/** What an activation of an item, an inline option or the rules brings, in one scope. */
export interface Mechanics {
  effects: readonly KeyedEffect[];
  grants: readonly LoadedGrant[];
  choices: readonly LoadedChoice[];
  prerequisites: readonly LoadedPrerequisite[];
  immunities: readonly LoadedImmunity[];
}

/** State keys by name. */
export type StateDeclarations = ReadonlyMap<string, LoadedDeclaration>;

/** An item together with what its content type gives it. */
export interface Content extends Record<Scope, Mechanics> {
  item: LoadedItem;
  type: LoadedContentType | undefined;
  state: StateDeclarations;
  computed: ReadonlyMap<string, LoadedComputed>;
}

const hasScope = (part: { scope?: Scope }, scope: Scope) => (part.scope ?? 'holder') === scope;

function keyed(effects: readonly LoadedEffect[] = [], scope: Scope, prefix = ''): KeyedEffect[] {
  const all = effects.map((effect, index) => ({ effect, key: `${prefix}${effect.id ?? index}` }));
  return all.filter(({ effect }) => hasScope(effect, scope));
}

function inPack<T extends object>(parts: readonly T[] = [], pack: string): (T & { pack: string })[] {
  return parts.map((part) => ({ ...part, pack }));
}

function itemMechanics(item: LoadedItem, type: LoadedContentType | undefined, scope: Scope): Mechanics {
  const inherited = keyed(type?.effects, scope, 'type.').filter(
    ({ effect }) => effect.id === undefined || !item.suppress?.includes(effect.id),
  );
  // An applied entry keeps no picks, and whoever receives content needn't qualify for it.
  const held = scope === 'holder' ? item : undefined;
  return {
    effects: [...inherited, ...keyed(item.effects, scope)],
    grants: [...(type?.grants ?? []), ...(item.grants ?? [])].filter((grant) => hasScope(grant, scope)),
    choices: held?.choices ?? [],
    prerequisites: held?.prerequisites ?? [],
    immunities: (item.immuneTo ?? []).filter((immunity) => hasScope(immunity, scope)),
  };
}

const contents = perRuleset(() => new Map<string, Content>());

/** The content with a qualified ID. Only what characters use is ever worked out. */
export function contentOf(ruleset: Ruleset, id: string): Content | undefined {
  const known = contents(ruleset);
  const cached = known.get(id);
  if (cached) return cached;
  const item = getOwn(ruleset.content, id);
  if (!item) return undefined;
  const type = getOwn(ruleset.contentTypes, item.type);
  const content = {
    item,
    type,
    state: new Map(Object.entries({ ...type?.state, ...item.state })),
    computed: new Map(Object.entries({ ...type?.computed, ...item.computed })),
    holder: itemMechanics(item, type, 'holder'),
    applied: itemMechanics(item, type, 'applied'),
  };
  known.set(id, content);
  return content;
}

/** What the rules give every character. */
export const rulesMechanics = perRuleset(({ rules }): Mechanics => ({
  effects: keyed(rules.effects, 'holder'),
  grants: [],
  choices: rules.choices,
  prerequisites: [],
  immunities: rules.immuneTo,
}));

const byOption = new WeakMap<InlineOption, Mechanics>();

/** What picking an inline option brings. */
export function optionMechanics(option: InlineOption, { pack }: LoadedChoice): Mechanics {
  return remembered(byOption, option, () => ({
    effects: keyed(inPack(option.effects, pack), 'holder'),
    grants: inPack(option.grants, pack).filter((grant) => hasScope(grant, 'holder')),
    choices: inPack(option.choices, pack),
    prerequisites: inPack(option.prerequisites, pack),
    immunities: [],
  }));
}

const byChoice = new WeakMap<LoadedChoice, KeyedEffect[]>();

/** The effects that a choice applies once per pick. */
export function choiceEffects(choice: LoadedChoice): readonly KeyedEffect[] {
  return remembered(byChoice, choice, ({ id, effects, pack }) =>
    keyed(inPack(effects, pack), 'holder', `${id}.`),
  );
}
