import DOMPurify from 'dompurify';
import Handlebars from 'handlebars';

/** Text as HTML. */
export const escapeHTML = (text: unknown): string => Handlebars.escapeExpression(String(text));

/** HTML without scripts and event attributes, as Foundry leaves what users send. */
export const cleanHTML = (html: string): string =>
  DOMPurify.sanitize(html, { ADD_TAGS: ['enriched-content'] });

/** The top elements of some HTML. */
export function parseElements(html: string): HTMLElement[] {
  const template = document.createElement('template');
  template.innerHTML = html;
  return [...document.adoptNode(template.content).children].filter((child) => child instanceof HTMLElement);
}

/** A new element. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  if (className) created.className = className;
  created.append(...children);
  return created;
}

/** An element that the table's own markup is known to have. */
export function required(selector: string, root: ParentNode = document): HTMLElement {
  const found = root.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`There is no ${selector}.`);
  return found;
}

/** The nearest element of a kind around an event's target. */
export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

/** Follows the pointer from a press until its release, giving how far it has gone. */
export function followPointer(
  press: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onRelease?: (moved: boolean) => void,
): void {
  const following = new AbortController();
  let moved = false;
  const move = ({ clientX, clientY }: PointerEvent) => {
    const dx = clientX - press.clientX;
    const dy = clientY - press.clientY;
    moved ||= Math.hypot(dx, dy) > 4;
    if (moved) onMove(dx, dy);
  };
  const release = () => {
    following.abort();
    onRelease?.(moved);
  };
  addEventListener('pointermove', move, following);
  addEventListener('pointerup', release, following);
  addEventListener('pointercancel', release, following);
}
