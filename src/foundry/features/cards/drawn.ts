// Tracks the cards in the page and what each one shows. Receipts, replies and names are stored on other
// documents, so when one of those changes, only the cards that show it are drawn again.
import { remembered } from '../../../engine/index.ts';
import { onceSoon } from '../../core/base/index.ts';

/** How long changes gather before cards are drawn, and how long drawing may hold the page at a time. */
const GATHER_MS = 30;
const SLICE_MS = 8;

/**
 * The elements of each card. They are kept because the chat may be in another browser window, where a query
 * would not find them.
 */
const containers = new Map<string, Set<WeakRef<HTMLElement>>>();
/** The IDs of cards, by a key for each actor, token and message that they show. */
const showing = new Map<string, Set<string>>();
const stale = new Set<string>();

/**
 * Notes which actors and messages a card shows. An unlinked token's actor is noted under both the token's ID
 * and its base actor's, which its UUID holds.
 */
export function noteShown(card: string, uuids: Iterable<string>): void {
  for (const uuid of uuids) {
    const ids = uuid.split('.');
    for (const key of [ids.at(-1), ids.at(-3)]) if (key) remembered(showing, key, () => new Set()).add(card);
  }
}

/** Follows an element that shows a card. */
export function noteDrawn(card: string, container: HTMLElement): void {
  remembered(containers, card, () => new Set()).add(new WeakRef(container));
}

/** Forgets a message that has been deleted. */
export function forget(card: string): void {
  containers.delete(card);
  showing.delete(card);
  for (const cards of showing.values()) cards.delete(card);
}

const seenInPage = new WeakSet<HTMLElement>();

/** An element that has never been in the page may be about to be: Foundry draws a batch of messages, then adds them. */
function hasLeftPage(container: HTMLElement): boolean {
  if (container.isConnected) seenInPage.add(container);
  return !container.isConnected && seenInPage.has(container);
}

async function drawStale(): Promise<void> {
  const { redrawCard } = await import('./view/draw.ts');
  const until = performance.now() + SLICE_MS;
  // The latest are the ones in view.
  for (const id of [...containers.keys()].filter((card) => stale.has(card)).reverse()) {
    if (performance.now() > until) return drawRest();
    stale.delete(id);
    const message = game.messages.get(id);
    const references = containers.get(id);
    for (const reference of references ?? []) {
      const container = reference.deref();
      if (!container) references?.delete(reference);
      else if (message && container.dataset.card && !hasLeftPage(container)) redrawCard(message, container);
    }
  }
  stale.clear();
}

const drawSoon = onceSoon(drawStale, (run) => setTimeout(run, GATHER_MS));
const drawRest = onceSoon(drawStale, setTimeout);

/** Has some cards drawn again soon; by default, all. */
export function refreshCards(cards: Iterable<string> = containers.keys()): void {
  for (const card of cards) if (containers.has(card)) stale.add(card);
  if (stale.size > 0) drawSoon();
}

/** Has the cards drawn again that show the actor, token or message with an ID. */
export function refreshShowing(id: string | null | undefined): void {
  if (id) refreshCards(showing.get(id) ?? []);
}
