import { isFaceOf, type DiceFunction } from '../../formula/index.ts';
import { fail } from '../errors.ts';
import { fitsShape } from '../shapes/index.ts';
import { matchesAny } from './effects.ts';
import { answerShape, type Answer, type Policy } from './input.ts';
import type { DiceNeed, Need, NeededDice, Supplier } from './output.ts';
import type { RecordedAnswer } from './state.ts';

/** Unwinds a run to its call, which returns it as paused. */
export class Pause {
  constructor(readonly needs: Need) {}
}

/** A place where a run needs an answer, as the policy sees it. */
export interface Checkpoint {
  kind: 'roll' | 'choice' | 'allocate' | 'handoff';
  step: string;
  tags: readonly string[];
}

/** What is asked at a checkpoint. */
export interface Question<T> extends Checkpoint {
  need(): Need;
  /** The engine's own answer, if it has one. */
  automatic?(): Answer | undefined;
  /** What an answer means here; `refuse` if it doesn't fit. */
  read(answer: Answer, refuse: (reason: string) => never): T;
  /** Tells apart the questions that one step asks. */
  choice?: string;
}

/** Where a run's answers come from, in this order. */
export interface AnswerSources {
  /** Those that a paused run has had. */
  recorded: readonly RecordedAnswer[];
  /** The answer that continues a paused run. It belongs to the first checkpoint without a record. */
  resumed?: { answer: unknown };
  policy: Policy;
  dice: DiceFunction;
  /** One for each pause. */
  replayed: readonly unknown[];
}

/** The spec bounds dice per item and steps per action, which together would still allow a billion dice. */
const MAX_DICE = 50_000;

const DEFAULT_KEYS = { roll: 'dice', choice: 'choices', allocate: 'allocations' } as const;

function pausesAt(policy: Policy, { kind, step, tags }: Checkpoint): boolean {
  if (kind === 'handoff') return true;
  const rule = policy.rules?.find(
    (each) =>
      (each.kind ?? kind) === kind &&
      (each.step ?? step) === step &&
      (each.tags === undefined || matchesAny(each.tags, tags)),
  );
  return (rule?.then ?? policy[DEFAULT_KEYS[kind]]) === 'pause';
}

function facesProblem(dice: readonly NeededDice[], faces: readonly number[]): string | undefined {
  const each = dice.flatMap((group) => Array.from({ length: group.count }, () => group));
  if (faces.length !== each.length) return `expected ${each.length} faces, got ${faces.length}`;
  const wrong = each.findIndex((die, i) => !isFaceOf(die, faces[i]));
  return wrong < 0 ? undefined : `${faces[wrong]} is not a face of a d${each[wrong]?.sides}`;
}

/** Answers a run's checkpoints, and records each answer so that the run can be replayed. */
export class Checkpoints {
  readonly answers: RecordedAnswer[] = [];
  private resumed: AnswerSources['resumed'];
  private replayedCount = 0;
  private diceCount = 0;

  constructor(private readonly sources: AnswerSources) {
    this.resumed = sources.resumed;
  }

  /** Whether the answer at the next checkpoint is, or was, the app's to give. */
  asksApp(checkpoint: Checkpoint): boolean {
    const record = this.sources.recorded[this.answers.length];
    return record ? record.by === 'app' : Boolean(this.resumed) || pausesAt(this.sources.policy, checkpoint);
  }

  /** The answer to a question. Throws `Pause` when there is none yet. */
  ask<T>(question: Question<T>): { value: T; by: Supplier } {
    const { step, choice } = question;
    const { answer, by, index } = this.next(question);
    const refuse = (reason: string) =>
      fail(
        'answer-mismatch',
        index === undefined ? { step, reason } : { index, needs: question.need(), reason },
      );
    if (!fitsShape(answerShape, answer)) return refuse('not an answer');
    const value = question.read(answer, refuse);
    this.answers.push({ step, by, answer, ...(choice !== undefined && { choice }) });
    return { value, by };
  }

  /** One face for each of some dice, in order. */
  faces(checkpoint: Omit<Checkpoint, 'kind'>, need: DiceNeed): { value: number[]; by: Supplier } {
    this.diceCount += need.dice.reduce((sum, { count }) => sum + count, 0);
    if (this.diceCount > MAX_DICE) fail('safety-limit-exceeded', { limit: 'dicePerAction', max: MAX_DICE });
    return this.ask({
      ...checkpoint,
      kind: 'roll',
      need: () => need,
      automatic: () => ({ faces: need.dice.flatMap((dice) => this.roll(dice, need)) }),
      read(answer, refuse) {
        if (!('faces' in answer)) return refuse('expected faces');
        const problem = facesProblem(need.dice, answer.faces);
        return problem === undefined ? [...answer.faces] : refuse(problem);
      },
    });
  }

  /** Fails if the run has finished without using every answer. */
  finish(): void {
    const reason = 'the action has finished';
    const { recorded, replayed } = this.sources;
    if (this.resumed || this.answers.length < recorded.length) fail('answer-mismatch', { reason });
    if (this.replayedCount < replayed.length) fail('answer-mismatch', { index: this.replayedCount, reason });
  }

  private next(question: Question<unknown>): { answer: unknown; by: Supplier; index?: number } {
    const { recorded, replayed, policy } = this.sources;
    const record = recorded[this.answers.length];
    if (record) {
      if (record.step === question.step && record.choice === question.choice) return record;
      fail('answer-mismatch', { step: question.step, reason: 'the recorded answer is to another question' });
    }
    if (this.resumed) {
      const { answer } = this.resumed;
      this.resumed = undefined;
      return { answer, by: 'app' };
    }
    const automatic = pausesAt(policy, question) ? undefined : question.automatic?.();
    if (automatic) return { answer: automatic, by: 'engine' };
    if (this.replayedCount === replayed.length) throw new Pause(question.need());
    const index = this.replayedCount++;
    return { answer: replayed[index], by: 'app', index };
  }

  private roll(dice: NeededDice, { draw }: DiceNeed): readonly number[] {
    const faces = this.sources.dice(dice.count, dice.sides, dice.zero ?? false).slice(0, dice.count);
    // The spec has a draw's bad face as `answer-mismatch`, whoever supplied it.
    const reason = draw ? undefined : facesProblem([dice], faces);
    return reason === undefined ? faces : fail('invalid-face', { sides: dice.sides, reason });
  }
}
