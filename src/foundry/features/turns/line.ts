import { actorAt, gameReady } from '../../core/base/index.ts';
import { nameFor, sightOf } from '../../core/secrecy/index.ts';
import { drawParts, prepareParts } from '../../core/ui/parts.ts';
import { holdChatAtBottom } from '../../core/ui/scrolling.ts';
import { lineOf, type Part } from './line-record.ts';

/**
 * Whether this user may read a part. The GM's client noted who was allowed then, but only this client knows
 * what is in its user's sight.
 */
function mayRead({ needs, players }: Part, actor?: Actor): boolean {
  if (game.user.isGM) return true;
  return needs !== 'gm' && players.includes(game.user.id) && actor !== undefined && sightOf(actor)[needs];
}

/** Draws what a change of turn did, as far as this user may know. With nothing to tell, the message is not shown. */
export async function drawLine(
  message: ChatMessage,
  element: HTMLElement,
  container: HTMLElement,
): Promise<void> {
  const line = lineOf(message);
  if (!line) return;
  await gameReady();
  const characters = line.characters.flatMap(({ actor: uuid, name, parts }) => {
    const actor = actorAt(uuid);
    const texts = parts.filter((part) => mayRead(part, actor)).map(({ text }) => text);
    return texts.length > 0 ? { name: actor ? nameFor(actor) : name, text: texts.join(', ') } : [];
  });
  if (characters.length === 0) element.style.display = 'none';
  const part = { id: 'line', template: 'turns/line' as const, context: { characters } };
  await prepareParts(part);
  holdChatAtBottom(container);
  container.replaceChildren();
  drawParts(container, part);
}
