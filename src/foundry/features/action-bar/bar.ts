import { isCharacter, logFailure, reporting } from '../../core/base/index.ts';
import { firstStill } from '../../core/pictures/index.ts';
import { packsLoaded } from '../../core/registry/index.ts';
import { knownStateOf } from '../../core/secrecy/index.ts';
import { starsOf } from '../../core/stars/index.ts';
import { watchActor } from '../../core/state/index.ts';
import { around, dataAround, listenForClicks, type Clicks } from '../../core/ui/clicks.ts';
import { isTag } from '../../core/ui/dom.ts';
import { Explainer } from '../../core/ui/explainer.ts';
import { openMenu } from '../../core/ui/menu.ts';
import { drawParts } from '../../core/ui/parts.ts';
import { loadTemplates } from '../../core/ui/templates.ts';
import { obstaclesOf, previewOf, Previews, runForClick } from '../actions/index.ts';
import { firstTab, fitTabs, found, rowsByKey } from './arranging.ts';
import { dragDataOf, explainRow, menuOf, pictureOf, type Shown } from './details.ts';
import { listenForKeys } from './keyboard.ts';
import { keepPlaced } from './placing.ts';
import { tabsOf, type Row, type Tab } from './rows.ts';

const TEMPLATE = 'action-bar/bar';

/**
 * For speed, the first frame draws only this many rows. The rest, and the reasons why actions are
 * unavailable, follow.
 */
const FIRST_ROWS = 16;

/**
 * In pixels: the width of the portrait, the search box and the buttons together, and that of one letter in a
 * tab.
 */
const BESIDE_TABS = 280;
const LETTER = 6.4;

/** The selected token's actions, above the hotbar. There is one bar, which is hidden while no token has it. */
export class ActionBar {
  readonly #root = Object.assign(document.createElement('div'), {
    className: 'ocf ocf-action-bar',
    hidden: true,
  });
  readonly #previews: Previews;
  readonly #explainer: Explainer;
  #token?: Token;
  #actor?: Actor.Stored;
  #shown?: Shown;
  #stopWatching?: () => void;
  #rows = new Map<string, Row>();
  #moreTabs: Tab[] = [];
  #tab?: string;
  #query = '';
  #isFolded = false;
  #width = 736;
  #rowLimit = FIRST_ROWS;

  constructor() {
    const root = document.body.appendChild(this.#root);
    this.#previews = new Previews(root, (key) =>
      this.#about(key, (shown, row) => previewOf(shown.state, row.wanted)),
    );
    this.#explainer = new Explainer(root, (key) => this.#about(key, explainRow));
    listenForClicks(root, this, this.#clicks());
    listenForKeys(root, () => this.#leave());
    keepPlaced(root, (width) => {
      if (this.#isFolded || width === this.#width) return;
      this.#width = width;
      requestAnimationFrame(() => this.#draw());
    });
    root.addEventListener('input', ({ target }) => isTag(target, 'input') && this.#search(target.value));
    root.addEventListener('contextmenu', (event) => {
      const row = around(event, '[data-row]');
      if (!row) return;
      event.preventDefault();
      void reporting(() => this.#openMenu(row.querySelector('button') ?? row));
    });
    root.addEventListener('dragstart', (event) => {
      const data = this.#about(around(event, '[data-row]')?.dataset.row, dragDataOf);
      if (data) event.dataTransfer?.setData('text/plain', data);
    });
    // A clicked button gives up the focus, so that the arrow keys and Space work on the map again.
    root.addEventListener('click', (event) => event.detail > 0 && around(event, '[data-do]')?.blur());
  }

  /** Shows a token's actions, or nothing. */
  show(token: Token | undefined): void {
    const actor = isCharacter(token?.actor) ? token.actor : undefined;
    if (!token && !this.#token) return;
    if (token !== this.#token) {
      this.#tab = undefined;
      this.#query = '';
      this.#rowLimit = FIRST_ROWS;
      this.#explainer.hide();
      this.#root.replaceChildren();
    }
    if (actor !== this.#actor) {
      this.#stopWatching?.();
      this.#stopWatching = actor && watchActor(actor, () => this.#draw());
    }
    this.#token = token;
    this.#actor = actor;
    this.#draw();
  }

  /** Puts the keyboard in the search box, and tells whether there is one. */
  focus(): boolean {
    if (this.#root.hidden) return false;
    this.#isFolded = false;
    this.#draw();
    this.#root.querySelector('input')?.select();
    return true;
  }

  #about<Result>(key: string | undefined, work: (shown: Shown, row: Row) => Result): Result | undefined {
    const row = key === undefined ? undefined : this.#rows.get(key);
    return this.#shown && row && work(this.#shown, row);
  }

  #openMenu(button: HTMLElement): Promise<void> | undefined {
    this.#explainer.hide();
    return this.#about(dataAround(button, 'row'), (shown, row) => openMenu(button, menuOf(shown, row)));
  }

  #clicks(): Clicks<ActionBar> {
    return {
      run: (_bar, button, event) => {
        const running = this.#about(dataAround(button, 'row'), ({ actor }, { wanted }) =>
          runForClick(actor, wanted, event),
        );
        if (this.#query !== '' || isTag(document.activeElement, 'input')) this.#leave();
        return running;
      },
      menu: (_bar, button) => this.#openMenu(button),
      tab: (_bar, { dataset }) => this.#openTab(dataset.tab),
      more: (_bar, button) =>
        openMenu(
          button,
          this.#moreTabs.map(({ id, label, kind }) => ({
            label,
            icon: kind === 'actions' ? 'fa-play' : 'fa-dice-d20',
            run: () => this.#openTab(id),
          })),
        ),
      fold: () => {
        this.#isFolded = !this.#isFolded;
        this.#draw();
      },
    };
  }

  #openTab(id?: string): void {
    this.#tab = id;
    this.#search('');
    this.#root.querySelector('.is-open')?.scrollTo(0, 0);
  }

  #search(query: string): void {
    this.#query = query;
    this.#draw();
  }

  /** Gives the keyboard back to the map. */
  #leave(): void {
    this.#root.querySelector<HTMLElement>(':focus')?.blur();
    this.#search('');
  }

  #context(shown: Shown, tabs: Tab[]) {
    const open = tabs.find(({ id }) => id === this.#tab) ?? firstTab(tabs);
    const { shown: fitting, more } = fitTabs(tabs, open, (this.#width - BESIDE_TABS) / LETTER);
    this.#moreTabs = more;
    const isSearching = this.#query.trim() !== '';
    const stars = starsOf(shown.actor);
    const starred = isSearching ? [] : stars.flatMap((key) => this.#rows.get(key) ?? []);
    const rows = isSearching ? found(this.#rows.values(), this.#query) : (open?.rows ?? []);
    const others = rows.filter((row) => !starred.some(({ key }) => key === row.key));
    const cellOf = (row: Row) => {
      const { key, name, aside } = row;
      return { key, name, aside, img: pictureOf(shown, row), isStarred: stars.includes(key) };
    };
    if (this.#rowLimit < Infinity) this.#drawRestLater();
    return {
      name: this.#token?.document.name,
      img: firstStill([this.#token?.document.texture.src, shown.actor.img]),
      isFolded: this.#isFolded,
      query: this.#query,
      tabs: fitting.map((tab) => ({ id: tab.id, label: tab.label, isOpen: tab === open && !isSearching })),
      hasMore: more.length > 0,
      lists: [
        { id: 'starred', cells: starred.map(cellOf) },
        {
          id: 'open',
          cells: others.slice(0, this.#rowLimit).map(cellOf),
          isNarrow: !isSearching && open?.kind === 'fields',
        },
      ].filter(({ cells }) => cells.length > 0),
      obstacles: isSearching || this.#rowLimit < Infinity ? [] : obstaclesOf(shown.state),
      isFruitless: isSearching && rows.length === 0,
    };
  }

  #drawRestLater(): void {
    const token = this.#token;
    const drawRest = () => {
      if (token !== this.#token || this.#rowLimit === Infinity) return;
      this.#rowLimit = Infinity;
      this.#draw();
    };
    requestAnimationFrame(() => setTimeout(drawRest));
  }

  #draw(): void {
    try {
      const actor = this.#actor;
      const state = actor && knownStateOf(actor);
      const tabs = state?.ok && !state.file.creating ? tabsOf(state) : [];
      this.#shown = actor && state?.ok && tabs.length > 0 ? { actor, state } : undefined;
      this.#rows = rowsByKey(tabs);
      this.#root.hidden = !this.#shown;
      this.#root.classList.toggle('is-folded', this.#isFolded);
      if (this.#shown)
        drawParts(this.#root, { id: 'bar', template: TEMPLATE, context: this.#context(this.#shown, tabs) });
      this.#previews.refresh();
      this.#explainer.refresh();
    } catch (error) {
      this.#root.hidden = true;
      logFailure('The action bar failed', error);
    }
  }
}

/** Makes the bar, once all that it needs to draw without waiting is there. */
export async function createBar(): Promise<ActionBar> {
  await Promise.all([loadTemplates([TEMPLATE]), packsLoaded()]);
  return new ActionBar();
}
