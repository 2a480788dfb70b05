import * as v from 'valibot';
import { choicePath, copiesQuery, limit, option, whereQuery } from './change-targets.ts';
import {
  boolean,
  closed,
  dictionary,
  exactlyOne,
  integer,
  list,
  number,
  objectOr,
  switchOn,
  text,
  withRules,
  type Rule,
} from './combinators.ts';
import {
  computed,
  extensionKey,
  formula,
  instanceId,
  literal,
  name,
  qualifiedFieldId,
  qualifiedId,
  qualifiedName,
  source,
  tags,
} from './common.ts';
import { entry } from './entry.ts';
import { homebrew } from './homebrew.ts';

const copyTarget = { entry: v.optional(instanceId), copies: v.optional(copiesQuery), limit };
const oneCopyTarget = exactlyOne('entry', 'copies');

const appliedTarget = { id: v.optional(instanceId), applied: v.optional(whereQuery) };
const oneAppliedTarget = exactlyOne('id', 'applied');

const stateTarget = {
  ...copyTarget,
  applied: v.optional(whereQuery),
  path: v.optional(choicePath),
  option: v.optional(option),
  picks: v.optional(whereQuery),
  key: name,
};
const STATE_TARGETS = [['entry'], ['copies'], ['applied'], ['path', 'option'], ['picks']];
const oneStateTarget: Rule<object> = (given) =>
  STATE_TARGETS.filter((keys) => keys.every((key) => Object.hasOwn(given, key))).length !== 1 &&
  'must have exactly one of `entry`, `copies`, `applied`, `picks`, or `path` with `option`';

function changeOf<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) {
  return closed({ type: v.literal(type), ...entries });
}

/** The shape of each change type in the fixed set. */
export const changeShapes = {
  set: changeOf('set', { field: qualifiedFieldId, value: literal }),
  adjust: changeOf('adjust', {
    field: qualifiedFieldId,
    by: number,
    tags: v.optional(tags),
    faces: v.optional(list(integer())),
    situational: v.optional(dictionary(qualifiedName(), literal)),
  }),
  addItem: changeOf('addItem', { entry }),
  removeItem: withRules(changeOf('removeItem', copyTarget), oneCopyTarget),
  equip: withRules(changeOf('equip', { ...copyTarget, equipped: boolean }), oneCopyTarget),
  setState: withRules(changeOf('setState', { ...stateTarget, value: literal }), oneStateTarget),
  adjustState: withRules(changeOf('adjustState', { ...stateTarget, by: formula }), oneStateTarget),
  setQuantity: withRules(changeOf('setQuantity', { ...copyTarget, value: formula }), oneCopyTarget),
  adjustQuantity: withRules(changeOf('adjustQuantity', { ...copyTarget, by: formula }), oneCopyTarget),
  applyTemplate: changeOf('applyTemplate', { entry: instanceId, template: qualifiedId }),
  removeTemplate: changeOf('removeTemplate', { entry: instanceId, template: qualifiedId }),
  applyEffect: changeOf('applyEffect', {
    id: v.optional(instanceId),
    source: qualifiedId,
    active: v.optional(boolean),
    state: v.optional(dictionary(name, objectOr(computed, literal))),
  }),
  removeEffect: withRules(changeOf('removeEffect', appliedTarget), oneAppliedTarget),
  toggleEffect: withRules(changeOf('toggleEffect', { ...appliedTarget, active: boolean }), oneAppliedTarget),
  choose: changeOf('choose', { path: choicePath, option }),
  unchoose: changeOf('unchoose', { path: choicePath, option: v.optional(option) }),
  setExtension: changeOf('setExtension', { namespace: extensionKey, value: v.unknown() }),
  finishCreation: changeOf('finishCreation', {}),
  setHomebrew: changeOf('setHomebrew', { homebrew: v.nullable(homebrew) }),
  dismissFollowUp: changeOf('dismissFollowUp', { id: text() }),
  clearFollowUp: changeOf('clearFollowUp', { id: text() }),
  offerFollowUp: changeOf('offerFollowUp', {
    followUp: text(),
    source: v.optional(source),
    params: v.optional(dictionary(name, v.unknown())),
  }),
};

/** One change to a character. */
export const change = switchOn('type', changeShapes);
export type Change = v.InferOutput<typeof change>;
export type ChangeType = keyof typeof changeShapes;

/** The changes of one type, or of several. */
export type ChangeOf<Type extends ChangeType> = Extract<Change, { type: Type }>;
