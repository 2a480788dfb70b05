import { plainValue } from '../../formula/index.ts';
import { fail } from '../errors.ts';
import { listOffers } from '../offers/index.ts';
import { mapValues } from '../records.ts';
import { findListing, Situation, type Evaluation } from '../sheet/index.ts';
import { newFrame, type Frame } from './frame.ts';
import type { Outcome, RunInput } from './input.ts';
import type { FinishedAction, RoutedChange } from './output.ts';
import { bindParams } from './params.ts';
import { Cast } from './participants.ts';
import type { Run } from './run.ts';
import { runSteps } from './steps/index.ts';
import { Subject } from './subject.ts';

/** The change that clears the offer which a run takes up. A derived offer ends by itself. */
function clearing(sheet: Evaluation, id: string | undefined): RoutedChange[] {
  if (id === undefined) return [];
  const offer =
    listOffers(sheet).find(({ action }) => action?.followUp === id) ?? fail('unknown-follow-up', { id });
  return offer.kind === 'ephemeral' ? [{ to: 'self', step: '', change: { type: 'clearFollowUp', id } }] : [];
}

function plainOutcome({ result, data }: Frame['outcome'] = {}): Outcome {
  return { ...(result !== undefined && { result }), ...(data && { data: mapValues(data, plainValue) }) };
}

/** Runs the action that an input names to its end. Throws `Pause` where it needs an answer. */
export function perform(run: Run, input: RunInput): FinishedAction {
  const sheet = run.given;
  const { id, followUp, ...where } = input.action;
  const listing =
    findListing(sheet, { action: id, ...where }) ?? fail('unknown-action', { action: id, ...where });
  const cleared = clearing(sheet, followUp);
  const { definition } = listing;
  const subject = new Subject(listing.activation, sheet);
  const own = subject.rootsOn(sheet, { proposed: false, computed: true });
  const frame = newFrame({
    id,
    definition,
    subject,
    params: bindParams(listing, { sheet, own, given: input.params ?? {} }),
    situation: Situation.given(sheet, input.situational ?? {}),
    cast: new Cast(definition, input.participants ?? {}),
    prefix: '',
    depth: 0,
    addedTags: [],
  });
  runSteps(definition.steps, { run, frame, prefix: '' });
  run.checkpoints.finish();
  const proposedChanges = [...run.proposedChanges, ...cleared];
  return { status: 'finished', outcome: plainOutcome(frame.outcome), proposedChanges, log: run.log };
}
