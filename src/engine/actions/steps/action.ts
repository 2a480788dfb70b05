import { plainValue } from '../../../formula/index.ts';
import { fail } from '../../errors.ts';
import { enforceLimit } from '../../limits.ts';
import { resolveReference, type LoadedAction } from '../../load/index.ts';
import { parameterValues, type FormulaContext } from '../../proposal/index.ts';
import { getOwn, mapValues } from '../../records.ts';
import type { ActionStep } from '../../shapes/index.ts';
import { isAvailable, type Listing } from '../../sheet/index.ts';
import { newFrame, type Frame } from '../frame.ts';
import { bindParams } from '../params.ts';
import { Cast, passedIds } from '../participants.ts';
import type { RunningStep, RunSteps } from '../running-step.ts';
import { Subject } from '../subject.ts';
import { runHandoff } from './handoff.ts';

/** The action that a step uses, and the content that it runs with. */
interface Used extends Pick<Listing, 'definition' | 'use'> {
  id: string;
  subject: Subject;
}

function listedAction(
  step: ActionStep,
  context: FormulaContext,
  { sheet, frame, ruleset }: RunningStep,
): Used {
  const written = step.source === undefined ? undefined : context.string(step.source);
  const source = written && (resolveReference(ruleset, 'content', written, context.pack) ?? written);
  const entry = step.entry === undefined ? undefined : context.string(step.entry);
  const content = source ?? sheet.holder(entry ?? '')?.item.id;
  const action = getOwn(ruleset.rules.actions, step.use) || !content ? step.use : `${content}#${step.use}`;
  const found = sheet.listings.filter((listing) => {
    const { listed } = listing;
    const isNamed =
      listed.action === action && listed.source === source && (entry ?? listed.entry) === listed.entry;
    return isNamed && isAvailable(sheet, listing);
  });
  const listing = found.find(({ listed }) => listed.entry === frame.subject.entry) ?? found[0];
  if (listing) return { ...listing, id: action, subject: new Subject(listing.activation, sheet) };
  return fail('unknown-action', {
    action,
    ...(entry !== undefined && { entry }),
    ...(source !== undefined && { source }),
  });
}

function usedAction(step: ActionStep, context: FormulaContext, running: RunningStep): Used {
  if (step.source !== undefined || step.entry !== undefined) return listedAction(step, context, running);
  const definition =
    getOwn(running.ruleset.rules.actions, step.use) ?? fail('unknown-action', { action: step.use });
  return { id: step.use, definition, use: undefined, subject: running.frame.subject };
}

function castOf(step: ActionStep, definition: LoadedAction, context: FormulaContext, parent: Frame): Cast {
  if (!step.participants) return new Cast(definition);
  const roles = Object.entries(passedIds(step.participants, context));
  const views = roles.map(([role, ids]) => [role, ids.map((id) => parent.cast.viewFor(role, id))] as const);
  return new Cast(definition, Object.fromEntries(views));
}

function nestedFrame(step: ActionStep, running: RunningStep): Frame {
  const { frame: parent, sheet } = running;
  const context = running.context();
  const used = usedAction(step, context, running);
  const { id, definition, subject } = used;
  const own = subject.rootsOn(sheet, { proposed: step.sheet === 'proposed', computed: true });
  const situational = mapValues(step.situational ?? {}, (formula) => plainValue(context.value(formula)));
  return newFrame({
    id,
    definition,
    subject,
    params: bindParams(used, { sheet, own, given: parameterValues(step.params, context) }),
    situation: parent.situation.with(situational),
    cast: castOf(step, definition, context, parent),
    prefix: `${running.path}/`,
    depth: parent.depth + 1,
    addedTags: running.tags(),
  });
}

/** Runs another action as part of this one, or hands it off to a participant. */
export function runAction(step: ActionStep, running: RunningStep, runSteps: RunSteps): void {
  if (step.as && running.turn) return runHandoff(step, running.turn, running);
  const { run, frame: parent } = running;
  enforceLimit('maxActionDepth', parent.depth + 1);
  const frame = nestedFrame(step, running);
  const runNested = () => runSteps(frame.definition.steps, { run, frame, prefix: frame.prefix });
  if (step.hold) parent.held.set(step.id, [...(parent.held.get(step.id) ?? []), ...run.withhold(runNested)]);
  else runNested();
  running.setResult(frame.outcome ?? {});
}
