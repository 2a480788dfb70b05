import { flagIn, isCharacter, reporting } from '../../core/base/index.ts';
import { packsArrived } from '../../core/registry/index.ts';
import { beforeExpiry } from '../effects/index.ts';
import { MARK_FLAG, runsMoments } from './settings.ts';
import { FIRST_MARK } from './sequence.ts';
import { markFlags } from './tracker.ts';

type Passing = typeof import('./passing.ts');

/** Work is done in order, so that a combat's end is not run before its last turn. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * Queues work on the active GM's client, as only a GM may write a combat's mark. If that GM has two tabs,
 * both ask, and the second request finds nothing to do.
 */
function asGM(work: (passing: Passing) => Promise<void>): void {
  if (!game.user.isActiveGM) return;
  queue = queue.then(() =>
    reporting(async () => {
      const [passing] = await Promise.all([import('./passing.ts'), packsArrived()]);
      await work(passing);
    }),
  );
}

const combatAt = (id: string | null | undefined) => (id ? game.combats.get(id) : undefined);

function follow(id: string | null | undefined): void {
  const combat = combatAt(id);
  if (combat?.started) asGM(({ passTurns }) => passTurns(combat));
}

function onCombatantGone({ parent, actor, tokenId, token }: Combatant): void {
  const combat = combatAt(parent?.id);
  // Once an unlinked token is deleted, its combatant's actor is the base actor, which never fought.
  const isBaseActor = Boolean(tokenId) && !token && !actor?.prototypeToken.actorLink;
  if (combat?.started && isCharacter(actor) && actor.hasPlayerOwner && !isBaseActor)
    asGM(({ leaveCombat }) => leaveCombat(combat, actor));
  follow(combat?.id);
}

/**
 * Runs the turns that passed while no GM was there. A combat without a mark began before the module followed
 * it, and is left alone until its tracker moves.
 */
function catchUp(): void {
  for (const combat of game.combats) if (flagIn(combat._source, MARK_FLAG)) follow(combat.id);
}

/** Marks a combat in the update that starts it, so that its first turn is caught up on if the GM leaves at once. */
function markAtStart(combat: Combat, changed: { round?: number | null }): void {
  if (game.user.isGM && !combat.started && changed.round === 1 && !flagIn(combat._source, MARK_FLAG))
    foundry.utils.mergeObject(changed, { flags: markFlags(FIRST_MARK) });
}

async function onRenderMessage(message: ChatMessage, element: HTMLElement): Promise<void> {
  const container = element.querySelector<HTMLElement>('.ocf-turn-line');
  if (container && message.isContentVisible)
    await (await import('./line.ts')).drawLine(message, element, container);
}

/** Registers the setting, and draws the lines in chat. */
export function init(): void {
  runsMoments.register();
  beforeExpiry(() => queue);
  Hooks.on(
    'renderChatMessageHTML',
    (message, element) => void reporting(() => onRenderMessage(message, element)),
  );
}

/** Follows the tracker. */
export function ready(): void {
  Hooks.on('preUpdateCombat', markAtStart);
  Hooks.on('updateCombat', ({ id }, changed) => ('round' in changed || 'turn' in changed) && follow(id));
  Hooks.on('deleteCombatant', onCombatantGone);
  Hooks.on('deleteCombat', (combat) => asGM(({ endCombat }) => endCombat(combat as Combat.Stored)));
  Hooks.on('userConnected', (_user, connected) => connected || catchUp());
  catchUp();
}
