import { isCharacter, localize } from '../../core/base/index.ts';
import { sightOf } from '../../core/secrecy/index.ts';
import { watchActor } from '../../core/state/index.ts';
import { placeBeside } from '../../core/ui/floating.ts';
import { drawTemplate } from '../../core/ui/templates.ts';
import { summaryContext } from './context.ts';
import { summaryLayer } from './layer.ts';

export { followPan, resetLayer } from './layer.ts';

/** The summary of what is pointed at, and the small one that the highlight key gives every token. */
export const TEMPLATES = { full: 'summary/summary', compact: 'summary/compact' } as const;

/** What a summary stands beside: a token or a row of the combat tracker, with its character. */
export interface Anchor {
  actor: Actor.Stored;
  token?: TokenDocument;
  size: keyof typeof TEMPLATES;
  side: 'right-start' | 'left-start' | 'top';
  /** The rectangle on the screen that it stands beside. */
  rect: () => DOMRect;
}

function screenRectOf({ bounds }: Token): DOMRect {
  const start = canvas.clientCoordinatesFromCanvas({ x: bounds.left, y: bounds.top });
  const end = canvas.clientCoordinatesFromCanvas({ x: bounds.right, y: bounds.bottom });
  return new DOMRect(start.x, start.y, end.x - start.x, end.y - start.y);
}

/** Gives nothing for a token that is off this user's screen, or of which they may see nothing. */
export function tokenAnchor(token: Token, size: Anchor['size']): Anchor | undefined {
  const { actor, document } = token;
  if (token.destroyed || token.isPreview || (token as TokenV14).isDragged || !isCharacter(actor))
    return undefined;
  const rect = () => screenRectOf(token);
  const { left, right, top, bottom } = rect();
  const isOnScreen = right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
  if (!isOnScreen || !token.isVisible || !sightOf(actor, document).token) return undefined;
  return { actor, token: document, size, side: size === 'full' ? 'right-start' : 'top', rect };
}

/** For a row of the combat tracker. The combatant's token may be off the screen, or it may have none. */
export function rowAnchor(row: HTMLElement): Anchor | undefined {
  const id = String(row.dataset.combatantId);
  const combatant = game.combats.contents.flatMap(({ combatants }) => combatants.get(id) ?? [])[0];
  const actor: unknown = combatant?.actor;
  const token = combatant?.token ?? undefined;
  if (!row.isConnected || !isCharacter(actor) || !sightOf(actor, token).token) return undefined;
  return { actor, token, size: 'full', side: 'left-start', rect: () => row.getBoundingClientRect() };
}

/** Takes rows off the end of a summary that is taller than the window, and says how many. */
function fit(element: HTMLElement): void {
  const overflows = () => element.scrollHeight > element.clientHeight + 1;
  const more = element.querySelector<HTMLElement>('.ocf-summary-more');
  if (!more || !overflows()) return;
  const rows = [...element.querySelectorAll('[data-row]')];
  more.hidden = false;
  for (let count = 1; rows.length > 0 && (count === 1 || overflows()); count++) {
    rows.pop()?.remove();
    more.textContent = localize('OCF.Summary.More', { count });
  }
}

/** One summary. It follows its actor until it is removed. */
export class Tooltip {
  readonly #stopWatching: () => void;
  #element?: HTMLElement;
  #drawnFrom = '';

  constructor(
    readonly anchor: Anchor,
    onChange: () => void,
  ) {
    this.#stopWatching = watchActor(anchor.actor, onChange);
  }

  /** Brings its content and its place up to date. One that would say nothing is not in the page. */
  draw(): void {
    const { actor, token, size, side, rect } = this.anchor;
    const context = summaryContext(actor, token);
    const data = JSON.stringify([context, innerHeight]);
    if (data !== this.#drawnFrom) {
      this.#drawnFrom = data;
      this.#element?.remove();
      const isEmpty = !context.name && !context.health && context.applied.length === 0;
      this.#element = isEmpty
        ? undefined
        : (size === 'compact' ? summaryLayer() : document.body).appendChild(
            drawTemplate(TEMPLATES[size], context),
          );
      if (this.#element) fit(this.#element);
    }
    if (this.#element) void placeBeside({ getBoundingClientRect: rect }, this.#element, side);
  }

  remove(): void {
    this.#stopWatching();
    this.#element?.remove();
  }
}
