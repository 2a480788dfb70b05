import { actorAt, tokenOf } from '../../../core/base/index.ts';
import { sightOf } from '../../../core/secrecy/index.ts';
import { around } from '../../../core/ui/clicks.ts';

/** What Foundry's own combat tracker calls to mark a token. */
interface Hoverable {
  readonly destroyed?: boolean;
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): void;
  _onHoverOut(event: Event): void;
}

let marked: Hoverable | undefined;

function tokenAt(uuid: string | undefined): Hoverable | undefined {
  const actor = actorAt(uuid);
  const sight = actor && sightOf(actor);
  const token = actor && sight?.token && sight.name ? tokenOf(actor)?.object : undefined;
  return token?.isVisible ? (token as unknown as Hoverable) : undefined;
}

function mark(token: Hoverable | undefined, event: Event): void {
  if (token === marked) return;
  if (marked && !marked.destroyed) marked._onHoverOut(event);
  marked = token;
  token?._onHoverIn(event, { hoverOutOthers: true });
}

/** The page has this called too, since a card that is removed from under the pointer gets no `pointerleave`. */
function unmark(event: Event): void {
  if (event.type === 'pointerover' && around(event, '[data-marks]')) return;
  mark(undefined, event);
}

/** Marks a character's token on the map while its name or row on a card is pointed at. */
export function markTokensFrom(container: HTMLElement): void {
  container.addEventListener('pointerover', (event) => {
    mark(tokenAt(around(event, '[data-marks]')?.dataset.marks), event);
    if (marked)
      container.ownerDocument.addEventListener('pointerover', unmark, { capture: true, once: true });
  });
  container.addEventListener('pointerleave', unmark);
}
