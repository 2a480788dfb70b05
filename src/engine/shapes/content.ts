import * as v from 'valibot';
import { actionOrUse, followUp } from './action.ts';
import { choice, grant, prerequisite } from './choice.ts';
import {
  boolean,
  closed,
  dictionary,
  distinct,
  exactlyOne,
  excludes,
  filled,
  list,
  needs,
  objectOr,
  withRules,
} from './combinators.ts';
import {
  deprecation,
  formula,
  i18nKey,
  literal,
  localId,
  name,
  qualifiedId,
  query,
  ref,
  scope,
  slug,
  tags,
} from './common.ts';
import { computedDecl, valueDecls } from './declaration.ts';
import { effect } from './effect.ts';

export const immunity = withRules(
  closed({
    id: slug,
    items: v.optional(filled(distinct(ref))),
    query: v.optional(query),
    when: v.optional(formula),
    scope: v.optional(scope),
  }),
  exactlyOne('items', 'query'),
);
export type Immunity = v.InferOutput<typeof immunity>;

const reapply = closed({
  match: v.optional(distinct(name)),
  state: withRules(
    dictionary(name, v.picklist(['highest', 'lowest', 'add', 'replace'])),
    (keys) => Object.keys(keys).length === 0 && 'must not be empty',
  ),
});
export type Reapply = v.InferOutput<typeof reapply>;

const keptTemplate = closed({
  template: ref,
  copies: query,
  when: v.optional(formula),
  scope: v.optional(scope),
});
export type KeptTemplate = v.InferOutput<typeof keptTemplate>;

/** What a content type gives all its items, and an item may also declare itself. */
const mechanics = {
  nameFrom: v.optional(name),
  state: v.optional(valueDecls),
  computed: v.optional(dictionary(name, computedDecl)),
  actions: v.optional(list(actionOrUse)),
  effects: v.optional(list(effect)),
  followUps: v.optional(list(followUp)),
  grants: v.optional(list(grant)),
  reapply: v.optional(reapply),
};

export const contentType = closed({
  ...mechanics,
  fields: v.optional(valueDecls),
  carried: v.optional(boolean),
  equippable: v.optional(boolean),
  copies: v.optional(closed({ max: v.optional(formula), perItem: v.optional(formula) })),
  label: v.optional(i18nKey),
  texts: v.optional(distinct(name)),
});
export type ContentType = v.InferOutput<typeof contentType>;

export const contentItem = withRules(
  closed({
    ...mechanics,
    id: v.optional(localId),
    type: v.optional(name),
    override: v.optional(qualifiedId),
    extends: v.optional(ref),
    tags: v.optional(tags),
    removeTags: v.optional(tags),
    fields: v.optional(dictionary(name, v.nullable(literal))),
    choices: v.optional(list(choice)),
    immuneTo: v.optional(list(immunity)),
    standardCopies: v.optional(list(query)),
    keepsFields: v.optional(filled(distinct(name))),
    keepsTemplates: v.optional(list(keptTemplate)),
    prerequisites: v.optional(list(prerequisite)),
    repeatable: v.optional(boolean),
    appliesTo: v.optional(objectOr(query, filled(list(query)))),
    deprecated: v.optional(deprecation),
    suppress: v.optional(distinct(slug)),
  }),
  exactlyOne('id', 'override'),
  needs('id', 'type'),
  excludes('override', 'extends'),
  (item) => item.type === 'template' && !item.appliesTo && 'must have `appliesTo`, as it is a template',
  (item) =>
    item.type !== 'template' &&
    (item.appliesTo ?? item.removeTags) &&
    'can have `appliesTo` or `removeTags` only as a template',
  (item) =>
    item.type !== 'template' &&
    Object.values(item.fields ?? {}).includes(null) &&
    'can remove a field with null only as a template',
);
export type ContentItem = v.InferOutput<typeof contentItem>;
