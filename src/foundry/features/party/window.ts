import { Refusal, reporting } from '../../core/base/index.ts';
import { watchActor } from '../../core/state/index.ts';
import { around, dataAround, listenForClicks, type Clicks } from '../../core/ui/clicks.ts';
import { isTag } from '../../core/ui/dom.ts';
import { Panel } from '../../core/ui/panel.ts';
import type { Part } from '../../core/ui/parts.ts';
import { existing } from '../../core/writer/index.ts';
import { dropOn } from '../building/index.ts';
import { openCatalog } from '../catalog/index.ts';
import { readDrag } from '../effects/index.ts';
import { fallenFoes, isOpenForLooting, lootOn, setOpenForLooting } from '../loot/index.ts';
import { runForParty } from './asking.ts';
import { heroes, rowsFor } from './comparison.ts';
import { askForReward } from './rewarding.ts';

/** The hooks after which the list of heroes or of defeated foes may have changed. */
const HOOKS = [
  'createActor',
  'updateActor',
  'deleteActor',
  'updateToken',
  'deleteToken',
  'createActiveEffect',
  'deleteActiveEffect',
  'canvasReady',
] as const;

const actorAround = (element: Element) => existing(dataAround(element, 'actor'));

const CLICKS: Clicks<PartyWindow> = {
  reward: (window) => askForReward(window.chosen()),
  ask: (window) => runForParty(window.chosen()),
  sheet: (_window, button) => actorAround(button).sheet?.render(true),
  give: (_window, button) => openCatalog({ actor: actorAround(button) }),
  openLoot: (_window, button) => setOpenForLooting(actorAround(button), true),
  closeLoot: (_window, button) => setOpenForLooting(actorAround(button), false),
};

/** What is dropped on a hero's column is given, or applied, as on the hero's token. */
async function onDrop(event: DragEvent): Promise<void> {
  const column = around(event, 'table [data-actor]');
  const drag = readDrag(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
  if (!column || !drag) throw new Refusal('OCF.Party.DropOnHero');
  await dropOn(actorAround(column), drag, event.shiftKey);
}

/** The GM's view of the heroes, and of what there is to hand out. */
class PartyWindow extends Panel {
  static override DEFAULT_OPTIONS = {
    id: 'ocf-party',
    window: { title: 'OCF.Party.Title', icon: 'fa-solid fa-people-group' },
    position: { width: 640, left: 120, top: 90 },
  };

  /** By UUID: the ticks that the GM has changed. */
  readonly #ticks = new Map<string, boolean>();
  #watches: (() => void)[] = [];

  /** At first the players' characters are ticked, or everyone if the players have none. */
  #ticked(party: Actor.Stored[]): Actor.Stored[] {
    const hasPlayers = party.some((actor) => actor.hasPlayerOwner);
    return party.filter((actor) => this.#ticks.get(actor.uuid) ?? (actor.hasPlayerOwner || !hasPlayers));
  }

  /** The heroes whom a button is meant for. Throws if there are none. */
  chosen(): Actor.Stored[] {
    const ticked = this.#ticked(heroes());
    if (ticked.length === 0) throw new Refusal('OCF.Party.NobodyTicked');
    return ticked;
  }

  #watch(actors: readonly Actor[]): void {
    for (const stop of this.#watches) stop();
    this.#watches = actors.map((actor) => watchActor(actor, () => void this.render()));
  }

  protected describe(): Part {
    const party = heroes();
    const ticked = this.#ticked(party);
    const foes = fallenFoes();
    this.#watch([...party, ...foes]);
    const context = {
      heroes: party.map((actor) => ({
        uuid: actor.uuid,
        name: actor.name,
        img: actor.img,
        isTicked: ticked.includes(actor),
      })),
      rows: rowsFor(party),
      foes: foes.map((foe) => ({
        uuid: foe.uuid,
        name: foe.token?.name ?? foe.name,
        carries: lootOn(foe)
          .map(({ label }) => label)
          .join(', '),
        isOpen: isOpenForLooting(foe),
      })),
    };
    return { id: 'party', template: 'party/window', context };
  }

  protected listen(content: HTMLElement): void {
    listenForClicks<PartyWindow>(content, this, CLICKS);
    content.addEventListener('change', ({ target }) => {
      if (!isTag(target, 'input')) return;
      this.#ticks.set(dataAround(target, 'actor'), target.checked);
      void this.render();
    });
    content.addEventListener('dragover', (event) => event.preventDefault());
    content.addEventListener('drop', (event) => {
      event.preventDefault();
      void reporting(() => onDrop(event));
    });
  }

  protected override _onClose(): void {
    this.#watch([]);
  }
}

const partyWindow = new PartyWindow();
const redraw = foundry.utils.debounce(() => void partyWindow.render(), 0);
for (const hook of HOOKS) Hooks.on(hook, () => redraw());

/** Shows the one window. */
export const showParty = () => partyWindow.render({ force: true });
