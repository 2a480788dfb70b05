import { onceSoon } from '../../core/base/index.ts';
import { packsLoaded } from '../../core/registry/index.ts';
import { watchWorld } from '../../core/state/index.ts';
import { forget, noteDrawn, refreshCards, refreshShowing } from './drawn.ts';
import { cardsAppliedTo } from './receipts.ts';
import { messageAt, recordOf } from './record.ts';
import { serveRollers } from './roller.ts';
import { settleWaiters } from './waiting.ts';

async function onRenderMessage({ id }: ChatMessage, element: HTMLElement): Promise<void> {
  const message = messageAt(id);
  const container = element.querySelector<HTMLElement>('.ocf-roll');
  if (!container || !message?.isContentVisible || !recordOf(message)) return;
  noteDrawn(message.id, container);
  const [{ drawCard }] = await Promise.all([import('./view/draw.ts'), packsLoaded()]);
  await drawCard(message, container);
}

/**
 * Redraws the cards that a message is tied to. A reply is shown on the card that asked for it, and its own
 * message is hidden while that card exists.
 */
function onMessage(message: ChatMessage): void {
  const record = recordOf(message);
  if (!record) return;
  // Deferred, since the rest of a batch that replaces a card is applied after this hook.
  queueMicrotask(settleWaiters);
  refreshShowing(message.id);
  refreshCards([...record.replies, record.answering?.card ?? []].flat());
}

function onActor(actor: Actor): void {
  refreshShowing(actor.token?.id ?? actor.id);
  // A card without a target shows whoever it has been applied to.
  refreshCards(cardsAppliedTo(actor));
}

const refreshToken = ({ id, actorId, actorLink }: TokenDocument) => refreshShowing(actorLink ? actorId : id);

/** What a move writes. None of it is on a card. */
const MOVEMENT = /^(_.*|x|y|elevation|rotation|sort|level)$/;

/** The shortest time between two tests of every token's visibility. */
const SIGHT_MS = 100;

const wasVisible = new WeakMap<Token, boolean>();

/**
 * Redraws the cards of the tokens that have come into this user's sight or left it. A card names only those
 * in sight.
 */
function refreshSighted(): void {
  for (const token of canvas.tokens?.placeables ?? []) {
    if (wasVisible.get(token) !== token.isVisible) refreshToken(token.document);
    wasVisible.set(token, token.isVisible);
  }
}

const refreshSightedSoon = onceSoon(refreshSighted, (run) => setTimeout(run, SIGHT_MS));

/** Foundry refreshes sight on every frame of a move, and when a door or a light changes. */
function lookSoon(): void {
  if (!game.user.isGM) refreshSightedSoon();
}

function onToken(token: TokenDocument, changed: object): void {
  if (!Object.keys(changed).every((key) => MOVEMENT.test(key))) refreshToken(token);
  lookSoon();
}

/** Draws the cards in chat, and keeps them up to date. */
export function init(): void {
  Hooks.on('renderChatMessageHTML', (message, element) => void onRenderMessage(message, element));
  Hooks.on('createChatMessage', onMessage);
  Hooks.on('updateChatMessage', onMessage);
  Hooks.on('deleteChatMessage', (message) => {
    onMessage(message);
    if (message.id) forget(message.id);
  });
  Hooks.on('updateActor', onActor);
  Hooks.on('deleteActor', onActor);
  Hooks.on('updateToken', onToken);
  Hooks.on('sightRefresh', lookSoon);
  Hooks.on('createToken', refreshToken);
  Hooks.on('deleteToken', refreshToken);
  for (const hook of ['deleteToken', 'deleteActor'] as const)
    Hooks.on(hook, () => queueMicrotask(settleWaiters));
  Hooks.on('canvasReady', () => refreshCards());
  watchWorld(() => refreshCards());
  serveRollers();
}
