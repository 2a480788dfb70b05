import {
  actionPlaces,
  actionPreviews,
  type ActionMember,
  type Previewed,
  type PreviewView,
} from '../../../display/index.ts';
import { remembered } from '../../../engine/index.ts';
import { localize, logFailure } from '../../core/base/index.ts';
import type { CharacterState } from '../../core/state/index.ts';
import { drawParts } from '../../core/ui/parts.ts';
import { loadTemplates } from '../../core/ui/templates.ts';
import { viewOptionsFor } from '../../core/viewing/index.ts';

const TEMPLATE = 'rolling/preview';

/** Previews are worked out for this long at a time, so that the page stays responsive. */
const SLICE_MS = 8;

const previewers = new WeakMap<CharacterState, (action: Previewed) => PreviewView>();
const placers = new WeakMap<CharacterState, ReturnType<typeof actionPlaces>>();

/** What an action would roll now. Give the state that the user may know. */
export function previewOf(state: CharacterState, action: Previewed): PreviewView {
  return remembered(previewers, state, () => {
    const preview = actionPreviews(state.ruleset, state.file, state.text, viewOptionsFor(state));
    const known = new Map<string, PreviewView>();
    return (asked) => remembered(known, JSON.stringify(asked), () => preview(asked));
  })(action);
}

/** An action of a view, with the content and the section that it belongs to. */
export const placeOf = (state: CharacterState, action: ActionMember) =>
  remembered(placers, state, () =>
    actionPlaces(state.ruleset, state.file, state.text, viewOptionsFor(state)),
  )(action);

/** What a row shows after its name. */
export type RowPreview = PreviewView & { section?: string };

/** "3/4", or "3 left" where there is no maximum. */
export const usesText = ({ left, max }: NonNullable<PreviewView['uses']>) =>
  max === undefined ? localize('OCF.Preview.Left', { left }) : `${left}/${max}`;

/**
 * Fills the `data-preview` elements under a root as they come into view, after they are painted. Give each a
 * `data-part` too, so that a redrawing leaves its old text there until the new one is ready.
 */
export class Previews {
  #observer?: IntersectionObserver;
  readonly #waiting = new Set<HTMLElement>();
  #isWorking = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly previewAt: (key: string) => RowPreview | undefined,
  ) {}

  /** Call this after each drawing. */
  refresh(): void {
    this.stop();
    // The root may have moved to another browser window.
    const Observer = this.root.ownerDocument.defaultView?.IntersectionObserver ?? IntersectionObserver;
    this.#observer = new Observer((entries) => {
      for (const { target, isIntersecting } of entries)
        if (isIntersecting) this.#waiting.add(target as HTMLElement);
      this.#work().catch((error: unknown) => logFailure('The preview of an action failed', error));
    });
    for (const element of this.root.querySelectorAll('[data-preview]')) this.#observer.observe(element);
  }

  stop(): void {
    this.#observer?.disconnect();
    this.#waiting.clear();
  }

  async #work(): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    try {
      await loadTemplates([TEMPLATE]);
      let sliceEnd = performance.now() + SLICE_MS;
      for (const element of this.#waiting) {
        this.#waiting.delete(element);
        this.#observer?.unobserve(element);
        this.#fill(element);
        if (performance.now() < sliceEnd) continue;
        await new Promise((resolve) => setTimeout(resolve));
        sliceEnd = performance.now() + SLICE_MS;
      }
    } finally {
      this.#isWorking = false;
    }
  }

  #fill(element: HTMLElement): void {
    const key = element.dataset.preview;
    const { parts = [], uses, section } = (key === undefined ? undefined : this.previewAt(key)) ?? {};
    const context = { parts, section, uses: uses && usesText(uses) };
    drawParts(element, { id: 'preview', template: TEMPLATE, context });
  }
}
