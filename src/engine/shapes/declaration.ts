import * as v from 'valibot';
import {
  boolean,
  closed,
  dictionary,
  distinct,
  filled,
  list,
  objectOr,
  withRules,
  type Rule,
} from './combinators.ts';
import {
  deprecation,
  fieldId,
  fieldRef,
  formula,
  i18nKey,
  literal,
  name,
  orFamilyKey,
  rounding,
  slug,
  tagList,
  tagMembers,
  tags,
  valueType,
  type ValueType,
} from './common.ts';

interface Typed {
  type: ValueType;
  values?: string[];
  of?: string;
  members?: unknown;
}

export const enumValues = filled(distinct(slug));

/** The rule that an enum says what its values are. */
export const enumHasValues: Rule<Typed> = ({ type, values }) =>
  type === 'enum' && !values && 'must have `values`, as it is an enum';

const isReference = (type: ValueType) => type === 'id' || type === 'set';

const typeRules: Rule<Typed>[] = [
  enumHasValues,
  ({ type, of }) => isReference(type) && of === undefined && `must have \`of\`, as its type is ${type}`,
  ({ type, of, members }) =>
    members !== undefined &&
    (!isReference(type) || (of ?? 'tag') !== 'tag') &&
    'can have `members` only as an id or a set of tags',
];

const bounds = { min: v.optional(formula), max: v.optional(formula) };

const typed = {
  type: valueType,
  values: v.optional(enumValues),
  of: v.optional(name),
  members: v.optional(tagMembers),
  default: v.optional(literal),
  ...bounds,
};

export const recommendPolicy = v.picklist(['highest', 'lowest', 'first', 'last']);
export type RecommendPolicy = v.InferOutput<typeof recommendPolicy>;

const overflow = closed({
  at: v.picklist(['max', 'min']),
  inclusive: v.optional(boolean),
  into: fieldRef,
  by: v.optional(formula),
  reset: formula,
  carry: v.optional(boolean),
  tags: v.optional(tags),
});
export type Overflow = v.InferOutput<typeof overflow>;

export const field = withRules(
  closed({
    ...typed,
    input: v.optional(boolean),
    formula: v.optional(formula),
    tags: v.optional(tagList),
    rounding: v.optional(rounding),
    recommend: v.optional(recommendPolicy),
    deprecated: v.optional(deprecation),
    nameFrom: v.optional(fieldRef),
    absorbedBy: v.optional(filled(distinct(fieldRef))),
    overflow: v.optional(v.pipe(list(overflow), v.maxLength(2, 'must have at most two entries'))),
    limits: v.optional(closed(bounds)),
  }),
  ...typeRules,
  (value) => value.input && value.formula !== undefined && 'cannot have a `formula`, as it is an input',
);
export type Field = v.InferOutput<typeof field>;

/** The declaration of an item field, a state key or a parameter. */
export const valueDecl = withRules(
  closed({
    ...typed,
    required: v.optional(boolean),
    optional: v.optional(boolean),
    label: v.optional(i18nKey),
    where: v.optional(formula),
  }),
  ...typeRules,
);
export type ValueDecl = v.InferOutput<typeof valueDecl>;

export const valueDecls = dictionary(name, valueDecl);

export const computedDecl = closed({
  type: v.picklist(['integer', 'decimal', 'boolean', 'string']),
  formula,
});
export type ComputedDecl = v.InferOutput<typeof computedDecl>;

const declaredField = withRules(
  closed({
    type: valueType,
    values: v.optional(enumValues),
    of: v.optional(v.literal('string')),
    default: v.optional(literal),
  }),
  enumHasValues,
  ({ type, of }) => type === 'set' && !of && 'must have `of: string`, as it is a set',
);
export type DeclaredField = v.InferOutput<typeof declaredField>;

/** The fields that a link slot or a role reads of another character. */
export const declaredFields = dictionary(
  withRules(orFamilyKey(fieldId), (key) => /^id(\.|$)/.test(key) && 'must not be `id`, which a view has'),
  declaredField,
);

/** Declared fields, or the name of a `viewFields` set of them. */
export const viewFields = objectOr(declaredFields, name);
