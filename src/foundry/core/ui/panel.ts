import { pressOnce } from './double-clicks.ts';
import { keepControlKeys } from './keys.ts';
import { drawParts, isTextControl, prepareParts, unsaved, type Part } from './parts.ts';

/** The base of our windows. A subclass says what to show as a `Part`, and a render redraws only what changed. */
export abstract class Panel extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS: object = { classes: ['ocf', 'ocf-panel'], window: { resizable: true } };

  /** Returns what the window should show. Called at every render. */
  protected abstract describe(): Part | Promise<Part>;

  /** Adds event listeners to the window's content. Called when the window opens, and not at later renders. */
  protected abstract listen(content: HTMLElement): void;

  protected override async _renderHTML(): Promise<Part> {
    const part = await this.describe();
    await prepareParts(part);
    return part;
  }

  protected override _replaceHTML(part: Part, content: HTMLElement): void {
    const isNew = !content.firstChild;
    drawParts(content, part);
    if (!isNew) return;
    content.addEventListener('input', ({ target }) => isTextControl(target) && unsaved.add(target));
    keepControlKeys(content.parentElement ?? content);
    pressOnce(content);
    this.listen(content);
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.querySelector<HTMLElement>('[autofocus]')?.focus();
  }
}
