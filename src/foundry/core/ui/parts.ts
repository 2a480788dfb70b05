import morphdom from 'morphdom';
import { isElement, isFocused, isTag } from './dom.ts';
import type { TemplateName, TemplateWithContext } from './template-contexts.ts';
import { drawTemplate, loadTemplates } from './templates.ts';

/**
 * A piece of a window that is redrawn on its own: a template, its data, and the parts inside it.
 * A child with the ID `list` is drawn in place of the template's element that has `data-part="list"`.
 */
export type Part = TemplateWithContext & { id: string; children?: Part[] };

type TextControl = HTMLInputElement | HTMLTextAreaElement;

/** What a part's element shows now. */
interface Drawn {
  template: TemplateName;
  /** The context as JSON, to compare with the next one. */
  data: string;
  /** The elements of its child parts, by ID. */
  places?: Map<string | undefined, HTMLElement>;
}

const drawnFrom = new WeakMap<Element, Drawn>();

/** The text boxes in which the user has typed something that is not saved yet. A redraw keeps their text. */
export const unsaved = new WeakSet<Element>();

/** Whether an element takes typed text. */
export const isTextControl = (element: unknown): element is TextControl =>
  isTag(element, 'textarea') ||
  (isTag(element, 'input') && !['checkbox', 'radio', 'file'].includes(element.type));

const templatesOf = ({ template, children = [] }: Part): TemplateName[] => [
  template,
  ...children.flatMap(templatesOf),
];

/** Fetches the templates of a part and its children. Await it before `drawParts`. */
export const prepareParts = (part: Part) => loadTemplates(new Set(templatesOf(part)));

/** Copies what the user did to an element onto its new version: a section that they unfolded, or text they typed. */
function keepUsersState(shown: HTMLElement, fresh: HTMLElement): void {
  if (isTag(shown, 'details')) fresh.toggleAttribute('open', shown.open);
  if (!isTextControl(shown) || !isTextControl(fresh)) return;
  if (unsaved.has(shown)) fresh.value = shown.value;
  else if (isFocused(shown)) fresh.value = fresh.dataset.raw ?? fresh.value;
}

/** Changes an element to match its new version, and leaves its child parts alone. Returns the one now on the page. */
function redraw(element: HTMLElement, fresh: HTMLElement): HTMLElement {
  if (!element.firstChild || element.tagName !== fresh.tagName) {
    element.replaceWith(fresh);
    return fresh;
  }
  morphdom(element, fresh, {
    getNodeKey: (node) => (isElement(node) ? (node.dataset.part ?? node.dataset.key) : undefined),
    onBeforeElUpdated(shown, wanted) {
      if (shown !== element && shown.dataset.part !== undefined) return false;
      keepUsersState(shown, wanted);
      return true;
    },
  });
  return element;
}

/** Draws a part and its children in place of an element. Returns the element that is now on the page. */
function drawAt(place: HTMLElement, { id, template, context, children = [] }: Part): HTMLElement {
  const data = JSON.stringify(context);
  let element = place;
  let drawn = drawnFrom.get(place);
  if (drawn?.template !== template || drawn.data !== data) {
    const fresh = drawTemplate(template, context);
    fresh.dataset.part = id;
    element = redraw(place, fresh);
    drawn = { template, data };
    drawnFrom.set(element, drawn);
  }
  for (const child of children) {
    drawn.places ??= new Map(
      [...element.querySelectorAll<HTMLElement>('[data-part]')].map((it) => [it.dataset.part, it]),
    );
    const childPlace = drawn.places.get(child.id);
    if (childPlace) drawn.places.set(child.id, drawAt(childPlace, child));
  }
  return element;
}

/** Shows a part in a container. Only the parts whose data changed are redrawn, so focus and scrolling are kept. */
export function drawParts(container: HTMLElement, part: Part): void {
  const place = container.firstElementChild ?? container.appendChild(document.createElement('div'));
  if (isElement(place)) drawAt(place, part);
}

/** Makes the next `drawParts` redraw the part around an element even if its data is the same, as after a refused edit. */
export function markEdited(element: Element): void {
  const part = element.closest('[data-part]');
  if (part) drawnFrom.delete(part);
}
