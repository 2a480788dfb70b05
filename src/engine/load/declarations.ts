import { FormulaError } from '../../formula/index.ts';
import { getOwn, replacedAt, sameJson } from '../records.ts';
import type { Query } from '../shapes/index.ts';
import { fromContent, type ContentLayer } from './layers.ts';
import type { MergedRules } from './merge-rules.ts';
import { remembered } from './per-ruleset.ts';
import { isContentOnly, queryMatches } from './queries.ts';
import { resolveReference } from './references.ts';
import type {
  ContentParts,
  Declaration,
  DeclaredFields,
  LoadedAction,
  LoadedDeclaration,
  LoadedEffect,
  LoadedItem,
  Ruleset,
} from './ruleset.ts';
import { tagOptions } from './tags.ts';

type Keys = readonly (string | number)[];

/** A list in a declaration that depends on the whole ruleset: its tags, its content or an open enum's values. */
interface OpenList {
  keys: Keys;
  current: string[] | undefined;
  resolve(ruleset: Ruleset): string[] | undefined;
}

function takenTags(
  declarations: Record<string, Pick<Declaration, 'members' | 'tagOptions'>> | undefined,
  at: Keys,
): OpenList[] {
  return Object.entries(declarations ?? {}).flatMap(([name, { members, tagOptions: current }]) =>
    members
      ? [{ keys: [...at, name, 'tagOptions'], current, resolve: (ruleset) => tagOptions(ruleset, members) }]
      : [],
  );
}

/** The query of an item field's or a state key's `where`, if it has one over content or fields. */
export function whereQuery({ of: type, where }: Declaration): Query | undefined {
  return type === undefined || where === undefined || ['tag', 'string', 'integer'].includes(type)
    ? undefined
    : { type, where };
}

/** Nothing for a `where` that is faulty or reads the character, which the formula checks report. */
function matchesOf(ruleset: Ruleset, query: Query, pack: string): string[] | undefined {
  try {
    return isContentOnly(ruleset, query, pack) ? [...queryMatches(ruleset, query, pack)] : undefined;
  } catch (error) {
    if (error instanceof FormulaError) return undefined;
    throw error;
  }
}

function ofStoredValues(declarations: Record<string, LoadedDeclaration> | undefined, at: Keys): OpenList[] {
  if (declarations === undefined) return [];
  const takenIds = Object.entries(declarations).flatMap(([name, declaration]): OpenList[] => {
    const { options: current, pack } = declaration;
    const query = whereQuery(declaration);
    return query
      ? [{ keys: [...at, name, 'options'], current, resolve: (ruleset) => matchesOf(ruleset, query, pack) }]
      : [];
  });
  return [...takenTags(declarations, at), ...takenIds];
}

/** An `open` view field follows the enum field of its ID, in the other character's pack if that is loaded. */
function ofView(fields: DeclaredFields | undefined, at: Keys, pack: string, otherPack = pack): OpenList[] {
  return Object.entries(fields ?? {}).flatMap(([id, { open, values = [] }]) => {
    const resolve = (ruleset: Ruleset) => {
      const followed = resolveReference(
        ruleset,
        'field',
        id,
        Object.hasOwn(ruleset.scopes, otherPack) ? otherPack : pack,
      );
      const field = followed === undefined ? undefined : getOwn(ruleset.fields, followed);
      return field?.open ? [...new Set([...values, ...(field.values ?? [])])] : undefined;
    };
    return open ? [{ keys: [...at, id, 'values'], current: values, resolve }] : [];
  });
}

function ofAction({ params, participants = {}, pack }: LoadedAction, at: Keys): OpenList[] {
  return [
    ...takenTags(params, [...at, 'params']),
    ...Object.entries(participants).flatMap(([name, role]) =>
      ofView(role.fields, [...at, 'participants', name, 'fields'], pack, role.pack),
    ),
  ];
}

function ofEffects(effects: readonly LoadedEffect[], at: Keys): OpenList[] {
  return effects.flatMap((effect, index) => {
    if (effect.op !== 'params') return [];
    const declared = Object.entries(effect.value).flatMap(([name, it]) =>
      'type' in it ? [[name, it] as const] : [],
    );
    return takenTags(Object.fromEntries(declared), [...at, 'effects', index, 'value']);
  });
}

function ofContent({ state, actions = [], effects = [] }: ContentParts, at: Keys): OpenList[] {
  return [
    ...ofStoredValues(state, [...at, 'state']),
    ...actions.flatMap((action, index) =>
      'use' in action ? [] : ofAction(action, [...at, 'actions', index]),
    ),
    ...ofEffects(effects, at),
  ];
}

const itemLists = fromContent((item: LoadedItem) => {
  const { id, params, auras = [] } = item;
  const lists = [
    ...ofContent(item, []),
    ...takenTags(params, ['params']),
    ...auras.flatMap(({ fields, pack }, index) => ofView(fields, ['auras', index, 'fields'], pack)),
  ];
  return lists.length === 0 ? undefined : [{ id, lists }];
});

const listsByTable = new WeakMap<object, OpenList[]>();

/** Homebrew shares the tables that it adds nothing to, and so the work of looking through them. */
function inTable(table: object, find: () => OpenList[]): OpenList[] {
  return remembered(listsByTable, table, find);
}

function rulesLists({ fields, contentTypes, rules }: MergedRules): OpenList[] {
  return [
    ...inTable(fields, () => takenTags(fields, ['fields'])),
    ...inTable(contentTypes, () =>
      Object.values(contentTypes).flatMap((type) => [
        ...ofStoredValues(type.fields, ['contentTypes', type.id, 'fields']),
        ...ofContent(type, ['contentTypes', type.id]),
      ]),
    ),
    ...inTable(rules.actions, () =>
      Object.values(rules.actions).flatMap((action) => ofAction(action, ['rules', 'actions', action.id])),
    ),
    ...ofStoredValues(rules.templateFields, ['rules', 'templateFields']),
    ...ofEffects(rules.effects, ['rules']),
    ...Object.values(rules.links).flatMap((link) =>
      ofView(link.fields, ['rules', 'links', link.id, 'fields'], link.pack, link.linkedPack),
    ),
  ];
}

function withResolved<T>(definition: T, lists: readonly OpenList[], ruleset: Ruleset): T {
  return lists.reduce((resolved, { keys, current, resolve }) => {
    const values = resolve(ruleset);
    return values === undefined || sameJson(values, current) ? resolved : replacedAt(resolved, keys, values);
  }, definition);
}

/**
 * Gives declarations their `tagOptions` and `options`, and open view fields their merged `values`.
 * `unlisted` is the ruleset without them, which was made from `content`.
 */
export function withOpenLists(unlisted: Ruleset, content: ContentLayer): Ruleset {
  let changesItems = false;
  for (const { id, lists } of itemLists(unlisted)) {
    const item = content.get(id);
    const resolved = item && withResolved(item, lists, unlisted);
    if (resolved === undefined || resolved === item) continue;
    content.set(resolved);
    changesItems = true;
  }
  const resolved = withResolved(unlisted, rulesLists(unlisted), unlisted);
  return resolved === unlisted && !changesItems ? unlisted : content.ruleset(resolved);
}
