import { viewSummary, type Summary, type View, type ViewOptions } from '../../../display/index.ts';
import { remembered } from '../../../engine/index.ts';
import { notify } from '../base/index.ts';
import { nameFor } from '../secrecy/index.ts';
import type { CharacterState } from '../state/index.ts';
import { metric, summaryChoices, summaries } from './settings.ts';

/** What every view of a character shares. */
export function viewOptionsFor({ sheet, evaluation, inputs, linked }: CharacterState): ViewOptions {
  const linkNames = Object.fromEntries([...linked].map(([slot, actor]) => [slot, nameFor(actor)]));
  return {
    ...inputs,
    sheet,
    evaluation,
    linkNames,
    summaryChoices: Object.fromEntries(summaryChoices.get()),
    metric: metric.get(),
  };
}

const warned = new Set<string>();

/** Tells the GM of each hint whose formula fails, once. */
export function warnOfHints({ warnings = [] }: View): void {
  for (const { key, message } of game.user.isGM ? warnings : []) {
    if (!warned.has(key)) notify('warn', message);
    warned.add(key);
  }
}

/** A character's token summary, worked out once for each of its states. */
export function summaryOf(state: CharacterState): Summary {
  return remembered(summaries, state, () => {
    const summary = viewSummary(state.ruleset, state.file, state.text, viewOptionsFor(state));
    warnOfHints(summary);
    return summary;
  });
}
