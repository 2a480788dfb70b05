import * as v from 'valibot';
import { MODULE_ID } from '../base/index.ts';
import type { Message } from './protocol/terms.ts';

const CHANNEL = `module.${MODULE_ID}`;

const id = v.pipe(v.string(), v.maxLength(64));
const reason = v.object({
  key: v.string(),
  words: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});

const messageShape: v.GenericSchema<unknown, Message> = v.variant('type', [
  v.object({ type: v.picklist(['who', 'here', 'bye']), tab: id }),
  v.object({ type: v.literal('request'), id, to: id, kind: id, payload: v.unknown() }),
  v.object({ type: v.literal('cancel'), id }),
  v.object({
    type: v.literal('failed'),
    tab: id,
    id,
    user: id,
    reason: v.optional(reason),
    partial: v.optional(v.boolean()),
  }),
]);

/** Hands on each well-formed message from a known user, with the ID that the server gives for that user. */
export function listen(handle: (user: string, message: Message) => void): void {
  game.socket.on(CHANNEL, (data: unknown, sender: unknown) => {
    const { success, output } = v.safeParse(messageShape, data);
    if (success && typeof sender === 'string' && game.users.has(sender)) handle(sender, output);
  });
}

/** Sends a message to every other tab. While offline it is dropped, since the socket would deliver it late. */
export function tellOthers(message: Message): void {
  if (game.socket.connected) game.socket.emit(CHANNEL, message);
}
