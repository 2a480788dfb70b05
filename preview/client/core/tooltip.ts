import { computePosition, flip, offset, type Placement, shift } from '@floating-ui/dom';
import { cleanHTML, closest, required } from './html.ts';
import { i18n } from './i18n.ts';
import { strict } from './strict.ts';

const ACTIVATION_MS = 500;
const PLACEMENTS: Record<string, Placement> = { UP: 'top', DOWN: 'bottom', LEFT: 'left', RIGHT: 'right' };

interface Options {
  text?: string;
  html?: HTMLElement | string;
  direction?: string;
  cssClass?: string;
}

const box = required('#tooltip');
let pending: number | undefined;

function fill(target: HTMLElement, { text, html }: Options): void {
  const { tooltip = '', tooltipHtml, tooltipText } = target.dataset;
  const markup = html ?? (text === undefined ? tooltipHtml : undefined);
  if (markup instanceof HTMLElement) box.replaceChildren(markup);
  else if (markup) box.innerHTML = cleanHTML(markup);
  else if (text ?? tooltipText) box.textContent = text ?? tooltipText ?? '';
  // Foundry reads `data-tooltip` as HTML, so users' text belongs in `data-tooltip-text`.
  else if (tooltip) box.innerHTML = cleanHTML(i18n.localize(tooltip));
  else box.textContent = target.ariaLabel;
}

/** Foundry's `game.tooltip`. */
export const tooltip = strict('game.tooltip', {
  tooltip: box,
  element: null as HTMLElement | null,

  activate(target: HTMLElement, options: Options = {}): void {
    tooltip.deactivate();
    if (!target.isConnected) return;
    const inherited = (name: string) => target.closest(`[${name}]`)?.getAttribute(name);
    tooltip.element = target;
    fill(target, options);
    box.className = `active themed theme-dark ${options.cssClass ?? inherited('data-tooltip-class') ?? ''}`;
    box.role = 'tooltip';
    box.showPopover();
    target.setAttribute('aria-describedby', box.id);
    const placement = PLACEMENTS[options.direction ?? inherited('data-tooltip-direction') ?? 'DOWN'];
    void computePosition(target, box, {
      placement,
      strategy: 'fixed',
      middleware: [offset(5), flip(), shift()],
    }).then(({ x, y }) => Object.assign(box.style, { left: `${x}px`, top: `${y}px` }));
  },

  deactivate(): void {
    tooltip.clearPending();
    if (!tooltip.element) return;
    tooltip.element.removeAttribute('aria-describedby');
    tooltip.element = null;
    box.hidePopover();
    box.className = '';
    box.role = null;
    box.replaceChildren();
  },

  clearPending(): void {
    clearTimeout(pending);
  },
});

/** Shows the tooltip of an element on which the pointer rests. */
export function listenForTooltips(): void {
  document.body.addEventListener('pointerover', (event) => {
    const target = closest(event, '[data-tooltip], [data-tooltip-text], [data-tooltip-html]');
    if (event.target instanceof Node && tooltip.element?.contains(event.target)) return;
    tooltip.deactivate();
    if (target) pending = setTimeout(() => tooltip.activate(target), ACTIVATION_MS);
  });
}
