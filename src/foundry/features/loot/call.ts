// The chat message that tells the players that a foe can be looted.
import * as v from 'valibot';
import { actorAt, flagIn, gameReady, localize } from '../../core/base/index.ts';
import { packsLoaded } from '../../core/registry/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { listenForClicks } from '../../core/ui/clicks.ts';
import { holdChatAtBottom } from '../../core/ui/scrolling.ts';
import { drawTemplate, loadTemplates } from '../../core/ui/templates.ts';
import { LOOT_FLAG } from './flag.ts';

const recordShape = v.pipe(v.string(), v.parseJson(), v.object({ format: v.literal(2), actor: v.string() }));

/** Names the foe as this user may know it, with a button that shows what it carries. */
export async function drawCall(message: ChatMessage, container: HTMLElement): Promise<void> {
  const record = v.safeParse(recordShape, flagIn(message._source, LOOT_FLAG));
  if (!record.success || !message.author?.isGM) return;
  await Promise.all([loadTemplates(['loot/call']), gameReady()]);
  const foe = actorAt(record.output.actor);
  holdChatAtBottom(container);
  container.replaceChildren(
    drawTemplate('loot/call', { name: foe ? nameFor(foe) : localize('OCF.Secrecy.Someone') }),
  );
  listenForClicks(container, record.output.actor, {
    async look(uuid) {
      const [{ showLoot }] = await Promise.all([import('./window.ts'), packsLoaded()]);
      await showLoot(uuid);
    },
  });
}
