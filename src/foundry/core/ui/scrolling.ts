/** A list that is scrolled to within this many pixels of its end counts as being there. */
const SLACK = 8;

/**
 * The lists that are already due to be scrolled. Several messages may grow at once, and only the first measurement is
 * right.
 */
const measured = new WeakSet<Element>();

function scrollerAround({ parentElement: parent }: Element): Element | undefined {
  if (!parent) return undefined;
  const overflow = parent.ownerDocument.defaultView?.getComputedStyle(parent).overflowY;
  return overflow === 'auto' || overflow === 'scroll' ? parent : scrollerAround(parent);
}

/**
 * Call this just before a chat message grows. Foundry scrolls the log once, when it adds the message, so a log
 * that is at its bottom now is brought back there. One that the user has scrolled up is left alone.
 */
export function holdChatAtBottom(inMessage: Element): void {
  const message = inMessage.closest('[data-message-id]');
  const scroller = message && scrollerAround(message);
  if (!scroller || measured.has(scroller)) return;
  measured.add(scroller);
  const wasAtBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight <= SLACK;
  queueMicrotask(() => {
    measured.delete(scroller);
    if (wasAtBottom) scroller.scrollTo({ top: scroller.scrollHeight, behavior: 'instant' });
  });
}
