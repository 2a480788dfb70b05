import { type Data, deepClone } from '../../shared/index.ts';
import { element, parseElements } from '../core/html.ts';
import type { ApplicationV2 } from './application.ts';
import type { FormConfig, RenderOptions } from './options.ts';
import { loadTemplates, renderTemplate } from './templates.ts';

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfig>;
}

interface PartState {
  focus?: string;
  scrollPositions: [HTMLElement, number, number][];
}

/** Focus is found again only by an `id` or a `name`, and without the caret. */
function selectorOf(focused: Element | null): string | undefined {
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  const name = focused?.getAttribute('name');
  return name ? `${focused?.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

const within = (part: HTMLElement, selector: string) =>
  selector ? part.querySelector<HTMLElement>(selector) : part;

/** Foundry's `HandlebarsApplicationMixin`: an application drawn from a template per part. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    declare ['constructor']: typeof HandlebarsApplication;
    parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone(this.constructor.PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = options.parts?.flatMap((id) => this.#descriptors[id] ?? []) ?? [];
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${id}` });
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part)
          throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
        const roots = parseElements(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        const [root, extra] = part.root ? [element('div', '', ...roots)] : roots;
        if (!root || extra) throw new Error(`Template part "${id}" must render a single HTML element.`);
        root.dataset.applicationPart = id;
        root.classList.add(...(part.classes ?? []));
        if (part.id) root.id = `${this.id}-${part.id}`;
        rendered[id] = root;
      }
      return rendered;
    }

    override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, fresh] of Object.entries(result)) {
        const isRoot = this.#descriptors[id]?.root;
        const prior = isRoot
          ? content
          : content.querySelector<HTMLElement>(`[data-application-part="${CSS.escape(id)}"]`);
        const state: PartState = { scrollPositions: [] };
        const placed = isRoot ? content : fresh;
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (isRoot) content.replaceChildren(...fresh.children);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, placed, prior, state);
        this._attachPartListeners(id, placed, options);
        this.parts[id] = placed;
      }
    }

    _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = selectorOf(prior.querySelector(':focus'));
      for (const selector of this.#descriptors[id]?.scrollable ?? []) {
        const before = within(prior, selector);
        const after = within(fresh, selector);
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(fresh, state.focus)?.focus();
      for (const [scrolled, top, left] of state.scrollPositions) scrolled.scrollTo({ top, left });
    }

    _attachPartListeners(id: string, part: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#descriptors[id]?.forms ?? {})) {
        const form = part.matches(selector) ? part : within(part, selector);
        if (form) this._listenToForm(form, config);
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.parts = {};
    }
  };
}
