// A modifier is one line of the editor of changes: "Armor Class, bonus, 2". It stands for one or two OCF effects.
import * as v from 'valibot';
import { localIdOf, sameJson, type Effect, type Scalar } from '../../../../engine/index.ts';
import { OPS, type Op, type Target } from './targets.ts';

/** A modifier as a macro gives it. */
export const modifierShape = v.pipe(
  v.strictObject({
    field: v.optional(v.string()),
    roll: v.optional(v.string()),
    op: v.optional(v.picklist(OPS, `must be one of ${OPS.join(', ')}`), 'add'),
    value: v.optional(
      v.union([v.string(), v.number(), v.boolean()], 'must be a number, dice, text, true or false'),
    ),
  }),
  v.check(
    ({ field, roll }) => (field === undefined) !== (roll === undefined),
    'must have either a field or a roll',
  ),
);

export type Modifier = v.InferOutput<typeof modifierShape>;

/** Why a modifier cannot be made: a key under `OCF.Improvised.Problems`, and the words for it. */
export interface Problem {
  problem: 'NoTarget' | 'WrongOp' | Exclude<Target['takes'], 'text'> | 'choice';
  target: string;
  value: string;
}

/** Whether an operation is given with a value. */
export const takesValue = (op: Op) => op !== 'advantage' && op !== 'disadvantage';

/** The target of a modifier. A field's pack may be left out. */
export const targetOf = (targets: readonly Target[], { field, roll }: Pick<Modifier, 'field' | 'roll'>) =>
  targets.findLast(({ kind, id }) =>
    kind === 'roll' ? id === roll : id === field || localIdOf(id) === field,
  );

const NUMBER = /^[+-]?\d{1,9}(\.\d+)?$/;
const DICE = /^[+-]?(\d{0,3}d(\d{1,4}|F)|\d{1,9})([+-](\d{0,3}d(\d{1,4}|F)|\d{1,9}))*$/;

/** A value as the formula that gives it; nothing if the target does not take it. */
function formulaOf(given: Scalar, takes: Target['takes'], choices: Target['choices']): Scalar | undefined {
  const text = String(given).trim();
  if (takes === 'boolean') return text === 'true' || (text === 'false' ? false : undefined);
  if (takes === 'text')
    return choices?.every(({ value }) => value !== text) ? undefined : JSON.stringify(text);
  const amount = text.replaceAll(/\s/g, '').replaceAll(/[−–]/g, '-').replaceAll('D', 'd');
  if (NUMBER.test(amount))
    return takes === 'decimal' || Number.isInteger(Number(amount)) ? Number(amount) : undefined;
  return takes === 'dice' && DICE.test(amount)
    ? amount.replace(/^\+/, '').replaceAll(/(?<!\d)d/g, '1d')
    : undefined;
}

/**
 * The OCF effects for a modifier. "Set to 15" becomes `atLeast` 15 and `atMost` 15, because OCF's own `set`
 * would compete with armor and the like, and have bonuses added to it.
 */
export function effectsOf(modifier: Modifier, targets: readonly Target[]): Effect[] | Problem {
  const { op, value: given = '' } = modifier;
  const found = targetOf(targets, modifier);
  const words = { target: found?.label ?? String(modifier.field ?? modifier.roll), value: String(given) };
  if (!found) return { problem: 'NoTarget', ...words };
  if (!found.ops.includes(op)) return { problem: 'WrongOp', ...words, value: op };
  const rolls = { rolls: [found.id] };
  if (op === 'advantage' || op === 'disadvantage')
    return [{ target: rolls, op: 'rollModifier', value: { kind: op } }];

  const takes = op === 'dice' ? 'integer' : found.takes;
  const value = formulaOf(given, takes, found.choices);
  if (value === undefined) return { problem: takes === 'text' ? 'choice' : takes, ...words };
  if (op === 'dice')
    return [{ target: rolls, op: 'rollModifier', value: { kind: 'poolDice', count: value } }];
  const target = found.kind === 'roll' ? rolls : found.id;
  const isExact = op === 'set' && found.ops.includes('atLeast');
  return (isExact ? (['atLeast', 'atMost'] as const) : [op]).map((one) => ({ target, op: one, value }));
}

function guessedFrom({ target, op, value }: Effect): Modifier[] {
  const roll = typeof target === 'object' && 'rolls' in target ? target.rolls[0] : undefined;
  const aimed = typeof target === 'string' ? { field: target } : { roll };
  if (op === 'rollModifier')
    return value.kind === 'advantage' || value.kind === 'disadvantage'
      ? [{ roll, op: value.kind }]
      : [{ roll, op: 'dice', value: value.count }];
  if (typeof value === 'object') return [];
  const given = typeof value === 'string' ? value.replace(/^"(.*)"$/s, '$1') : value;
  return OPS.filter((one) => one === 'set' || one === op).map((one) => ({ ...aimed, op: one, value: given }));
}

/**
 * The reverse of `effectsOf`: the modifier that a list of effects starts with, and how many of them (1 or 2)
 * it accounts for. Only their `target`, `op` and `value` are compared.
 */
export function modifierAt(
  effects: readonly Effect[],
  targets: readonly Target[],
): { modifier: Modifier; count: number } | undefined {
  const bare = effects.slice(0, 2).map(({ target, op, value }) => ({ target, op, value }));
  for (const modifier of effects[0] ? guessedFrom(effects[0]) : []) {
    const made = effectsOf(modifier, targets);
    if (Array.isArray(made) && sameJson(made, bare.slice(0, made.length)))
      return { modifier, count: made.length };
  }
  return undefined;
}
