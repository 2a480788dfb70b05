import { fail } from '../../errors.ts';
import type { LoadedAction } from '../../load/index.ts';
import { parameterValues } from '../../proposal/index.ts';
import { getOwn } from '../../records.ts';
import type { ActionStep } from '../../shapes/index.ts';
import { dataValue } from '../data.ts';
import type { Turn } from '../named-values.ts';
import type { HandoffNeed } from '../output.ts';
import { typedParams } from '../params.ts';
import { checkRoles, passedIds } from '../participants.ts';
import type { RunningStep } from '../running-step.ts';
import { allowsResult } from './outcome.ts';

/** What the app is to run, checked as far as it can be without the participant's sheet. */
function handedOff(step: ActionStep, used: LoadedAction, running: RunningStep): HandoffNeed['run'] {
  const context = running.context();
  const params = parameterValues(step.params, context);
  typedParams(used, params);
  if (!step.participants) return { action: step.use, params };
  const participants = passedIds(step.participants, context);
  for (const [role, ids] of Object.entries(participants)) {
    for (const id of ids) if (id !== running.sheet.character.id) running.frame.cast.viewFor(role, id);
  }
  checkRoles(used, participants);
  return { action: step.use, params, participants };
}

/** Asks the app for the outcome of an action that it runs on a participant's own character. */
export function runHandoff(step: ActionStep, { role, id }: Turn, running: RunningStep): void {
  const { ruleset, place } = running;
  const used = getOwn(ruleset.rules.actions, step.use) ?? fail('unknown-action', { action: step.use });
  const run = handedOff(step, used, running);
  const { value: outcome, by } = running.run.checkpoints.ask({
    kind: 'handoff',
    step: running.path,
    tags: [],
    need: () => ({ ...place, kind: 'handoff', participant: { role, id }, run }),
    read(answer, refuse) {
      if (!('outcome' in answer)) return refuse('expected an outcome');
      const { result } = answer.outcome;
      if (!allowsResult(ruleset, used, result)) refuse(`${step.use} has no result ${result}`);
      return structuredClone(answer.outcome);
    },
  });
  running.run.log.push({ ...place, kind: 'handoff', by, participant: { role, id }, outcome });
  running.setResult(dataValue(outcome));
}
