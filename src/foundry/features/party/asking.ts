import { localize, MODULE_ID, notify } from '../../core/base/index.ts';
import { requireState } from '../../core/state/index.ts';
import { entered } from '../../core/ui/controls.ts';
import { prompt } from '../../core/ui/prompt.ts';
import { completeRun, paramsLeftBy } from '../actions/index.ts';
import type { Call } from './calls.ts';
import { CALL_FLAG } from './flag.ts';
import { actionList } from './shortlists.ts';

const ownActions = (actor: Actor) =>
  requireState(actor).sheet.actions.flatMap(({ action, entry, source, clock }) =>
    entry || source || clock ? [] : action,
  );

/**
 * The parameters that the GM decides once for everyone, such as the skill of a check. Numbers, such as the
 * hit dice of a rest, are left to each owner, which `asks` says.
 */
async function decidedFor(
  actor: Actor,
  id: string,
): Promise<Pick<Call, 'params' | 'situational' | 'asks'> | undefined> {
  const action = { id };
  const open = paramsLeftBy(actor, { action });
  const isShared = open.some(({ required, type }) => required && type !== 'integer' && type !== 'decimal');
  if (!isShared) return { asks: open.length > 0 };
  const run = await completeRun(actor, { action });
  return run && { params: run.params, situational: run.situational, asks: false };
}

/** Asks the GM for an action, and calls on the owner of each of some characters to run it. */
export async function runForParty(party: readonly Actor[]): Promise<void> {
  const actions = new Map(
    party.flatMap((actor) => {
      const { text, definitions: ruleset } = requireState(actor);
      return ownActions(actor).map((value) => [value, { value, label: text.action(value), ruleset }]);
    }),
  );
  const action = await prompt({
    title: localize('OCF.Party.Ask'),
    template: 'party/ask',
    context: actionList([...actions.values()]),
    confirm: localize('OCF.Rolling.Go'),
    read: (form) => entered(form, 'action'),
  });
  if (!action) return;
  const label = actions.get(action)?.label ?? action;
  const able = party.filter((actor) => ownActions(actor).includes(action));
  const names = party.flatMap((actor) => (able.includes(actor) ? [] : actor.name)).join(', ');
  if (names) notify('warn', localize('OCF.Party.Unable', { names, action: label }));
  const decided = able[0] && (await decidedFor(able[0], action));
  if (!decided) return;
  const call: Call = {
    format: 2,
    action,
    label,
    members: able.map(({ uuid }) => uuid),
    ...decided,
  };
  const title = foundry.utils.escapeHTML(localize('OCF.Party.Called', { action: label }));
  await ChatMessage.implementation.create({
    content: `<div class="ocf ocf-party-call">${title}</div>`,
    speaker: { alias: game.user.name },
    flags: { [MODULE_ID]: { [CALL_FLAG]: JSON.stringify(call) } },
  } as ChatMessage.CreateData);
}
