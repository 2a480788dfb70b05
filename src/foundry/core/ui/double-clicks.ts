import { isElement } from './dom.ts';

const PRESSABLE = 'button, [role="button"], [data-action], input[type="checkbox"][data-edits]';

function drop(event: Event): void {
  const control = isElement(event.target) ? event.target.closest(PRESSABLE) : null;
  if (!control || control.hasAttribute('data-repeats')) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

const onClick = (event: MouseEvent) => event.detail > 1 && drop(event);
const onKeyDown = (event: KeyboardEvent) => event.repeat && event.key === 'Enter' && drop(event);

/**
 * Makes a double click, or Enter held down, press a button only once. The second click is ignored even if the first put
 * another button under the pointer. A button with `data-repeats` takes every click; use that where a click only changes
 * the view.
 */
export function pressOnce(root: HTMLElement): void {
  root.addEventListener('click', onClick, { capture: true });
  root.addEventListener('keydown', onKeyDown, { capture: true });
}
