import { computePosition, flip, shift } from '@floating-ui/dom';
import { closest, element, parseElements } from '../core/html.ts';
import { i18n } from '../core/i18n.ts';
import { strictInstances } from '../core/strict.ts';

/** An entry of a menu, with the names that v14 gives its parts. */
export interface MenuEntry {
  label: string;
  icon?: string;
  action?: string;
  visible?: boolean | ((target: HTMLElement) => unknown);
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
}

/** Closes the menu, and says whether one was open. */
export function closeMenu(): boolean {
  const menu = document.getElementById('context-menu');
  menu?.remove();
  return menu !== null;
}

function menuItem({ label, icon = '', action, onClick }: MenuEntry, target: HTMLElement): HTMLElement {
  const picture = parseElements(icon)[0] ?? element('i', icon);
  const item = element('button', 'context-item', picture, i18n.localize(label));
  picture.ariaHidden = 'true';
  if (action) item.dataset.action = action;
  item.addEventListener('click', (event) => {
    closeMenu();
    onClick?.(event, target);
  });
  return item;
}

/** Shows the visible entries at the pointer. */
export function openMenu({ clientX, clientY }: MouseEvent, target: HTMLElement, entries: MenuEntry[]): void {
  closeMenu();
  const shown = entries.filter(({ visible = true }) =>
    typeof visible === 'function' ? visible(target) : visible,
  );
  if (shown.length === 0) return;
  const menu = Object.assign(element('nav', '', ...shown.map((entry) => menuItem(entry, target))), {
    id: 'context-menu',
    popover: 'manual',
  });
  document.body.append(menu);
  menu.showPopover();
  const pointer = { getBoundingClientRect: () => new DOMRect(clientX, clientY) };
  void computePosition(pointer, menu, {
    placement: 'bottom-start',
    strategy: 'fixed',
    middleware: [flip(), shift()],
  }).then(({ x, y }) => Object.assign(menu.style, { left: `${x}px`, top: `${y}px` }));
}

/** Foundry's `ContextMenu`. */
export class ContextMenu {
  static readonly implementation = ContextMenu;

  constructor(
    container: HTMLElement,
    selector: string,
    public menuItems: MenuEntry[],
    {
      eventName = 'contextmenu',
      onOpen,
    }: { eventName?: string; onOpen?: (target: HTMLElement) => void } = {},
  ) {
    container.addEventListener(eventName, (event) => {
      const target = closest(event, selector);
      if (!target || !(event instanceof MouseEvent)) return;
      event.preventDefault();
      onOpen?.(target);
      openMenu(event, target, this.menuItems);
    });
  }

  async close(): Promise<void> {
    closeMenu();
  }
}
strictInstances(ContextMenu);

addEventListener('pointerdown', (event) => closest(event, '#context-menu') ?? closeMenu(), { capture: true });
