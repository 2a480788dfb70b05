// Finds how a pack gives advantage and disadvantage. OCF has the two roll modifiers, but no standard way to ask for them.
import { isRecord, localIdOf, type ActionDescription } from '../../../../engine/index.ts';
import type { Run } from '../../cards/index.ts';
import type { Situational } from './situation.ts';

/** Advantage or disadvantage, which the user asks for with Alt or Control. */
export type Leaning = 'advantage' | 'disadvantage';

/** The parameters or situational choices that give a run a leaning. */
export type Leaned = Pick<Run, 'params' | 'situational'>;

type Input = Pick<Situational, 'values'> & { name: string; type: string };
type Effect = NonNullable<Situational['effects']>[number];

/**
 * The value that asks for a leaning by name: true (or 1) for an input called `advantage`, or that option of a
 * list. A list must have both `advantage` and `disadvantage`, so that Fate's "create an advantage" does not
 * count.
 */
function namedValue(
  { name, type, values = [] }: Input,
  leaning: Leaning,
): string | number | true | undefined {
  if (values.includes('advantage') && values.includes('disadvantage')) return leaning;
  if (name !== leaning) return undefined;
  return type === 'boolean' ? true : type === 'integer' ? 1 : undefined;
}

const gives = (effect: Effect, leaning: Leaning) =>
  effect.op === 'rollModifier' && isRecord(effect.value) && effect.value.kind === leaning && !effect.then;

/**
 * The value at which a situational choice's effects give a leaning. Choices with an `available` condition are
 * skipped, since they stand for something that must be earned.
 */
function givingValue({ type, values = [], effects = [], available }: Situational, leaning: Leaning) {
  if (available !== undefined) return undefined;
  if (type === 'enum')
    return values.find((value) =>
      effects.some((effect) => gives(effect, leaning) && String(effect.when).includes(`== '${value}'`)),
    );
  if (effects.length === 0 || !effects.every((effect) => gives(effect, leaning))) return undefined;
  return type === 'boolean' ? true : 1;
}

/** What gives a run a leaning, among its situational choices and open parameters. None if the pack has no way. */
export function leanedBy(
  leaning: Leaning,
  choices: readonly Situational[],
  params: ActionDescription['params'],
): Leaned | undefined {
  const ways: Leaned[] = [];
  for (const choice of choices) {
    const value = namedValue({ ...choice, name: localIdOf(choice.id) }, leaning);
    if (value !== undefined) ways.push({ situational: { [choice.id]: value } });
  }
  for (const param of params) {
    const value = namedValue(param, leaning);
    if (value !== undefined) ways.push({ params: { [param.name]: value } });
  }
  for (const choice of choices) {
    const value = givingValue(choice, leaning);
    if (value !== undefined) ways.push({ situational: { [choice.id]: value } });
  }
  return ways[0];
}
