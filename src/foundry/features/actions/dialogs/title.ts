import { localize } from '../../../core/base/index.ts';
import { nameFor } from '../../../core/secrecy/index.ts';
import { requireState } from '../../../core/state/index.ts';
import { subjectOf, type Run } from '../../cards/index.ts';

/** The title of an action's dialogs, with the content that it belongs to: "Cleric: Healing Word (Cast)". */
export function titleFor(actor: Actor, action: Run['action']): string {
  const state = requireState(actor);
  const subject = subjectOf(state, { action });
  const verb = state.text.action(action.id);
  const name = subject ? state.text.copy(subject) : verb;
  const what = name === verb ? verb : localize('OCF.Rolling.WithDetails', { action: name, details: verb });
  return `${nameFor(actor)}: ${what}`;
}
