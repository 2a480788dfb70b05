import type { ValueRecord } from '../../../formula/index.ts';
import { itemsOfType } from '../../load/index.ts';
import type { FormulaContext } from '../../proposal/index.ts';
import type { ChoiceStep, StepOption } from '../../shapes/index.ts';
import type { Activation, Evaluation } from '../../sheet/index.ts';
import { effectsOn } from '../effects.ts';
import type { RunningStep } from '../running-step.ts';

/** An option that a choice step offers. */
export interface Candidate {
  id: string;
  /** Its flags and changes. */
  option?: Omit<StepOption, 'id' | 'when'>;
  /** For content and copies: the `item`, and a copy's `self`. */
  views?: { item: ValueRecord; self?: ValueRecord };
  /** The content that adds it. */
  addedBy?: Activation | undefined;
  /** The context of its own flags and changes, as it is when called. */
  context(more: ValueRecord): FormulaContext;
}

/** How many times a step has picked an option. */
export type Picks = (id: string) => number;

/** The sources of options that don't ask pending choices. */
export type OptionSource = Exclude<ChoiceStep['options'], { pending: unknown }>;

function queried(source: Exclude<OptionSource, unknown[]>, sheet: Evaluation) {
  if ('content' in source) {
    const items = itemsOfType(sheet.ruleset, source.content.type);
    return items.map((item) => ({ id: item.id, views: { item: sheet.itemView(item) } }));
  }
  const copies = sheet.copiesOfType(source.copies.type);
  return (['inventory', 'features'] as const)
    .flatMap((list) => copies.filter(({ place }) => place.list === list))
    .map((copy) => ({ id: copy.id, views: { item: copy.view, self: sheet.selfWithComputed(copy) } }));
}

/** What a candidate's `when`, `where` and `prefer` see besides the action's context. */
export function candidateRoots({ id, views }: Pick<Candidate, 'id' | 'views'>, picks: Picks): ValueRecord {
  return { ...(views && { self: undefined, ...views }), picks: picks(id) };
}

/** What a step's source offers now, in order. */
export function ownCandidates(source: OptionSource, picks: Picks, running: RunningStep): Candidate[] {
  const now = running.context();
  const context = (more: ValueRecord) => running.context().with(more);
  if (Array.isArray(source)) {
    const offered = source.filter((option) => now.with(candidateRoots(option, picks)).holds(option.when));
    return offered.map((option) => ({ id: option.id, option, context }));
  }
  const { where } = 'content' in source ? source.content : source.copies;
  return queried(source, running.sheet)
    .filter((candidate) => now.with(candidateRoots(candidate, picks)).holds(where))
    .map((candidate) => ({ ...candidate, context }));
}

/** The options that content adds to a step now: the first for each ID and for each stack key. */
export function addedCandidates(picks: Picks, running: RunningStep): Candidate[] {
  const offered = new Map<string, Candidate>();
  const stackKeys = new Set<string>();
  for (const { effect, source, activation, context } of effectsOn('choices', running)) {
    if (effect.op !== 'option') continue;
    const id = `${source.id}#${effect.value.id}`;
    const stackKey = effect.stackKey === 'source' ? `source ${source.id}` : effect.stackKey;
    const isTaken = offered.has(id) || (stackKey !== undefined && stackKeys.has(stackKey));
    if (isTaken || !context({ picks: picks(id) }).holds(effect.when)) continue;
    offered.set(id, { id, option: effect.value, addedBy: activation, context });
    if (stackKey !== undefined) stackKeys.add(stackKey);
  }
  return [...offered.values()];
}
