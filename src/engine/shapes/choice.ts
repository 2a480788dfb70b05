import * as v from 'valibot';
import {
  boolean,
  closed,
  distinct,
  filled,
  integer,
  list,
  needs,
  number,
  objectOr,
  switchOnKey,
  withRules,
  type Shape,
} from './combinators.ts';
import { computed, formula, i18nKey, query, ref, scope, slug, slugRef, tags } from './common.ts';
import { effect } from './effect.ts';
import { namedFormulas } from './proposal.ts';

export const grant = closed({
  item: objectOr(computed, ref),
  when: v.optional(formula),
  scope: v.optional(scope),
  waivePrerequisites: v.optional(boolean),
  state: v.optional(namedFormulas),
});
export type Grant = v.InferOutput<typeof grant>;

export const prerequisite = closed({ id: slug, when: formula });
export type Prerequisite = v.InferOutput<typeof prerequisite>;

const optionKeys = {
  id: slug,
  tags: v.optional(tags),
  prerequisites: v.optional(list(prerequisite)),
  effects: v.optional(list(effect)),
  grants: v.optional(list(grant)),
};

/** An option written in its choice, as opposed to a content item. */
export interface InlineOption extends v.InferOutput<v.ObjectSchema<typeof optionKeys, undefined>> {
  choices?: Choice[];
}

const inlineOption: Shape<InlineOption> = closed({
  ...optionKeys,
  choices: v.optional(list(v.lazy(() => choice))),
});

const values = filled(distinct(v.union([v.string(), number], 'must be text or a number')));

export const choice = withRules(
  closed({
    id: slug,
    slots: v.optional(filled(distinct(integer()))),
    pick: v.optional(objectOr(closed({ min: v.optional(formula), max: v.optional(formula) }), formula)),
    from: switchOnKey({
      type: query,
      items: closed({ items: filled(distinct(ref)) }),
      values: closed({ values: objectOr(computed, values), where: v.optional(formula) }),
      options: closed({ options: filled(list(inlineOption)) }),
    }),
    eligible: v.optional(formula),
    when: v.optional(formula),
    required: v.optional(boolean),
    recommend: v.optional(formula),
    effects: v.optional(list(effect)),
    activate: v.optional(boolean),
    requiresOption: v.optional(boolean),
    waivePrerequisites: v.optional(boolean),
    prompt: v.optional(i18nKey),
    unique: v.optional(slugRef(129)),
    uniqueScope: v.optional(v.picklist(['character', 'owner'])),
  }),
  needs('uniqueScope', 'unique'),
  ({ from, eligible }) =>
    'options' in from && eligible !== undefined && 'cannot have `eligible` with inline options',
);
export type Choice = v.InferOutput<typeof choice>;
