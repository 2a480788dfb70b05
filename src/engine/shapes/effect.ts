import * as v from 'valibot';
import {
  boolean,
  closed,
  exactlyOne,
  filled,
  list,
  switchOn,
  switchOnKey,
  withRules,
  type Shape,
} from './combinators.ts';
import {
  fieldRef,
  formula,
  name,
  query,
  ref,
  rounding,
  scope,
  slug,
  stackKey,
  tag,
  tagList,
  tags,
} from './common.ts';
import { destination, optionParts, proposedChanges } from './proposal.ts';

const someTags = filled(tags);
const from = v.optional(v.picklist(['self', 'any']));
const optionalFormula = v.optional(formula);

/** Which incoming changes an effect or a situational choice is about. */
export const incoming = closed({ fields: v.optional(filled(list(fieldRef))), tags: v.optional(someTags) });

const rollTarget = closed({ rolls: someTags, from, tally: v.optional(name), parts: v.optional(someTags) });
const incomingTarget = closed({ incoming });
const choiceTarget = closed({ choices: someTags, from });
const stepTarget = closed({ steps: someTags, from });
const fieldsTarget = closed({ fields: closed({ where: formula }) });
const valueTarget = switchOnKey(
  { rolls: rollTarget, incoming: incomingTarget, fields: fieldsTarget },
  fieldRef,
);

export type RollTarget = v.InferOutput<typeof rollTarget>;
export type IncomingTarget = v.InferOutput<typeof incomingTarget>;
export type ChoiceTarget = v.InferOutput<typeof choiceTarget>;
export type StepTarget = v.InferOutput<typeof stepTarget>;
export type FieldsTarget = v.InferOutput<typeof fieldsTarget>;

/** Each kind of roll modifier, with the key that it cannot do without. */
const modifierNeeds = {
  advantage: undefined,
  disadvantage: undefined,
  noAdvantage: undefined,
  noDisadvantage: undefined,
  reroll: 'below',
  multiplyDice: 'factor',
  multiply: 'factor',
  minimumFace: 'value',
  explode: undefined,
  poolDice: 'count',
  stepDie: 'steps',
  setFaces: 'faces',
} as const;

const rollModifier = withRules(
  closed({
    kind: v.picklist(Object.keys(modifierNeeds) as (keyof typeof modifierNeeds)[]),
    below: optionalFormula,
    once: v.optional(boolean),
    factor: optionalFormula,
    value: optionalFormula,
    at: optionalFormula,
    count: optionalFormula,
    part: v.optional(slug),
    steps: optionalFormula,
    faces: v.optional(filled(list(formula))),
  }),
  (modifier) => {
    const key = modifierNeeds[modifier.kind];
    return key && modifier[key] === undefined && `must have \`${key}\`, as its kind is ${modifier.kind}`;
  },
);
export type RollModifier = v.InferOutput<typeof rollModifier>;

const grantValue = withRules(
  closed({
    item: v.optional(ref),
    tag: v.optional(tag),
    field: v.optional(fieldRef),
    query: v.optional(query),
    formula: optionalFormula,
  }),
  exactlyOne('item', 'tag', 'field', 'query', 'formula'),
);
export type GrantValue = v.InferOutput<typeof grantValue>;

const ownState = { entry: v.literal('self'), key: name };
const thenChange = switchOn('type', {
  setState: closed({ type: v.literal('setState'), ...ownState, value: formula }),
  adjustState: closed({ type: v.literal('adjustState'), ...ownState, by: formula }),
});
export type ThenChange = v.InferOutput<typeof thenChange>;

function operation<const Op extends string, Target, Value>(
  op: Op,
  target: Shape<Target>,
  value: Shape<Value>,
) {
  return closed({
    id: v.optional(slug),
    op: v.literal(op),
    target,
    value,
    when: optionalFormula,
    stackKey: v.optional(stackKey),
    rounding: v.optional(rounding),
    duration: v.optional(closed({ amount: optionalFormula, unit: slug, concentration: v.optional(boolean) })),
    tags: v.optional(tagList),
    multiplied: v.optional(boolean),
    then: v.optional(filled(list(thenChange))),
    scope: v.optional(scope),
  });
}

const anyEffect = switchOn('op', {
  add: operation('add', valueTarget, formula),
  set: operation('set', valueTarget, formula),
  multiply: operation('multiply', valueTarget, formula),
  atLeast: operation('atLeast', valueTarget, formula),
  atMost: operation('atMost', valueTarget, formula),
  grant: operation('grant', valueTarget, grantValue),
  rollModifier: operation('rollModifier', rollTarget, rollModifier),
  option: operation('option', choiceTarget, closed({ id: slug, ...optionParts })),
  changes: operation(
    'changes',
    stepTarget,
    closed({ changes: proposedChanges, to: v.optional(destination) }),
  ),
});
export type Effect = v.InferOutput<typeof anyEffect>;

const targets = ({ target }: Effect, key: string) => typeof target === 'object' && key in target;

function changesParts(effect: Effect) {
  if (effect.op === 'rollModifier') return ['stepDie', 'setFaces'].includes(effect.value.kind);
  return effect.op === 'set';
}

export const effect = withRules(
  anyEffect,
  (it) => targets(it, 'fields') && it.op === 'set' && 'cannot `set` the fields of a query',
  (it) =>
    targets(it, 'tally') &&
    !['add', 'atLeast', 'atMost'].includes(it.op) &&
    'can change a tally only with add, atLeast or atMost',
  (it) =>
    targets(it, 'parts') &&
    !changesParts(it) &&
    "can change a roll's parts only with set, or the roll modifiers stepDie and setFaces",
  (it) =>
    it.op === 'set' && targets(it, 'rolls') && !targets(it, 'parts') && 'must name the `parts` that it sets',
  (it) => it.then && !targets(it, 'incoming') && 'can have `then` only with an `incoming` target',
  (it) =>
    it.multiplied !== undefined &&
    (it.op !== 'add' || !targets(it, 'rolls') || targets(it, 'tally')) &&
    'can have `multiplied` only where it adds to a roll',
);
