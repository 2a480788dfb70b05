import { localize, notify, reporting, templatePath } from '../../../core/base/index.ts';
import { forget } from '../../../core/homebrew/index.ts';
import { isElement, isTag } from '../../../core/ui/dom.ts';
import { pressOnce } from '../../../core/ui/double-clicks.ts';
import { keepControlKeys } from '../../../core/ui/keys.ts';
import { confirm } from '../../../core/ui/prompt.ts';
import type { TemplateName } from '../../../core/ui/template-contexts.ts';
import { ChangesEditor, loadEditor } from '../improvised/editor.ts';
import { showChosenIcon } from '../improvised/icon-picker.ts';
import { targetsIn } from '../improvised/making.ts';
import type { PaletteOptions } from '../parties.ts';
import type { PaletteContext } from '../template-contexts.ts';
import { audienceOf, Follower, type Audience } from './audience.ts';
import { paletteContext } from './context.ts';
import { showDurationControls } from './duration-form.ts';
import { listFor, type Line, type List } from './lines.ts';
import { applyLine, removeLine } from './submitting.ts';

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const itemAt = (target: HTMLElement) => target.closest<HTMLElement>('[data-item]')?.dataset.item;

/** The searchable list of what can be applied. It follows the user's targets while it is open. */
class Palette extends HandlebarsApplicationMixin(ApplicationV2)<PaletteContext> {
  static override DEFAULT_OPTIONS = {
    id: 'ocf-palette',
    classes: ['ocf', 'ocf-palette'],
    window: { title: 'OCF.Palette.Title', icon: 'fa-solid fa-wand-sparkles', resizable: true },
    position: { width: 440, height: 620 },
    actions: {
      pick(this: Palette, _event: Event, target: HTMLElement) {
        void this.#update(() => this.#pick(itemAt(target)));
      },
      apply(this: Palette, _event: Event, target: HTMLElement) {
        void this.#submit('apply', itemAt(target));
      },
      forget(this: Palette) {
        void this.#update(() => this.#forget());
      },
      remove(this: Palette, _event: Event, target: HTMLElement) {
        void this.#submit('remove', itemAt(target));
      },
    },
  };

  static override PARTS = {
    parties: { template: templatePath('applying/parties' satisfies TemplateName) },
    search: { template: templatePath('applying/search' satisfies TemplateName) },
    list: { template: templatePath('applying/list' satisfies TemplateName), scrollable: [''] },
    details: { template: templatePath('applying/details' satisfies TemplateName) },
    footer: { template: templatePath('applying/footer' satisfies TemplateName) },
  };

  #options: PaletteOptions = {};
  #audience: Audience = { recipients: [], notes: [] };
  #query = '';
  #list: List = { lines: [] };
  #picked?: string;
  /** The changes of the effect that is being made up, while such a line is picked. */
  #editor?: ChangesEditor;
  #busy = false;
  /** Updates run one after another, so that Enter acts on what was typed before it. */
  #updating: Promise<unknown> = Promise.resolve();
  readonly #follower = new Follower(() => void this.#update(() => this.#refresh()));

  /** Opens the palette afresh, with the focus in its search box. */
  async show(options: PaletteOptions): Promise<void> {
    await this.#update(async () => {
      this.#options = options;
      this.#query = '';
      this.#picked = options.item;
      await Promise.all([this.#read(), loadEditor()]);
      await this.render({ force: true });
      this.#markPicked();
      this.element.querySelector<HTMLElement>('[name="query"]')?.focus();
    });
  }

  #update(step: () => Promise<void>): Promise<unknown> {
    return (this.#updating = this.#updating.then(() => reporting(step)));
  }

  async #read(): Promise<void> {
    this.#audience = audienceOf(this.#options);
    this.#follower.follow(this.#audience.recipients);
    this.#list = await listFor(this.#audience, this.#query, this.#picked);
    const { lines } = this.#list;
    if (!lines.some(({ id }) => id === this.#picked)) this.#picked = lines[0]?.id;
  }

  /**
   * Reads the list again and redraws it. The details and the footer hold inputs that a redrawing clears, so
   * they are redrawn only if another line than `shown` is picked, or the game has changed.
   */
  async #refresh(shown: string | null = this.#picked ?? null): Promise<void> {
    if (!this.rendered) return;
    const ruleset = this.#audience.state?.ruleset;
    await this.#read();
    const parts = ['parties', 'list'];
    if (shown !== (this.#picked ?? null)) parts.push('details');
    if (ruleset !== this.#audience.state?.ruleset) parts.push('footer');
    await this.render({ parts });
  }

  #search(query: string): void {
    void this.#update(async () => {
      const picked = this.#picked;
      this.#query = query;
      this.#picked = undefined;
      await this.#refresh(picked ?? null);
      this.#markPicked();
    });
  }

  async #pick(item?: string): Promise<void> {
    if (item === undefined || item === this.#picked || !this.rendered) return;
    this.#picked = item;
    this.#markPicked();
    await this.render({ parts: ['details'] });
  }

  #step(by: number): void {
    void this.#update(() => {
      const { lines } = this.#list;
      return this.#pick(lines[lines.findIndex(({ id }) => id === this.#picked) + by]?.id);
    });
  }

  #markPicked(): void {
    const hadFocus = this.element.ownerDocument.activeElement?.matches('.ocf-palette-pick');
    for (const button of this.element.querySelectorAll<HTMLElement>('.ocf-palette-pick')) {
      const isPicked = itemAt(button) === this.#picked;
      button.ariaPressed = String(isPicked);
      button.tabIndex = isPicked ? 0 : -1;
      if (isPicked) button.scrollIntoView({ block: 'nearest' });
      if (isPicked && hadFocus) button.focus();
    }
  }

  get #line(): Line | undefined {
    return this.#list.lines.find(({ id }) => id === this.#picked);
  }

  async #forget(): Promise<void> {
    const { state } = this.#audience;
    const line = this.#line;
    if (!state || !line) return;
    const title = localize('OCF.Palette.Forget');
    const question = `${localize('OCF.Palette.ForgetItem', { item: line.name })}?`;
    if (!(await confirm(title, question, title))) return;
    await forget(state.ruleset, line.id);
    await this.#refresh();
    await this.render({ parts: ['details'] });
  }

  /** A second click, while the first is under way or the window is closing, does nothing. */
  async #submit(verb: 'apply' | 'remove', clicked?: string): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await this.#update(() => this.#pick(clicked));
    await reporting(async () => {
      const { state, recipients, notes } = this.#audience;
      const line = this.#line;
      if (recipients.length === 0) return notify('warn', notes.join(' '));
      if (!state || !line) return;
      const submission = { form: this.element, audience: this.#audience, state, line, editor: this.#editor };
      if (!(await (verb === 'apply' ? applyLine : removeLine)(submission))) return;
      if (notes.length > 0) notify('warn', notes.join(' '));
      await this.close();
    });
    this.#busy = false;
  }

  #onKey(event: KeyboardEvent): void {
    const { target, key } = event;
    if (!isElement(target) || event.isComposing) return;
    if (key === 'Enter' && target.matches('input, select, .ocf-palette-pick'))
      void this.#submit(event.shiftKey ? 'remove' : 'apply');
    else if (/^Arrow(Up|Down)$/.test(key) && target.matches('[name="query"], .ocf-palette-pick'))
      this.#step(key === 'ArrowUp' ? -1 : 1);
    else if (key === 'Escape') void this.close();
    else return;
    event.preventDefault();
    // Foundry would also move the selected token, or release it.
    event.stopPropagation();
  }

  protected override async _prepareContext(): Promise<PaletteContext> {
    return paletteContext(this.#audience, this.#list, this.#picked);
  }

  protected override async _onFirstRender(): Promise<void> {
    // If the palette was still closing when `show` read the audience, `_onClose` has stopped the follower since.
    this.#follower.follow(this.#audience.recipients);
    keepControlKeys(this.element);
    pressOnce(this.element);
    this.element.addEventListener('keydown', (event) => this.#onKey(event));
    this.element.addEventListener('input', ({ target }) => {
      if (isTag(target, 'input') && target.name === 'query') this.#search(target.value);
      else if (isTag(target, 'input') && target.name === 'icon') showChosenIcon(this.element);
      else showDurationControls(this.element);
    });
  }

  protected override async _onRender(): Promise<void> {
    const place = this.element.querySelector<HTMLElement>('.ocf-palette-changes');
    const { state } = this.#audience;
    if (place?.firstChild) return;
    const rows =
      this.#line?.idea?.changes?.map((change) => ({ modifier: { op: 'add' as const, ...change } })) ?? [];
    this.#editor = place && state ? new ChangesEditor(place, { targets: targetsIn(state), rows }) : undefined;
  }

  protected override _onClose(): void {
    this.#follower.stop();
  }
}

let palette: Palette | undefined;

/** Shows the one palette. */
export function showPalette(options: PaletteOptions): Promise<void> {
  palette ??= new Palette();
  return palette.show(options);
}
