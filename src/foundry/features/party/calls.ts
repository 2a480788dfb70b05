// A party action is a chat message from the GM. Each member's owner is asked from it, at once or by its button.
import * as v from 'valibot';
import { actorAt, flagIn, gameReady, localize, Refusal, reporting } from '../../core/base/index.ts';
import { packsLoaded } from '../../core/registry/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { dataAround, listenForClicks } from '../../core/ui/clicks.ts';
import { oneAtATime } from '../../core/ui/one-at-a-time.ts';
import { drawParts, prepareParts, type Part } from '../../core/ui/parts.ts';
import { holdChatAtBottom } from '../../core/ui/scrolling.ts';
import { answererFor, existing, isOldestTab } from '../../core/writer/index.ts';
import { runAction } from '../actions/index.ts';
import { isFromOwner, messageAt, recordOf } from '../cards/index.ts';
import { CALL_FLAG } from './flag.ts';

const callShape = v.object({
  format: v.literal(2),
  action: v.string(),
  label: v.string(),
  members: v.array(v.string()),
  params: v.optional(v.record(v.string(), v.unknown())),
  situational: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
  /** Whether each owner has parameters to decide for themselves. */
  asks: v.boolean(),
});

/** What the GM has asked of the party. */
export type Call = v.InferOutput<typeof callShape>;

/** Only a GM's message counts, since it makes other users' clients act. */
function callIn(message: ChatMessage): Call | undefined {
  try {
    return message.author?.isGM
      ? v.parse(callShape, JSON.parse(flagIn(message._source, CALL_FLAG)))
      : undefined;
  } catch {
    return undefined;
  }
}

/** The members who have a card for the action since the call. */
function doneSince(message: ChatMessage, { action }: Call): Set<string> {
  const all = game.messages.contents;
  const later = all.slice(all.findLastIndex(({ id }) => id === message.id) + 1);
  return new Set(
    later.flatMap((card) => {
      const record = recordOf(card);
      return record?.run.action.id === action && isFromOwner(card) ? record.source : [];
    }),
  );
}

const once = oneAtATime<string>();

function answerFor(message: ChatMessage, call: Call, uuid: string): Promise<void> {
  const { action, params, situational, asks } = call;
  return once(`${message.id} ${uuid}`, () => {
    const actor = existing(uuid);
    if (doneSince(message, call).has(uuid)) throw new Refusal('OCF.Party.Done', { name: nameFor(actor) });
    return runAction(
      actor,
      { action: { id: action }, params, situational },
      { withOptions: asks, apply: 'own' },
    );
  });
}

/** Runs a new call for each member that this user answers for, one after the other. */
export async function answerCall(message: ChatMessage): Promise<void> {
  const call = callIn(message);
  const mine = (call?.members ?? []).filter((uuid) => {
    const actor = actorAt(uuid);
    return actor && answererFor(actor)?.id === game.user.id;
  });
  if (!call || mine.length === 0 || !(await isOldestTab())) return;
  await packsLoaded();
  for (const uuid of mine)
    if (!doneSince(message, call).has(uuid)) await reporting(() => answerFor(message, call, uuid));
}

function partOf(message: ChatMessage, call: Call) {
  const done = doneSince(message, call);
  const members = call.members
    .flatMap((uuid) => actorAt(uuid) ?? [])
    .map((actor) => ({
      uuid: actor.uuid,
      name: nameFor(actor),
      isDone: done.has(actor.uuid),
      isOwn: actor.isOwner,
    }));
  const title = localize('OCF.Party.Called', { action: call.label });
  return { id: 'call', template: 'party/call', context: { title, members } } satisfies Part;
}

/** The calls in chat that still wait for someone. */
const waiting = new Map<HTMLElement, ChatMessage>();

function draw(container: HTMLElement, message: ChatMessage): void {
  const call = callIn(message);
  const part = call && partOf(message, call);
  if (part) drawParts(container, part);
  const waits = part?.context.members.some(({ isDone }) => !isDone) && messageAt(message.id);
  if (waits) waiting.set(container, message);
  else waiting.delete(container);
}

let isFollowing = false;

/** Shows who has answered a call, with a button for each of the user's characters that has not. */
export async function drawCall(message: ChatMessage, container: HTMLElement): Promise<void> {
  const call = callIn(message);
  if (!call) return;
  await gameReady();
  await prepareParts(partOf(message, call));
  holdChatAtBottom(container);
  container.replaceChildren();
  draw(container, message);
  listenForClicks(container, message, {
    answer: (_message, button) => answerFor(message, call, dataAround(button, 'member')),
  });
  if (isFollowing) return;
  isFollowing = true;
  Hooks.on('createChatMessage', () => waiting.forEach((shown, element) => draw(element, shown)));
}
