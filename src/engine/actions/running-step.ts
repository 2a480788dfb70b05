import type { Value, ValueRecord } from '../../formula/index.ts';
import type { Ruleset } from '../load/index.ts';
import { FormulaContext } from '../proposal/index.ts';
import type { Formula, Step } from '../shapes/index.ts';
import type { ContentRoots, Evaluation } from '../sheet/index.ts';
import type { Frame } from './frame.ts';
import type { Turn } from './named-values.ts';
import type { StepPlace } from './output.ts';
import type { Run } from './run.ts';

/** Where some steps run: in which action, under which path, and in which participant's turn. */
export interface Position {
  run: Run;
  frame: Frame;
  prefix: string;
  turn?: Turn | undefined;
}

/** Runs steps in order, until one finishes their action. */
export type RunSteps = (steps: readonly Step[], position: Position) => void;

function readsProposedSheet(step: Step): boolean {
  return step.sheet === 'proposed' || (step.kind === 'choice' && 'pending' in step.options);
}

/** One run of one step, and what its formulas see. */
export class RunningStep {
  readonly run: Run;
  readonly frame: Frame;
  readonly turn: Turn | undefined;
  readonly ruleset: Ruleset;
  sheet: Evaluation;
  private evaluatedTags: string[] | undefined;

  constructor(
    private readonly step: Step,
    readonly path: string,
    { run, frame, turn }: Position,
  ) {
    this.run = run;
    this.frame = frame;
    this.turn = turn;
    this.ruleset = run.given.ruleset;
    this.sheet = readsProposedSheet(step) ? run.proposedSheet(path) : run.given;
  }

  get place(): StepPlace {
    return { step: this.path, action: this.frame.id };
  }

  /** Lets a step that reads the proposed sheet see what it has itself proposed. */
  refreshSheet(): void {
    if (readsProposedSheet(this.step)) this.sheet = this.run.proposedSheet(this.path);
  }

  /** The action's `item` and `self` on the step's sheet. */
  ownRoots({ computed } = { computed: true }): ContentRoots {
    return this.frame.subject.rootsOn(this.sheet, { proposed: readsProposedSheet(this.step), computed });
  }

  /** The action's context as it is now, for a pack's formulas. `more` may rebind `item` and `self`. */
  context(pack = this.frame.definition.pack, more?: ValueRecord): FormulaContext {
    const { frame, turn, step } = this;
    const own = this.ownRoots();
    const tags = () => this.tags();
    const roots = {
      ...own,
      params: frame.params,
      situational: frame.situation.root(pack),
      participants: frame.cast.root,
      participant: turn?.view,
      steps: frame.results.view(turn, step.id),
      flags: frame.flags.view(turn),
      action: {
        item: own.item,
        self: own.self,
        step: {
          id: step.id,
          get tags() {
            return tags();
          },
        },
      },
      ...more,
    };
    return new FormulaContext(this.ruleset, pack, this.sheet.environment(pack, roots));
  }

  /** The step's tags, evaluated once, then those that `action` steps add, which skip allocate steps. */
  tags(): string[] {
    const { step, frame } = this;
    if (this.evaluatedTags) return this.evaluatedTags;
    const own = 'tags' in step ? this.context().tags(step.tags) : [];
    if (step.kind === 'allocate') return (this.evaluatedTags = own);
    const all = step.kind === 'action' ? [...frame.addedTags, ...own] : [...own, ...frame.addedTags];
    return (this.evaluatedTags = [...new Set(all)]);
  }

  setResult(result: Value): void {
    this.frame.results.set(this.step.id, result, this.turn);
  }

  /** Sets flags in order, each evaluated in a context that has the ones before it. */
  setFlags(flags: Record<string, Formula> | undefined, context: () => FormulaContext): void {
    for (const [name, formula] of Object.entries(flags ?? {})) {
      this.frame.flags.set(name, context().value(formula), this.turn);
    }
  }
}
