import { applyChanges, type Change, type ChangeOf } from '../../../engine/index.ts';
import { formatNumber } from '../../../text/index.ts';
import { accountFor, reasonWords, resultWords } from '../amounts/index.ts';
import { localize, notify } from '../base/index.ts';
import { mentions } from '../secrecy/index.ts';
import type { CharacterState } from '../state/index.ts';
import type { ChangeOutcome } from '../writer/index.ts';

/** The effects that changed an amount without dice. The writer does not return them, so the changes are replayed. */
function countedEffects(state: CharacterState, changes: Change[]) {
  const counted: Parameters<typeof accountFor>[2] = [];
  const replay = applyChanges(state.ruleset, state.file, changes, {
    ...state.inputsWith(state.file, changes),
    onIncomingEffect: (effect) => void counted.push(effect),
  });
  return replay.ok ? counted : [];
}

/**
 * Tells the user if the rules changed an amount that they typed, or sent some of it to another field. Stopping
 * at a limit is not told, nor is an effect that is hidden from the user.
 */
export function tellOfAdjustment(
  before: CharacterState,
  adjust: ChangeOf<'adjust'>,
  { changes, adjustments }: ChangeOutcome,
  secrets: Set<string>,
): void {
  const account = accountFor(before.sheet, adjustments, countedEffects(before, changes));
  const effects = account.effects?.filter(({ source }) => !mentions(source, secrets)) ?? [];
  const wentElsewhere = account.took.some(({ field, by }) => field !== adjust.field && by !== 0);
  if (effects.length === 0 && !wentElsewhere) return;
  const wording = { text: before.text, context: { character: before.file, sheet: before.sheet } };
  const parts = [resultWords(account, wording).join(', '), ...reasonWords({ took: [], effects }, wording)];
  const typed = formatNumber(adjust.by, 'signed', 'decimal');
  notify('info', localize('OCF.Conventions.Typed', { typed, result: parts.filter(Boolean).join(' · ') }));
}
