// What an effect that is made at the table can change: a game's values, and its kinds of roll.
import {
  getOwn,
  isRecord,
  perRuleset,
  tagMatches,
  type Literal,
  type Ruleset,
} from '../../../../engine/index.ts';
import type { Text } from '../../../../text/index.ts';

/** What a change does. `dice` adds dice to a pool. */
export const OPS = ['add', 'set', 'atLeast', 'atMost', 'advantage', 'disadvantage', 'dice'] as const;

export type Op = (typeof OPS)[number];

/** A value or a kind of roll. */
export interface Target {
  kind: 'field' | 'roll';
  /** A qualified field ID, or a tag. */
  id: string;
  label: string;
  /** What else a user may type for it. */
  aliases: string[];
  ops: Op[];
  /** The kind of value that a change to it is given. */
  takes: 'integer' | 'decimal' | 'dice' | 'boolean' | 'text';
  /** The only values that it can have. */
  choices?: { value: Literal; label: string }[];
  /** Whether it is spent and regained, as hit points are. A bonus is seldom meant for it. */
  isPool?: boolean;
}

const TAKES: Partial<Record<string, Target['takes']>> = {
  integer: 'integer',
  decimal: 'decimal',
  dice: 'dice',
  boolean: 'boolean',
  enum: 'text',
  string: 'text',
};

const FIELD_OPS: Record<Target['takes'], Op[]> = {
  integer: ['add', 'set', 'atLeast', 'atMost'],
  decimal: ['add', 'set', 'atLeast', 'atMost'],
  dice: ['add', 'set'],
  boolean: ['set'],
  text: ['set'],
};

function valueTargets({ fields, rules }: Ruleset, text: Text): Target[] {
  const hints = rules.display.fields;
  const companions = JSON.stringify(Object.values(hints).map((own) => own.with));
  return Object.values(fields).flatMap(({ id, localId, type, input, max, values }) => {
    const takes = TAKES[type];
    if (!takes || (getOwn(hints, id)?.hidden && !companions.includes(`"${id}"`))) return [];
    return {
      kind: 'field',
      id,
      label: text.field(id),
      aliases: [text.field(id, { short: true }), localId],
      ops: FIELD_OPS[takes],
      takes,
      choices: values?.map((value) => ({ value, label: text.fieldValue(id, value) })),
      isPool: input === true && typeof max === 'string',
    };
  });
}

/** The tags in a step's list. For a tag that is a formula, the quoted strings in it are taken as possible tags. */
const tagsIn = (list: unknown): string[] =>
  [list]
    .flat()
    .flatMap((tag: unknown) =>
      typeof tag === 'string' ? tag : (JSON.stringify(tag ?? '').match(/(?<=')[a-z][\w.-]*(?=')/g) ?? []),
    );

const parentOf = (tag: string) => tag.replace(/\.[^.]*$/, '');

/**
 * The tags that can name a roll: those on roll steps or in effects' `rolls`, and their relatives (`save.wis`
 * beside `save.dex`). Also whether the game rolls pools of dice.
 */
const rollsOf = perRuleset(({ rules, contentTypes, content }) => {
  const onRolls = new Set<string>();
  const onOtherSteps = new Set<string>();
  let hasPools = false;
  function visit(node: unknown): void {
    if (Array.isArray(node)) return node.forEach(visit);
    if (!isRecord(node)) return;
    if (node.kind === 'poolDice') hasPools = true;
    for (const tag of tagsIn(node.kind === 'roll' ? node.tags : node.rolls))
      onRolls.add(tag.replace(/\.$/, ''));
    if (node.kind === 'changes' || node.kind === 'choice')
      for (const tag of tagsIn(node.tags)) onOtherSteps.add(tag);
    Object.values(node).forEach(visit);
  }
  visit([rules.actions, rules.situational, rules.effects, contentTypes, Object.values(content)]);
  const families = [...onRolls].map(parentOf);
  const isOfRolls = (tag: string) =>
    onRolls.has(tag) || (!onOtherSteps.has(tag) && families.some((family) => tagMatches(family, tag)));
  return { tags: [...new Set(Object.values(rules.tags).flat())].filter(isOfRolls), hasPools };
});

function rollTargets(ruleset: Ruleset, text: Text): Target[] {
  const { tags, hasPools } = rollsOf(ruleset);
  const ops: Op[] = [...(hasPools ? (['dice'] as const) : []), 'add', 'advantage', 'disadvantage'];
  return tags.map((id) => ({ kind: 'roll', id, label: text.tag(id), aliases: [id], ops, takes: 'dice' }));
}

/** All that can be changed in a game: its values, then its kinds of roll, each in the packs' order. */
export const targetsOf = (ruleset: Ruleset, text: Text): Target[] => [
  ...valueTargets(ruleset, text),
  ...rollTargets(ruleset, text),
];
