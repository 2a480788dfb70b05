import * as v from 'valibot';
import {
  atLeastOne,
  boolean,
  closed,
  dictionary,
  distinct,
  excludes,
  filled,
  integer,
  list,
  needs,
  objectOr,
  switchOnKey,
  withRules,
} from './combinators.ts';
import {
  fieldRef,
  formula,
  i18nKey,
  literal,
  name,
  nameRef,
  packId,
  ref,
  scope,
  slug,
  slugRef,
  tag,
  tags,
} from './common.ts';
import { enumHasValues, enumValues, valueDecls, viewFields } from './declaration.ts';
import { effect, incoming } from './effect.ts';
import { namedFormulas, proposedChanges, toLink } from './proposal.ts';
import { steps } from './step.ts';

const role = closed({
  min: v.optional(integer(0)),
  max: v.optional(integer(1)),
  pack: v.optional(packId),
  fields: v.optional(viewFields),
});
export type Role = v.InferOutput<typeof role>;

const roleName = withRules(name, (key) => key === 'self' && 'must not be `self`');

export const action = closed({
  id: slug,
  tags: v.optional(tags),
  available: v.optional(formula),
  params: v.optional(valueDecls),
  participants: v.optional(dictionary(roleName, role)),
  steps,
  results: v.optional(objectOr(closed({ bands: slug }), filled(distinct(slug)))),
  label: v.optional(i18nKey),
  scope: v.optional(scope),
});
export type Action = v.InferOutput<typeof action>;

const actionUse = closed({ use: ref, params: v.optional(namedFormulas), scope: v.optional(scope) });
export type ActionUse = v.InferOutput<typeof actionUse>;

export const actionOrUse = switchOnKey({ use: actionUse }, action);

export const followUp = withRules(
  closed({
    id: slug,
    on: v.optional(
      closed({ field: fieldRef, tags: v.optional(filled(list(tag))), once: v.optional(boolean) }),
    ),
    becomes: v.optional(formula),
    while: v.optional(formula),
    when: v.optional(formula),
    to: v.optional(objectOr(toLink, v.literal('self'))),
    action: v.optional(v.string()),
    params: v.optional(namedFormulas),
    changes: v.optional(proposedChanges),
    create: v.optional(
      closed({ link: nameRef(193), start: slugRef(193), params: v.optional(namedFormulas) }),
    ),
    required: v.optional(boolean),
  }),
  excludes('on', 'becomes', 'while'),
  excludes('becomes', 'while'),
  atLeastOne('action', 'changes', 'create'),
  excludes('changes', 'action', 'params'),
  needs('create', 'while'),
  excludes('create', 'action', 'changes', 'params', 'to'),
);
export type FollowUp = v.InferOutput<typeof followUp>;

export const situational = withRules(
  closed({
    id: name,
    type: v.picklist(['boolean', 'integer', 'enum']),
    values: v.optional(enumValues),
    default: v.optional(literal),
    rolls: v.optional(tags),
    incoming: v.optional(incoming),
    available: v.optional(formula),
    effects: v.optional(list(effect)),
    label: v.optional(i18nKey),
  }),
  enumHasValues,
);
export type Situational = v.InferOutput<typeof situational>;
