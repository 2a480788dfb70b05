import { asNumber, decimal, type ValueRecord } from '../../formula/index.ts';
import { fail, type Source } from '../errors.ts';
import {
  perRuleset,
  remembered,
  tagMatches,
  visibleDefinitions,
  type LoadedEffect,
  type LoadedSettings,
  type LoadedSituational,
  type Ruleset,
  type RulesetField,
} from '../load/index.ts';
import { getOwn } from '../records.ts';
import type { ChangeOf, Effect, IncomingTarget, Literal, Rounding } from '../shapes/index.ts';
import { isFilled, recommend, roundToInteger, stack, type Stackable } from '../sheet/index.ts';
import { storable } from './checks.ts';
import type { Snapshot } from './snapshot.ts';

type Adjust = ChangeOf<'adjust'>;

/** An effect on incoming changes whose `when` holds for an adjust, with its value. */
export interface IncomingEffect extends Stackable {
  effect: LoadedEffect;
  /** With the effect's ID, if it has one. */
  source: Source;
  roots: ValueRecord;
  /** The instance ID of its copy. */
  entry: string | undefined;
}

type Candidate = Pick<IncomingEffect, 'effect' | 'source' | 'roots'>;

/** Whether an effect's or a situational choice's `incoming` is about an adjust. */
export function matchesIncoming(
  { fields, tags }: IncomingTarget['incoming'],
  change: Pick<Adjust, 'field' | 'tags'>,
): boolean {
  if (fields && !fields.includes(change.field)) return false;
  return !tags || tags.some((target) => change.tags?.some((tag) => tagMatches(target, tag)));
}

function defaultOf({ default: value, type, values }: LoadedSituational): Literal {
  return value ?? { boolean: false, integer: 0, enum: values?.[0] ?? '' }[type];
}

/** The situational choices that an adjust selects, in the order that they are defined. */
function selectedChoices(snapshot: Snapshot, change: Adjust): LoadedSituational[] {
  if (!change.situational) return [];
  const { situational } = snapshot.ruleset.rules;
  const selected = new Set<LoadedSituational>();
  for (const [id, given] of Object.entries(change.situational)) {
    const choice = getOwn(situational, id) ?? fail('unknown-id', { id });
    const value = storable(id, choice, given);
    if (value === (choice.type === 'boolean' ? false : defaultOf(choice))) continue;
    const matches = choice.incoming !== undefined && matchesIncoming(choice.incoming, change);
    if (!matches || !snapshot.passes(choice.available, choice.pack)) {
      fail('situational-unavailable', { situational: id });
    }
    selected.add(choice);
  }
  return Object.values(situational).filter((choice) => selected.has(choice));
}

const defaultsByPack = perRuleset(() => new Map<string, [name: string, choice: LoadedSituational][]>());

/** The `situational` root of a pack's effects. */
function situationalRoot(ruleset: Ruleset, pack: string, given: Adjust['situational']): ValueRecord {
  const visible = remembered(defaultsByPack(ruleset), pack, () =>
    [...visibleDefinitions(ruleset, 'situational', pack)].flatMap(([name, id]) => {
      const choice = ruleset.rules.situational[id];
      return choice ? [[name, choice] satisfies [string, LoadedSituational]] : [];
    }),
  );
  return Object.fromEntries(
    visible.map(([name, choice]) => [name, getOwn(given, choice.id) ?? defaultOf(choice)]),
  );
}

function effectsOf({ id, pack, effects = [] }: LoadedSituational): Candidate[] {
  return effects.map((effect) => ({
    effect: { ...effect, pack },
    source: { type: 'situational', id },
    roots: {},
  }));
}

/** The effects that count for an adjust: the character's own in instance order, then the selected choices'. */
export function countedEffects(snapshot: Snapshot, change: Adjust): IncomingEffect[] {
  const { ruleset, instances } = snapshot;
  const incoming = { amount: change.by, field: change.field, tags: change.tags ?? [] };
  const candidates: Candidate[] = [
    ...instances.targeting('incoming'),
    ...selectedChoices(snapshot, change).flatMap(effectsOf),
  ];
  const effects = candidates.flatMap(({ effect, source, roots: own }): IncomingEffect | [] => {
    const { id, target, when, value, pack, stackKey } = effect;
    if (typeof target !== 'object' || !('incoming' in target) || typeof value === 'object') return [];
    if (!matchesIncoming(target.incoming, change)) return [];
    const roots = { ...own, incoming, situational: situationalRoot(ruleset, pack, change.situational) };
    if (!snapshot.holds(when, pack, roots)) return [];
    const named = id === undefined ? source : { ...source, effect: id };
    return {
      effect,
      source: named,
      roots,
      entry: source.entry,
      stackKey,
      value: snapshot.evaluate(value, pack, roots),
    };
  });
  const counted = new Set(
    [...OPERATIONS.keys()].flatMap((op) => stack(ruleset.rules.settings, withOp(effects, op))),
  );
  return effects.filter((effect) => counted.has(effect));
}

function withOp(effects: readonly IncomingEffect[], op: Effect['op']): IncomingEffect[] {
  return effects.filter(({ effect }) => effect.op === op);
}

/** What an operation on an amount knows of the field that it is for. */
interface Target {
  field: RulesetField;
  settings: LoadedSettings;
}

/** An amount as its field can take it: a whole number for an integer field, else six places. */
function rounded(amount: number, { field, settings }: Target, own?: Rounding): number {
  if (field.type !== 'integer') return asNumber(decimal(amount));
  const rounding = own ?? field.definition.rounding ?? settings.rounding;
  if (amount >= 0 || settings.roundIncoming === 'value') return roundToInteger(amount, rounding);
  return 0 - roundToInteger(-amount, rounding);
}

type Operation = (
  amount: number,
  effects: readonly [IncomingEffect, ...IncomingEffect[]],
  target: Target,
) => number;

/** The operations on an incoming amount, in the order that they apply. */
const OPERATIONS = new Map<Effect['op'], Operation>([
  [
    'set',
    (_, effects, { field, settings }) =>
      asNumber(recommend(effects, field.definition.recommend ?? settings.competing.recommend).value),
  ],
  [
    'add',
    (amount, effects) => effects.reduce((sum, { value }) => asNumber(decimal(sum + asNumber(value))), amount),
  ],
  [
    'multiply',
    (amount, effects, target) =>
      effects.reduce(
        (product, { effect, value }) => rounded(product * asNumber(value), target, effect.rounding),
        amount,
      ),
  ],
  ['atLeast', (amount, effects) => Math.max(amount, asNumber(recommend(effects, 'highest').value))],
  ['atMost', (amount, effects) => Math.min(amount, asNumber(recommend(effects, 'lowest').value))],
]);

/** An amount after the effects that count, whose dice have been rolled. */
export function amountAfter(
  counted: readonly IncomingEffect[],
  requested: number,
  field: RulesetField,
  settings: LoadedSettings,
): number {
  const target = { field, settings };
  let amount = requested;
  for (const [op, apply] of OPERATIONS) {
    const effects = withOp(counted, op);
    if (isFilled(effects)) amount = apply(amount, effects, target);
  }
  return rounded(amount, target);
}
