import { localize, notify } from '../base/index.ts';
import { packsLoaded } from '../registry/index.ts';
import { openRequest, type NamedKind, type OpenRequest, type RequestKind } from './kinds.ts';
import { resultOf } from './outcomes.ts';
import { checkOwnership, needsApproval } from './permission.ts';
import type { Outcome } from './protocol/terms.ts';
import { loadWork, thisTab } from './this-tab.ts';

/** How many of this user's requests wait for the GM's answer. Only the first shows a notification. */
let awaitingGM = 0;

async function send(named: NamedKind, given: object): Promise<unknown> {
  // Round-trip through JSON as the socket would, so that a request behaves the same on this tab and on a GM's.
  const payload: unknown = JSON.parse(JSON.stringify(given));
  const [tab, { workOf }] = await Promise.all([thisTab(), loadWork(), packsLoaded()]);
  const request = openRequest(named, payload, game.user);
  const deliverIt = (other?: unknown) =>
    deliver(other ? openRequest(named, other, game.user) : request, tab, workOf);
  return request.kind.around ? request.kind.around(request.payload, request.parties, deliverIt) : deliverIt();
}

async function deliver(
  request: OpenRequest,
  tab: Awaited<ReturnType<typeof thisTab>>,
  workOf: Awaited<ReturnType<typeof loadWork>>['workOf'],
): Promise<unknown> {
  const reachesOthers = checkOwnership(request).length > 0;
  const hasGMElsewhere = !game.user.isGM && Boolean(game.users.activeGM);
  const goesToGM =
    reachesOthers || (hasGMElsewhere && request.kind.prefersGM?.(request.payload, request.parties));
  if (!goesToGM) return resultOf(await new Promise((end) => tab.write(workOf(request), end)));

  // Nothing is awaited before asking, so that requests keep their order.
  const answer = new Promise<Outcome>((end) => tab.ask(request.kindName, request.given, end));
  const asksGM = reachesOthers && (await needsApproval(request));
  if (asksGM && awaitingGM++ === 0) notify('info', localize('OCF.Writer.Asking'));
  const outcome = await answer;
  if (asksGM) awaitingGM--;
  return resultOf(outcome);
}

/**
 * Gives the function that sends one kind of request: it resolves once the request is written, and else rejects
 * with a `Refusal`. List the function in `src/foundry/requests.ts`, so that every client can serve it.
 */
export function defineRequest<Payload extends object, Result>(
  kindName: string,
  kind: RequestKind<Payload, Result>,
): NamedKind & ((payload: Payload) => Promise<Result>) {
  const named = { kindName, kind };
  return Object.assign((payload: Payload) => send(named, payload) as Promise<Result>, named);
}
