import {
  completionsOf,
  describeChooseProblem,
  filtersOf,
  fold,
  tokenFor,
  type ChooseOption,
  type Filters,
} from '../../../choose/index.ts';
import { getOwn, localIdOf, remembered, type Homebrew } from '../../../engine/index.ts';
import { isCharacter, localize, notify, Refusal } from '../../core/base/index.ts';
import { forget, keptFor, libraryListeners } from '../../core/homebrew/index.ts';
import { gameFor, gameIdOf, gamesOnOffer, nameOfGame } from '../../core/registry/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { stateOf, watchActor } from '../../core/state/index.ts';
import { around, dataAround, listenForClicks, type Clicks } from '../../core/ui/clicks.ts';
import { Panel } from '../../core/ui/panel.ts';
import { unsaved, type Part } from '../../core/ui/parts.ts';
import { confirm } from '../../core/ui/prompt.ts';
import { holdsWordsOf } from '../../core/ui/search.ts';
import { addCopy, askForHomebrew } from '../building/index.ts';
import { actingCharacter, applyContent, contentDragData } from '../effects/index.ts';
import type { CatalogOptions } from './index.ts';
import { hasItemsOf, keptRows } from './kept.ts';
import { catalogOf, runQuery, type Asker } from './query.ts';
import { definitionsOf, isOnOffer, itemOf, labelOf, rowOf } from './rows.ts';

/** How many lines are drawn at first, and added by Show more. */
const PAGE = 60;
const MOST_TAGS = 24;

type Line = ChooseOption & { label: string };
interface Found {
  lines: Line[];
  filters?: Filters;
  remark: string;
}

const subtokenOf = (type: string) => fold(localIdOf(type)).toUpperCase();

/** The content of a game, selected by one query that the filters and the CHOOSE box both show. */
class Browser extends Panel {
  static override DEFAULT_OPTIONS = {
    id: 'ocf-catalog',
    window: { title: 'OCF.Catalog.Title', icon: 'fa-solid fa-book-open' },
    position: { width: 520, height: 700 },
  };

  #actor?: Actor.Stored;
  #pack?: string;
  #token = '';
  #search = '';
  #shown = PAGE;
  #open?: string;
  #stopWatching?: () => void;
  readonly #redraw = () => void this.render();
  /** The last query's result, so that typing in the search box does not run the query again. */
  readonly #found = new WeakMap<Asker, { token: string; found: Found }>();

  override get title(): string {
    return this.#actor
      ? localize('OCF.Catalog.For', { name: nameFor(this.#actor) })
      : localize('OCF.Catalog.Title');
  }

  #serve(actor: Actor.Stored | undefined): void {
    this.#stopWatching?.();
    this.#actor = actor?.isOwner && stateOf(actor).ok ? actor : undefined;
    this.#stopWatching = this.#actor && watchActor(this.#actor, () => void this.render());
  }

  /** Selecting another character's token makes the catalog that one's. */
  readonly #follow = ({ actor }: Token, isSelected: boolean) => {
    if (!isSelected || !isCharacter(actor) || actor === this.#actor || !stateOf(actor).ok) return;
    const before = gameIdOf(this.#asker.ruleset.packs);
    this.#serve(actor);
    if (gameIdOf(this.#asker.ruleset.packs) !== before)
      this.#setFilters({ kind: this.#kinds[0]?.value, types: [] });
    void this.render({ window: { title: this.title } });
  };

  async show({ actor = actingCharacter(), type }: CatalogOptions): Promise<void> {
    this.#serve(actor);
    this.#search = '';
    this.#setFilters({
      kind: type === undefined ? this.#kinds[0]?.value : subtokenOf(type),
      types: [],
      qualifies: false,
      notHeld: false,
    });
    await this.render({ force: true, window: { title: this.title } });
  }

  get #asker(): Asker {
    const games = gamesOnOffer();
    const own = this.#actor && stateOf(this.#actor);
    const asker = own ?? gameFor(games.find((pins) => gameIdOf(pins) === this.#pack) ?? games.at(-1) ?? []);
    if (!asker.ok) throw new Refusal('OCF.Catalog.NoGame', { reason: asker.reason });
    return asker;
  }

  get #kinds() {
    const asker = this.#asker;
    const ruleset = definitionsOf(asker);
    return [...Object.keys(ruleset.contentTypes), 'template']
      .filter((type) => hasItemsOf(asker, type))
      .map((type) => ({ value: subtokenOf(type), label: asker.text.type(type), type }));
  }

  #select(asker: Asker): Found {
    const known = this.#found.get(asker);
    if (known?.token === this.#token) return known.found;
    const result = runQuery(asker, this.#token);
    const found =
      typeof result === 'string'
        ? { lines: [], remark: result }
        : {
            lines: result.options
              .filter((option) => isOnOffer(asker, option))
              .map((option) => ({ ...option, label: labelOf(asker, option) })),
            filters: filtersOf(result.choose),
            remark: result.warnings.map(describeChooseProblem).join(' '),
          };
    this.#found.set(asker, { token: this.#token, found });
    return found;
  }

  #setFilters(changed: Partial<Filters>): void {
    const { filters = { kind: this.#kinds[0]?.value ?? '', types: [], qualifies: false, notHeld: false } } =
      this.#select(this.#asker);
    this.#token = tokenFor({ ...filters, ...changed, kind: changed.kind ?? filters.kind });
    this.#shown = PAGE;
    for (const box of this.rendered ? this.element.querySelectorAll('input') : []) unsaved.delete(box);
  }

  /**
   * The commonest tags among the lines, for the filter buttons. One that every line has is left out, unless it is
   * pressed.
   */
  #tags(asker: Asker, { lines, filters }: Found) {
    const counts = new Map<string, { count: number }>();
    for (const line of lines)
      for (const tag of itemOf(asker, line)?.tags ?? [])
        remembered(counts, tag, () => ({ count: 0 })).count++;
    const wanted = (filters?.types ?? []).map(fold);
    const tags = [...counts].map(([tag, { count }]) => ({
      tag,
      count,
      label: asker.text.tag(tag),
      pressed: tag.split('.').every((part) => wanted.includes(fold(part))),
    }));
    return tags
      .filter(({ count, pressed }) => pressed || count < lines.length)
      .sort((a, b) => Number(b.pressed) - Number(a.pressed) || b.count - a.count)
      .slice(0, MOST_TAGS)
      .sort((a, b) => a.label.localeCompare(b.label));
  }

  protected describe(): Part {
    const asker = this.#asker;
    const found = this.#select(asker);
    const { filters, remark } = found;
    const holdsWords = holdsWordsOf(this.#search);
    const lines = this.#search ? found.lines.filter(({ label }) => holdsWords(label)) : found.lines;
    const kinds = this.#kinds.map((kind) => ({ ...kind, selected: kind.value === filters?.kind }));
    const games = this.#actor
      ? []
      : gamesOnOffer().map((pins) => ({
          value: gameIdOf(pins),
          label: nameOfGame(pins),
          selected: gameIdOf(pins) === gameIdOf(asker.ruleset.packs),
        }));
    const controls = {
      name: this.#actor && nameFor(this.#actor),
      games: games.length > 1 ? games : [],
      kinds,
      isCustom: !kinds.some(({ selected }) => selected),
      ...filters,
      tags: filters ? this.#tags(asker, found) : [],
      search: this.#search,
      token: this.#token,
      completions: completionsOf(catalogOf(asker), this.#token),
      remark,
    };
    const rows = lines
      .slice(0, this.#shown)
      .map(({ label: _, ...option }) => rowOf(asker, option, JSON.stringify(option) === this.#open));
    const kept = keptRows(asker, kinds.find(({ selected }) => selected)?.type, holdsWords, this.#open);
    const children: Part[] = [
      { id: 'filters', template: 'catalog/filters', context: controls },
      { id: 'kept', template: 'catalog/kept', context: { rows: kept, mayChange: game.user.isGM } },
      { id: 'list', template: 'catalog/list', context: { rows, more: lines.length - rows.length } },
    ];
    const footer = { count: lines.length, mayBrew: this.#actor !== undefined || game.user.isGM };
    return { id: 'catalog', template: 'catalog/catalog', context: footer, children };
  }

  async #take(item: string, verb: string, definition?: Homebrew): Promise<void> {
    const actor = this.#actor;
    if (!actor) return;
    if (verb === 'Apply') await applyContent({ targets: [actor], item, definition });
    else if (await addCopy(actor, item, {}, definition))
      notify(
        'info',
        localize('OCF.Catalog.Added', { item: this.#asker.text.content(item), name: nameFor(actor) }),
      );
  }

  static readonly #CLICKS: Clicks<Browser> = {
    tag(browser, { dataset: { tag = '' }, ariaPressed }) {
      const types = browser.#select(browser.#asker).filters?.types ?? [];
      const parts = tag.split('.');
      const others = types.filter((type) => !parts.map(fold).includes(fold(type)));
      browser.#setFilters({ types: ariaPressed === 'true' ? others : [...others, ...parts] });
      return browser.render();
    },
    expand(browser, button) {
      const key = dataAround(button, 'option');
      browser.#open = browser.#open === key ? undefined : key;
      return browser.render();
    },
    more(browser) {
      browser.#shown += PAGE;
      return browser.render();
    },
    take: (browser, button) => browser.#take(dataAround(button, 'item'), button.dataset.verb ?? ''),
    async homebrew(browser) {
      const { kind } = browser.#select(browser.#asker).filters ?? {};
      const type = browser.#kinds.find(({ value }) => value === kind)?.type;
      await askForHomebrew(browser.#actor ?? browser.#asker, {
        type: type === 'template' ? undefined : type,
      });
    },
    copy: (browser, button) =>
      askForHomebrew(browser.#actor ?? browser.#asker, { copy: dataAround(button, 'item') }),
    edit: (browser, button) =>
      askForHomebrew(browser.#actor ?? browser.#asker, { edit: dataAround(button, 'item') }),
    editKept: (browser, button) => askForHomebrew(browser.#asker, { edit: dataAround(button, 'item') }),
    takeKept(browser, button) {
      const kept = keptFor(browser.#asker.ruleset).find(({ item }) => item === dataAround(button, 'item'));
      return kept && browser.#take(kept.item, button.dataset.verb ?? '', kept.definition);
    },
    async forget(browser, button) {
      const { ruleset } = browser.#asker;
      const item = dataAround(button, 'item');
      const title = localize('OCF.Palette.Forget');
      if (await confirm(title, `${button.ariaLabel}?`, title)) await forget(ruleset, item);
    },
  };

  protected listen(content: HTMLElement): void {
    listenForClicks(content, this, Browser.#CLICKS);
    libraryListeners.add(this.#redraw);
    Hooks.on('controlToken', this.#follow);
    content.addEventListener('input', ({ target }) => {
      const { value, checked, dataset } = target as HTMLInputElement;
      const inputs: Record<string, () => unknown> = {
        search: () => {
          this.#search = value;
          this.#shown = PAGE;
        },
        token: () => {
          this.#token = value;
          this.#shown = PAGE;
        },
        kind: () => this.#setFilters({ kind: value, types: [] }),
        qualifies: () => this.#setFilters({ qualifies: checked }),
        notHeld: () => this.#setFilters({ notHeld: checked }),
        game: () => {
          this.#pack = value;
          this.#setFilters({ kind: this.#kinds[0]?.value, types: [] });
        },
      };
      getOwn(inputs, dataset.filter ?? '')?.();
      void this.render();
    });
    content.addEventListener('dragstart', (event) => {
      const item = around(event, '[data-item]')?.dataset.item;
      if (item) event.dataTransfer?.setData('text/plain', contentDragData(item));
    });
  }

  protected override _onClose(): void {
    libraryListeners.delete(this.#redraw);
    Hooks.off('controlToken', this.#follow);
    this.#stopWatching?.();
  }
}

let browser: Browser | undefined;

/** Shows the one catalog. */
export const showCatalog = (options: CatalogOptions) => (browser ??= new Browser()).show(options);
