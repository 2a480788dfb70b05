import type { ValueRecord } from '../../formula/index.ts';
import type { Source } from '../errors.ts';
import { tagMatches } from '../load/index.ts';
import type { FormulaContext } from '../proposal/index.ts';
import type { Effect } from '../shapes/index.ts';
import type { Activation } from '../sheet/index.ts';
import type { RunningStep } from './running-step.ts';

/** An effect that is aimed at a running step. Its `when` has not been asked yet. */
export interface StepEffect {
  effect: Effect;
  source: Source;
  /** Absent for a situational choice's. */
  activation?: Activation;
  /** The action's context as it is when called, with the effect's own content as `item` and `self`. */
  context(more?: ValueRecord): FormulaContext;
}

type Targeted = 'rolls' | 'choices' | 'steps';
type Aim = Partial<Record<Targeted, readonly string[]>> & {
  from?: string;
  fields?: unknown;
  incoming?: unknown;
};

const NO_CONTENT = { item: undefined, self: undefined, base: undefined, slot: undefined };

/** Whether any of some tags is one of the targets or below it. */
export function matchesAny(targets: readonly string[], tags: readonly string[]): boolean {
  return targets.some((target) => tags.some((tag) => tagMatches(target, tag)));
}

function reaches({ target }: Effect, kind: Targeted, running: RunningStep, activation?: Activation): boolean {
  const aim: Aim = typeof target === 'object' ? target : {};
  if (!matchesAny(aim[kind] ?? [], running.tags())) return false;
  return aim.from !== 'self' || (activation !== undefined && running.frame.subject.owns(activation));
}

/** The character's effects that are aimed at a step, in instance order. The rules' own reach only rolls. */
export function effectsOn(kind: Targeted, running: RunningStep): StepEffect[] {
  if (running.tags().length === 0) return [];
  return running.sheet.instances
    .targeting(kind)
    .filter(({ source }) => kind === 'rolls' || source.type !== 'rules')
    .filter(({ effect, activation }) => reaches(effect, kind, running, activation))
    .map(({ effect, source, activation, roots }) => ({
      effect,
      source,
      activation,
      context: (more) => running.context(effect.pack, { ...NO_CONTENT, ...roots, ...more }),
    }));
}

/** The effects of the selected situational choices that are aimed at a roll. */
export function situationalEffectsOn(running: RunningStep): StepEffect[] {
  return running.frame.situation.selected.flatMap(({ id, pack, effects = [] }) =>
    effects
      .filter((effect) => reaches(effect, 'rolls', running))
      .map((effect): StepEffect => ({
        effect,
        source: { type: 'situational', id },
        context: (more) => running.context(pack, { ...NO_CONTENT, ...more }),
      })),
  );
}
