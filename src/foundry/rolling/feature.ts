import { actorAt, addDirectoryButton, addMenu, isCharacter, owns, reporting } from '../base/index.ts';
import { watchWorld } from '../state/index.ts';
import { answererFor, isOldestTab, relayPolicy } from '../writer/index.ts';
import { answerHandoff } from './index.ts';
import { isVouchedFor, recordOf } from './record.ts';
import { alwaysAsk, autoAnswer, autoApply, initiativeChoices } from './settings.ts';
import { settleWaiters } from './waiting.ts';
// Any client may be the writer, so each must know these requests from the start.
import './posting.ts';

let scheduled = false;
/** Every card that has been drawn: chat may be in another browser window, where no query finds them. */
const drawn = new Set<WeakRef<HTMLElement>>();

/** A card shows receipts, replies and names, which are other documents'. Only what changed is drawn again. */
function refreshCards(): void {
  if (scheduled) return;
  scheduled = true;
  setTimeout(async () => {
    scheduled = false;
    for (const reference of drawn) {
      const container = reference.deref();
      const message = game.messages.get(container?.dataset.card ?? '');
      if (!container || !message) drawn.delete(reference);
      else if (container.isConnected) (await import('./card/draw.ts')).redrawCard(message, container);
    }
  }, 30);
}

async function onRenderMessage(message: ChatMessage, element: HTMLElement): Promise<void> {
  const container = element.querySelector<HTMLElement>('.ocf-roll');
  if (!container || !message.isContentVisible || !recordOf(message)) return;
  await (await import('./card/draw.ts')).drawCard(message, container);
  drawn.add(new WeakRef(container));
}

/** Nobody is asked to answer their own question, and the GM's characters answer a checked one by themselves. */
function answersAtOnce(card: ChatMessage): boolean {
  const record = recordOf(card);
  const [source, asked] = [actorAt(record?.source), actorAt(record?.waiting?.actor)];
  if (!source || !asked || answererFor(asked)?.id !== game.user.id || !isOldestTab()) return false;
  if (!game.user.isGM) return owns(game.user, source) && card.author?.id === game.user.id;
  return autoAnswer.get() && isVouchedFor(card) && (relayPolicy.get() === 'allow' || !source.hasPlayerOwner);
}

function onNewMessage(message: ChatMessage): void {
  if (!recordOf(message)) return;
  // A batch that replaces a card is through only after this hook.
  queueMicrotask(settleWaiters);
  refreshCards();
  if (answersAtOnce(message)) void reporting(() => answerHandoff(message));
}

/** Foundry has one initiative formula for a world, and a pack has its own roll. */
function takeOverInitiative(): void {
  CONFIG.Combat.documentClass = class OcfCombat<SubType extends Combat.SubType> extends (
    CONFIG.Combat.documentClass
  )<SubType> {
    override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
      const combatants = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
      const others = combatants.filter(({ actor }) => !isCharacter(actor));
      await reporting(async () => {
        for (const { id, actor, hidden, isOwner } of combatants) {
          if (!isCharacter(actor) || !isOwner) continue;
          const initiative = await (await import('./initiative.ts')).initiativeOf(actor, hidden);
          if (initiative === undefined) return;
          await this.setInitiative(id ?? '', initiative);
        }
      });
      return others.length > 0
        ? super.rollInitiative(
            others.map(({ id }) => id ?? ''),
            options,
          )
        : this;
    }
  };
}

/** Registers the settings, the chat cards, initiative and the party's button. */
export function init(): void {
  for (const setting of [autoApply, autoAnswer, alwaysAsk, initiativeChoices]) setting.register();
  Hooks.on('renderChatMessageHTML', (message, element) => void onRenderMessage(message, element));
  Hooks.on('createChatMessage', onNewMessage);
  Hooks.on('deleteChatMessage', () => queueMicrotask(settleWaiters));
  for (const hook of ['updateActor', 'updateToken', 'deleteToken'] as const) Hooks.on(hook, refreshCards);
  watchWorld(refreshCards);
  takeOverInitiative();
  addMenu('initiativeMenu', {
    text: 'OCF.Initiative',
    icon: 'fa-list-ol',
    restricted: true,
    open: async () => (await import('./initiative.ts')).changeInitiative(),
  });
  addDirectoryButton({
    label: 'OCF.Party.Title',
    icon: 'fa-people-group',
    run: async () => (await import('./party.ts')).runForParty(),
  });
}
