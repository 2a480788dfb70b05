import * as v from 'valibot';
import { boolean, closed, dictionary, filled, list, number, text } from './combinators.ts';
import {
  extensionKey,
  instanceId,
  literal,
  packId,
  qualifiedFieldId,
  qualifiedId,
  semver,
  slotId,
  source,
  tag,
} from './common.ts';
import { appliedEntry, choiceTree, entry } from './entry.ts';
import { homebrew } from './homebrew.ts';

const pin = closed({ id: packId, version: semver });
export type Pin = v.InferOutput<typeof pin>;

const followUpCause = closed({
  field: qualifiedId,
  by: number,
  requested: number,
  taken: number,
  reason: v.picklist(['requested', 'absorbed', 'overflow', 'reset', 'carry']),
  clamped: boolean,
  tags: list(tag),
});
export type FollowUpCause = v.InferOutput<typeof followUpCause>;

const storedFollowUp = closed({
  id: instanceId,
  followUp: v.string(),
  source: v.optional(source),
  to: v.optional(closed({ link: slotId })),
  character: v.optional(v.string()),
  params: v.optional(dictionary(v.string(), v.unknown())),
  cause: v.optional(followUpCause),
});
export type StoredFollowUp = v.InferOutput<typeof storedFollowUp>;

export const character = closed({
  specVersion: semver,
  id: text(128),
  packs: filled(list(pin)),
  creating: v.optional(boolean),
  values: v.optional(dictionary(qualifiedFieldId, literal)),
  features: v.optional(list(entry)),
  inventory: v.optional(list(entry)),
  applied: v.optional(list(appliedEntry)),
  followUps: v.optional(list(storedFollowUp)),
  choices: v.optional(choiceTree),
  links: v.optional(dictionary(slotId, text(128))),
  homebrew: v.optional(homebrew),
  extensions: v.optional(dictionary(extensionKey, v.unknown())),
});
export type Character = v.InferOutput<typeof character>;
