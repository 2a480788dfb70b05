import { around } from './clicks.ts';
import { isTag } from './dom.ts';
import { unsaved } from './parts.ts';

/**
 * Has a click on a number select all of it, so that typing `-2` never gives `8-2`. A browser would put the caret
 * into a box that has the focus already.
 */
export function selectOnClick(root: HTMLElement, selector: string): void {
  root.addEventListener('mousedown', (event) => {
    const box = around(event, selector);
    if (!isTag(box, 'input') || unsaved.has(box)) return;
    event.preventDefault();
    box.focus();
    box.select();
  });
}
