import * as v from 'valibot';
import {
  boolean,
  closed,
  dictionary,
  distinct,
  integer,
  list,
  number,
  text,
  type Shape,
} from './combinators.ts';
import { choiceKey, instanceId, literal, name, qualifiedId, type Literal } from './common.ts';

export const state = dictionary(name, literal);
export type State = Record<string, Literal>;

/** One answer to a choice, with the answers to the choices that it brings. */
export interface ChoicePick {
  option: string | number;
  choices?: ChoiceTree;
  state?: State;
}
export type ChoiceTree = Record<string, ChoicePick[]>;

export const pick: Shape<ChoicePick> = closed({
  option: v.union([text(), number], 'must be an ID or a value'),
  choices: v.optional(v.lazy(() => choiceTree)),
  state: v.optional(state),
});

export const choiceTree: Shape<ChoiceTree> = dictionary(choiceKey, list(pick));

export const entry = closed({
  id: instanceId,
  item: qualifiedId,
  templates: v.optional(distinct(qualifiedId)),
  equipped: v.optional(boolean),
  quantity: v.optional(integer(0)),
  state: v.optional(state),
  choices: v.optional(choiceTree),
});
export type Entry = v.InferOutput<typeof entry>;

export const appliedEntry = closed({
  id: instanceId,
  source: qualifiedId,
  active: v.optional(boolean),
  state: v.optional(state),
});
export type AppliedEntry = v.InferOutput<typeof appliedEntry>;
