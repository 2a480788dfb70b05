import type { Effect } from '../../../../engine/index.ts';
import { localize, Refusal } from '../../../core/base/index.ts';
import { effectsOf, modifierAt, targetOf, type Modifier } from './modifiers.ts';
import type { Target } from './targets.ts';

/** A modifier in a few words, as in "Armor Class +2". */
export function describeModifier(modifier: Modifier, targets: readonly Target[]): string {
  const { op, value = '' } = modifier;
  const target = targetOf(targets, modifier);
  const signed =
    (op === 'add' || op === 'dice') && !/^[+\-−–]/.test(String(value)) ? `+${value}` : String(value);
  const choice = choicesOf(target)?.find((one) => String(one.value) === String(value));
  return localize(`OCF.Improvised.Says.${op}`, {
    target: target?.label ?? '',
    value: choice?.label ?? signed,
  });
}

/** The values to pick from for a target, if it has only some. */
export const choicesOf = (target?: Target) =>
  target?.takes === 'boolean'
    ? [true, false].map((value) => ({ value, label: localize(`OCF.Improvised.${value ? 'Yes' : 'No'}`) }))
    : target?.choices;

/** Words for an effect that the editor cannot show as a modifier. They name only what it affects. */
export function describeOther({ target }: Effect, targets: readonly Target[]): string {
  const aims =
    typeof target === 'string'
      ? [{ field: target }]
      : 'rolls' in target
        ? target.rolls.map((roll) => ({ roll }))
        : [];
  const names = aims.flatMap((aim) => targetOf(targets, aim)?.label ?? []).join(', ');
  return localize(names ? 'OCF.Improvised.RuleFor' : 'OCF.Improvised.Rule', { names });
}

/** What some effects do, each in a few words. */
export function describeEffects(effects: readonly Effect[], targets: readonly Target[]): string[] {
  const [first] = effects;
  if (!first) return [];
  const { modifier, count = 1 } = modifierAt(effects, targets) ?? {};
  const words = modifier ? describeModifier(modifier, targets) : describeOther(first, targets);
  return [words, ...describeEffects(effects.slice(count), targets)];
}

/** The effects of a modifier. Throws the reason if it has none. */
export function requireEffects(modifier: Modifier, targets: readonly Target[]): Effect[] {
  const effects = effectsOf(modifier, targets);
  if (Array.isArray(effects)) return effects;
  const { problem, ...words } = effects;
  throw new Refusal(`OCF.Improvised.Problems.${problem}`, words);
}
