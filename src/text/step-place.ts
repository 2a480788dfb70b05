import { type LoadedAction, placedSteps } from '../engine/index.ts';
import { findAction } from './action-text.ts';
import { type Phrasebook } from './phrasebook.ts';

/** Which of its repetitions a step's path names. */
export interface Repetition {
  /** The pass of each group around the step, the outermost first, counted from 1. */
  passes: number[];
  /** The participant that it runs for, by place among those in a role of the action that was started. */
  turn?: { role: string; index: number };
}

/** Reads a path such as `aim[0]/throws[2]/roll`, where only the steps can tell a participant from a pass. */
export function repetitionOf(book: Phrasebook, started: string, path: string): Repetition {
  const found: Repetition = { passes: [] };
  let action: LoadedAction | undefined = findAction(book, started);
  let isNested = false;
  for (const segment of path.split('/')) {
    const [id, ...indexes] = segment.replaceAll(']', '').split('[');
    const step = placedSteps(action?.steps ?? []).find((placed) => placed.step.id === id)?.step;
    if (!step) break;
    const role = 'each' in step ? step.each : undefined;
    if (role !== undefined && indexes.length > 0 && !isNested)
      found.turn = { role, index: Number(indexes[0]) };
    if (step.kind === 'group' && indexes.length > 0) found.passes.push(Number(indexes.at(-1)) + 1);
    if (step.kind !== 'action') continue;
    action = findAction(book, step.use);
    isNested = true;
  }
  return found;
}
