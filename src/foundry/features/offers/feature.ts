import { actorAt, allCharacters, flagIn, isCharacter, logFailure, onceSoon } from '../../core/base/index.ts';
import { TURN_FLAG, turnOffersOf } from '../../core/offers/index.ts';
import { packsLoaded } from '../../core/registry/index.ts';
import { recordOf } from '../cards/index.ts';
import { inTray, lastInTray } from './remembered.ts';
import type { Followed } from './tray.ts';

/** How many of the latest messages may still be waiting when a user joins. */
const RECENT_MESSAGES = 100;

/**
 * The tray waits this long before it is drawn, so that an ask which is answered automatically does not flash
 * up in it.
 */
const SETTLE_MS = 150;

const followed: Followed = { actors: new Set(), cards: new Set() };

async function draw(): Promise<void> {
  const [{ drawTray }] = await Promise.all([import('./tray.ts'), packsLoaded()]);
  await drawTray(followed);
}

const drawSoon = onceSoon(
  () => void draw().catch((error: unknown) => logFailure('The tray failed', error)),
  (run) => setTimeout(run, SETTLE_MS),
);

function refresh(): void {
  if (followed.actors.size + followed.cards.size > 0) drawSoon();
}

const hasFollowUps = ({ _source: { system } }: Actor) => 'followUps' in system && Boolean(system.followUps);

function followActor(actor: unknown): void {
  if (isCharacter(actor) && (actor.isOwner || hasFollowUps(actor))) followed.actors.add(actor);
  refresh();
}

function followCard(card: ChatMessage): void {
  if (recordOf(card)?.waiting) followed.cards.add(card);
  refresh();
}

/** Registers what the browser remembers of the tray. */
export const init = () => inTray.register();

/** Looks at a character's offers when it changes. At the start, only those that are known to have some are computed. */
export function ready(): void {
  Hooks.on('updateActor', followActor);
  for (const kind of ['Item', 'ActiveEffect'] as const)
    for (const action of ['create', 'update', 'delete'] as const)
      Hooks.on(`${action}${kind}`, (document: Item | ActiveEffect) => followActor(document.parent));
  Hooks.on('createChatMessage', followCard);
  for (const hook of ['deleteChatMessage', 'deleteActor', 'deleteToken', 'userConnected'] as const)
    Hooks.on(hook, refresh);

  for (const hook of ['updateCombat', 'updateWorldTime'] as const) Hooks.on(hook, refresh);
  // Offers that were held back until a character's turn are shown again once it is out of the combat.
  Hooks.on('deleteCombat', ({ combatants }) => combatants.forEach(({ actor }) => followActor(actor)));
  Hooks.on('deleteCombatant', ({ actor }) => followActor(actor));

  allCharacters((delta) => delta.system?.followUps || flagIn(delta, TURN_FLAG))
    .filter((actor) => hasFollowUps(actor) || turnOffersOf(actor)?.actions.length)
    .forEach(followActor);
  // A turn may have brought up a standing offer while its player was away.
  for (const { started, combatants } of game.user.isGM ? [] : game.combats)
    if (started) combatants.forEach(({ actor }) => followActor(actor));
  for (const uuid of lastInTray()) followActor(actorAt(uuid));
  game.messages.contents.slice(-RECENT_MESSAGES).forEach(followCard);
}
