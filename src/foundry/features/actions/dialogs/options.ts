import { catchErrors, describeListed, type ActionDescription } from '../../../../engine/index.ts';
import { localize, notify, Refusal } from '../../../core/base/index.ts';
import { nameFor, requireKnownState } from '../../../core/secrecy/index.ts';
import { requireState } from '../../../core/state/index.ts';
import { readControls } from '../../../core/ui/controls.ts';
import { prompt } from '../../../core/ui/prompt.ts';
import { existing } from '../../../core/writer/index.ts';
import {
  accepted,
  answeredWords,
  playRun,
  rolledField,
  type Run,
  type RunRecord,
} from '../../cards/index.ts';
import { leanedBy, type Leaning } from './leaning.ts';
import { openParams, paramControl, withDiceCounts } from './params.ts';
import { plainParticipants, readRoles, roleControls } from './roles.ts';
import { situationalControl, situationalFor } from './situation.ts';
import { titleFor } from './title.ts';

/** A run that may still lack parameters, and whose targets have no role yet. */
export interface Wanted extends Omit<Run, 'participants' | 'targets'> {
  participants?: Run['participants'];
  targets?: readonly Actor[];
  leaning?: Leaning;
}

function describe(actor: Actor, action: Run['action']): ActionDescription {
  const { evaluation, text, file } = requireState(actor);
  const words = { name: nameFor(actor), action: text.action(action.id) };
  if (!evaluation) throw new Refusal('OCF.Rolling.Unavailable', words);
  return catchErrors(
    () => describeListed(evaluation, action),
    (errors) => {
      if (errors[0]?.code === 'unknown-action') throw new Refusal('OCF.Rolling.Unavailable', words);
      const reason = errors.map((error) => text.error(error, { character: file })).join(' ');
      throw new Refusal('OCF.Writer.Rejected', { name: words.action, reason });
    },
  );
}

/**
 * Whether the user must be asked which field to roll, as for a Fate attack with no skill named. The action of
 * a weapon or a spell is never asked about, as its content decides that.
 */
function lacksField(actor: Actor, described: ActionDescription, { params }: Wanted): boolean {
  if (described.entry !== undefined || described.source !== undefined) return false;
  const isOpen = openParams(described, params).some(
    (param) => param.of === 'field' && param.default === undefined,
  );
  return isOpen && rolledField(requireState(actor).definitions, params) === undefined;
}

function ask(
  actor: Actor,
  described: ActionDescription,
  wanted: Wanted,
  asked?: string,
): Promise<Run | undefined> {
  const state = requireState(actor);
  const { text } = state;
  const { action, participants, targets = [] } = wanted;
  const params = openParams(described, wanted.params);
  const known = requireKnownState(actor);
  const situational = situationalFor(known, action);
  const controls = [
    ...params.map((param) => paramControl(known, described.definedBy, param, situational.length > 0)),
    ...situational.map((choice) => situationalControl(state, choice, wanted.situational)),
    ...(participants ? [] : roleControls(actor, described, targets)),
  ];
  const field = rolledField(state.definitions, wanted.params);
  return prompt({
    title: field ? `${nameFor(actor)}: ${text.field(field)}` : titleFor(actor, action),
    template: 'ui/form',
    context: { text: asked, controls },
    confirm: localize('OCF.Rolling.Go'),
    read(form) {
      const entered = readControls(
        form,
        params.map((param) => [param.name, param] as const),
      );
      const run: Run = {
        action,
        params: withDiceCounts(described, { ...wanted.params, ...entered }),
        situational: readControls(
          form,
          situational.map((choice) => [choice.id, choice] as const),
        ) as Run['situational'],
        participants: participants ?? readRoles(form, text, described),
      };
      // Try the run now, so that a refusal is shown in the open form, where the user can correct it.
      const present = existing(actor.uuid);
      accepted(requireState(present), run, playRun(present, run, []));
      return run;
    },
  });
}

/** The parameters of an action that are still to be decided. */
export const paramsLeftBy = (actor: Actor, { action, params }: Wanted) =>
  openParams(describe(actor, action), params);

const wayToLean = (actor: Actor, wanted: Wanted, leaning: Leaning) =>
  leanedBy(leaning, situationalFor(requireKnownState(actor), wanted.action), paramsLeftBy(actor, wanted));

/** Which of advantage and disadvantage can be asked for with an action. One that cannot start has neither. */
export function leaningsOf(actor: Actor, wanted: Wanted): Leaning[] {
  try {
    return (['advantage', 'disadvantage'] as const).filter((leaning) => wayToLean(actor, wanted, leaning));
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/**
 * Turns a leaning into the parameter or situational choice that the pack has for it. If it has none, the user
 * is told.
 */
function leaned(actor: Actor, { leaning, ...wanted }: Wanted): Wanted {
  if (!leaning) return wanted;
  const way = wayToLean(actor, wanted, leaning);
  const action = requireState(actor).text.action(wanted.action.id);
  if (!way) notify('info', localize(`OCF.Leaning.None.${leaning}`, { action }));
  return {
    ...wanted,
    ...(way?.params && { params: { ...wanted.params, ...way.params } }),
    ...(way?.situational && { situational: { ...wanted.situational, ...way.situational } }),
  };
}

/** Completes a run. It asks only for what is missing, or for all that can be decided if `withOptions` is set. */
export async function completeRun(
  actor: Actor,
  asked: Wanted,
  {
    withOptions,
    quick,
    answering,
  }: { withOptions?: boolean; quick?: boolean } & Pick<RunRecord, 'answering'> = {},
): Promise<Run | undefined> {
  const wanted = leaned(actor, asked);
  const { action, situational, targets = [] } = wanted;
  const described = describe(actor, action);
  const params = openParams(described, wanted.params);
  const participants = wanted.participants ?? plainParticipants(described, targets);
  const hasOptions = () =>
    params.length > 0 ||
    (!wanted.participants && described.participants.length > 0) ||
    situationalFor(requireKnownState(actor), action).length > 0;
  if (
    !participants ||
    params.some(({ required }) => required) ||
    (!quick && lacksField(actor, described, wanted)) ||
    (withOptions && hasOptions())
  )
    return ask(actor, described, wanted, answeredWords(answering?.card, actor.uuid));
  return { action, params: withDiceCounts(described, wanted.params), situational, participants };
}
