import { actorAt, isCharacter, owns, reporting } from '../../core/base/index.ts';
import { runTypedActionsWith } from '../../core/conventions/index.ts';
import { dataAround } from '../../core/ui/clicks.ts';
import { answererFor, isOldestTab, relayPolicy } from '../../core/writer/index.ts';
import {
  addCardButtons,
  asksOf,
  isVouchedFor,
  messageAt,
  openAsks,
  recordOf,
  type Ask,
} from '../cards/index.ts';
import { answerEach, answerHandoff, resumeRun, runAction } from './index.ts';
import { alwaysAsk, autoAnswer, autoApply } from './settings.ts';

/**
 * Whether this client answers an ask without a click. A player's does if they own both characters. The GM's
 * does for a signed card, if the settings allow it.
 */
function answersAtOnce(card: ChatMessage, { actor, needsGM }: Ask): boolean {
  const source = actorAt(recordOf(card)?.source);
  const asked = actorAt(actor);
  if (!source || !asked || answererFor(asked)?.id !== game.user.id) return false;
  if (!game.user.isGM)
    return owns(game.user, source) && (card.author?.id === game.user.id || isVouchedFor(card));
  if (needsGM) return false;
  return autoAnswer.get() && isVouchedFor(card) && (relayPolicy.get() === 'allow' || !source.hasPlayerOwner);
}

function onNewMessage({ id }: ChatMessage): void {
  const message = messageAt(id);
  if (!message) return;
  const asks = asksOf(recordOf(message)).filter((ask) => answersAtOnce(message, ask));
  if (asks.length > 0) void reporting(async () => (await isOldestTab()) && answerEach(message, asks));
}

const menus = () => import('./overruling/menus.ts');

/** Foundry has one initiative formula for a world, and a pack has its own roll. */
function takeOverInitiative(): void {
  CONFIG.Combat.documentClass = class OcfCombat<SubType extends Combat.SubType> extends (
    CONFIG.Combat.documentClass
  )<SubType> {
    override async rollInitiative(ids: string | string[], options?: InitiativeOptionsV14): Promise<this> {
      const combatants = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
      const others = combatants.filter(({ actor }) => !isCharacter(actor));
      await reporting(async () => {
        for (const { id, actor, hidden, isOwner } of combatants) {
          if (!id || !isCharacter(actor) || !isOwner) continue;
          const mode = options?.messageMode ?? (hidden ? 'gm' : undefined);
          const initiative = await (await import('./initiative.ts')).initiativeOf(actor, mode);
          if (initiative === undefined) return;
          await this.setInitiative(id, initiative);
        }
      });
      return others.length > 0
        ? super.rollInitiative(
            others.flatMap(({ id }) => id ?? []),
            options,
          )
        : this;
    }
  };
}

/** Registers the settings, the answering of handoffs and initiative. */
export function init(): void {
  for (const setting of [autoApply, autoAnswer, alwaysAsk]) setting.register();
  Hooks.on('createChatMessage', onNewMessage);
  addCardButtons({
    answer: (card, button, { shiftKey }) => answerHandoff(card, dataAround(button, 'asked'), shiftKey),
    answerRest: (card) =>
      answerEach(
        card,
        openAsks(card).filter(({ actor }) => actorAt(actor)?.isOwner),
      ),
    ruleTargets: async (card, button) => (await menus()).targetsMenu(card, button),
    ruleRoll: async (card, button) => (await menus()).rollMenu(card, button),
    ruleRow: async (card, button) => (await menus()).rowMenu(card, button),
    resume: resumeRun,
  });
  runTypedActionsWith((actor, id, params) =>
    runAction(actor, { action: { id }, params }, { quick: true, apply: 'all' }),
  );
  takeOverInitiative();
}
