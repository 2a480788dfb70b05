import { isCharacter, localize, Refusal } from '../../core/base/index.ts';
import {
  gameFor,
  gameIdOf,
  gameOnOffer,
  gamesOnOffer,
  nameOfGame,
  onPacksChanged,
} from '../../core/registry/index.ts';
import { makesFoe } from '../../core/tokens/index.ts';
import { dataAround, listenForClicks, type Clicks } from '../../core/ui/clicks.ts';
import { entered } from '../../core/ui/controls.ts';
import { listenForFiles } from '../../core/ui/file-drops.ts';
import { pickFiles } from '../../core/ui/files.ts';
import { Panel } from '../../core/ui/panel.ts';
import type { Part } from '../../core/ui/parts.ts';
import { holdsWordsOf } from '../../core/ui/search.ts';
import {
  makeRandomHero,
  makesRandomHero,
  newCharacter,
  newFoe,
  placeTokens,
  pointOnMap,
} from '../foes/index.ts';
import { fetchingPart, listenForFetching, openPacks } from '../packs/index.ts';
import { askToExport } from './exporting.ts';
import { importCharacters } from './importing.ts';
import { actorOfFoe, copyPlaceable, placeableIn, worldFoes, type Placeable } from './placeable.ts';

/** How many lines of one game are drawn at first, and added by Show more. */
const PAGE = 30;
const MOST_AT_ONCE = 20;

const pinsAt = (button: HTMLElement) => gameOnOffer(dataAround(button, 'pack')) ?? [];

/** The newest game first, then the world's own foes. */
function sections() {
  const games = gamesOnOffer().flatMap((pins) => {
    const loaded = gameFor(pins);
    if (!loaded.ok) return [];
    const hasRandom = loaded.ruleset.creation.some(makesRandomHero);
    const lacksFoes = !loaded.ruleset.creation.some(makesFoe);
    return {
      pack: gameIdOf(pins),
      name: nameOfGame(pins),
      hasRandom,
      lacksFoes,
      all: placeableIn(pins, loaded),
    };
  });
  return [...games.reverse(), { pack: '', name: localize('OCF.Foes.InWorld'), all: worldFoes() }];
}

function placeableAt(button: HTMLElement): Placeable {
  const key = dataAround(button, 'character');
  const found = sections()
    .flatMap(({ all }) => all)
    .find((one) => one.key === key);
  if (!found) throw new Refusal('OCF.Writer.Gone');
  return found;
}

const CLICKS: Clicks<QuickStart> = {
  async hero(_panel, button) {
    const actor = await placeableAt(button).asHero?.();
    if (actor) await placeTokens(actor);
  },
  foe: (panel, button) => panel.placeFoes(placeableAt(button)),
  copy: (_panel, button) => copyPlaceable(placeableAt(button)),
  stopPlacing: (panel) => panel.stopPlacing(),
  more: (panel) => panel.showMore(),
  async random(_panel, button) {
    const actor = await makeRandomHero(pinsAt(button));
    await placeTokens(actor);
    await actor.sheet?.render(true);
  },
  blank: async (_panel, button) => (await newCharacter(pinsAt(button))).sheet?.render(true),
  blankFoe: async (_panel, button) => (await newFoe(pinsAt(button))).sheet?.render(true),
  import: async () => importCharacters(await pickFiles()),
  export: () => askToExport(game.actors.contents.filter(isCharacter)),
  packs: () => openPacks(),
};

/** The GM's ways to get a character onto the scene. */
class QuickStart extends Panel {
  static override DEFAULT_OPTIONS = {
    id: 'ocf-quick-start',
    window: { title: 'OCF.QuickStart.Title', icon: 'fa-solid fa-user-plus' },
    position: { width: 400, height: 640, left: 24, top: 90 },
  };

  #search = '';
  #shown = PAGE;
  /** The foes that wait for a click on the map. */
  #placing?: { name: string; count: number; cancelling: AbortController };

  /** Places as many of a foe as the count says, where the GM clicks next. Its actor is made only then. */
  async placeFoes(foe: Placeable): Promise<void> {
    const count = Number(entered(this.element, 'count'));
    if (!Number.isInteger(count) || count < 1 || count > MOST_AT_ONCE)
      throw new Refusal('OCF.Foes.BadCount', { most: MOST_AT_ONCE });
    this.stopPlacing();
    const point = canvas.ready ? await this.#point(foe.name, count) : 'middle';
    const actor = point && (await actorOfFoe(foe));
    if (actor) await placeTokens(actor, count, point === 'middle' ? undefined : point);
  }

  async #point(name: string, count: number) {
    const placing = { name, count, cancelling: new AbortController() };
    this.#placing = placing;
    void this.render();
    const point = await pointOnMap(placing.cancelling.signal);
    if (this.#placing === placing) this.#placing = undefined;
    void this.render();
    return point;
  }

  stopPlacing(): void {
    this.#placing?.cancelling.abort();
  }

  showMore(): Promise<unknown> {
    this.#shown += PAGE;
    return this.render();
  }

  protected describe(): Part {
    const holdsWords = holdsWordsOf(this.#search);
    const isSearching = this.#search.trim() !== '';
    const games = sections().flatMap(({ all, ...section }) => {
      const found = all.filter(({ name }) => holdsWords(name));
      if (found.length === 0 && (isSearching || !section.pack)) return [];
      const characters = found.slice(0, this.#shown).map(({ key, name, detail, asHero }) => ({
        key,
        name,
        detail: detail(),
        mayBeHero: Boolean(asHero),
      }));
      return { ...section, characters, more: found.length - characters.length };
    });
    const { name, count } = this.#placing ?? {};
    return {
      id: 'start',
      template: 'transfer/quick-start',
      context: { games, isSearching, search: this.#search, most: MOST_AT_ONCE, placing: { name, count } },
      children: [fetchingPart()],
    };
  }

  protected listen(content: HTMLElement): void {
    listenForClicks<QuickStart>(content, this, CLICKS);
    listenForFiles(content, importCharacters);
    listenForFetching(content);
    content.addEventListener('input', () => {
      this.#search = entered(content, 'search');
      this.#shown = PAGE;
      void this.render();
    });
  }

  protected override _onClose(): void {
    this.stopPlacing();
    this.#search = '';
  }
}

const quickStart = new QuickStart();
const redraw = () => void quickStart.render();
onPacksChanged(redraw);
Hooks.on('createActor', () => setTimeout(redraw));
Hooks.on('deleteActor', redraw);
Hooks.on('updateActor', (_actor, changed) => ('name' in changed || 'prototypeToken' in changed) && redraw());

/** Shows the one window. */
export const showQuickStart = () => quickStart.render({ force: true });
