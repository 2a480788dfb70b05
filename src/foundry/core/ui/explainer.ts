import { around } from './clicks.ts';
import { float } from './floating.ts';
import { drawTemplate, loadTemplates } from './templates.ts';

const HOVER_MS = 350;
const TEMPLATE = 'ui/explanation';

/** What is said about a number, an action or an option. */
export interface Explanation {
  title: string;
  value?: string;
  /**
   * A `minor` line details the one above it. A line that is `apart` begins another value, and is no part of the sum.
   * One that is `struck` has been overridden.
   */
  lines?: { label: string; text: string; minor?: boolean; apart?: boolean; struck?: boolean }[];
  descriptionHtml?: string;
  hint?: string;
}

/** Explains the element with `data-explain` that the pointer rests on, or that the keyboard is in. */
export class Explainer {
  #anchor: HTMLElement | null = null;
  #shown?: HTMLElement;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    root: HTMLElement,
    private readonly explain: (key: string) => Explanation | undefined,
  ) {
    void loadTemplates([TEMPLATE]);
    const follow = (event: Event, delay: number) => this.#follow(around(event, '[data-explain]'), delay);
    root.addEventListener('pointerover', (event) => follow(event, HOVER_MS));
    root.addEventListener('focusin', (event) => around(event, ':focus-visible') && follow(event, 0));
    for (const type of ['pointerleave', 'focusout', 'click', 'input', 'dragstart', 'wheel'])
      root.addEventListener(type, () => this.hide(), { passive: true });
  }

  #follow(anchor: HTMLElement | null, delay: number): void {
    if (anchor === this.#anchor) return;
    this.hide();
    this.#anchor = anchor;
    if (anchor)
      this.#timer = setTimeout(() => void loadTemplates([TEMPLATE]).then(() => this.#show()), delay);
  }

  #show(): void {
    this.#shown?.remove();
    const anchor = this.#anchor;
    const explanation = anchor?.isConnected ? this.explain(anchor.dataset.explain ?? '') : undefined;
    this.#shown = explanation && drawTemplate(TEMPLATE, explanation);
    if (!anchor || !this.#shown) return;
    float(anchor, this.#shown, 'top');
    (anchor.querySelector(':focus') ?? anchor).setAttribute('aria-describedby', this.#shown.id);
  }

  /** Brings what is shown up to date. */
  refresh(): void {
    if (this.#shown) this.#show();
  }

  hide(): void {
    clearTimeout(this.#timer);
    const described = [this.#anchor, this.#anchor?.querySelector('[aria-describedby]')];
    for (const element of described) element?.removeAttribute('aria-describedby');
    this.#shown?.remove();
    this.#anchor = null;
    this.#shown = undefined;
  }
}
