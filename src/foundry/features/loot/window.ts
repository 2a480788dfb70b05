import { actorAt, localize, Refusal, worldCharacters } from '../../core/base/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { stateOf, watchActor } from '../../core/state/index.ts';
import { sideOfTokens } from '../../core/tokens/index.ts';
import { dataAround, listenForClicks } from '../../core/ui/clicks.ts';
import { entered } from '../../core/ui/controls.ts';
import { Panel } from '../../core/ui/panel.ts';
import type { Part } from '../../core/ui/parts.ts';
import { existing } from '../../core/writer/index.ts';
import { actingCharacter } from '../effects/index.ts';
import { isOpenForLooting, lootOn } from './opening.ts';
import { requestLoot } from './taking.ts';

/** The user's characters; for a GM, the heroes. */
const takers = () =>
  worldCharacters().filter(
    (actor) => actor.isOwner && (actor.hasPlayerOwner || sideOfTokens(actor) === 'hero') && stateOf(actor).ok,
  );

/** Says in chat who took what, to the users who know the taker's name. */
async function announceTaking(taker: Actor, item: string): Promise<void> {
  const name = nameFor(taker);
  const told = game.users.filter((user) => user.isGM || nameFor(taker, undefined, user) === name);
  await ChatMessage.implementation.create({
    content: foundry.utils.escapeHTML(localize('OCF.Loot.Took', { name, item })),
    speaker: { alias: game.user.name },
    whisper: told.length < game.users.size ? told.map(({ id }) => id) : [],
  });
}

/** What one defeated foe carries, with a button to take each thing. */
class LootWindow extends Panel {
  static override DEFAULT_OPTIONS = {
    id: 'ocf-loot',
    window: { title: 'OCF.Loot.Title', icon: 'fa-solid fa-sack-dollar' },
    position: { width: 360 },
  };

  #foe = '';
  #taker?: string;
  #stopWatching?: () => void;

  show(foe: Actor): Promise<unknown> {
    this.#foe = foe.uuid;
    this.#taker = actingCharacter()?.uuid;
    return this.render({ force: true });
  }

  protected describe(): Part {
    const foe = actorAt(this.#foe);
    this.#stopWatching?.();
    this.#stopWatching = foe && watchActor(foe, () => void this.render());
    const own = takers().map(({ uuid, name }) => ({ uuid, name, selected: uuid === this.#taker }));
    const context =
      foe && isOpenForLooting(foe)
        ? {
            name: nameFor(foe),
            takers: own,
            hasChoice: own.length > 1,
            items: lootOn(foe).map(({ copy, label, img }) => ({ entry: copy.id, label, img })),
          }
        : { isClosed: true };
    return { id: 'loot', template: 'loot/window', context };
  }

  async #take(button: HTMLElement): Promise<void> {
    const uuid = entered(this.element, 'taker');
    if (!uuid) throw new Refusal('OCF.Loot.NoTaker');
    const item = dataAround(button, 'label');
    await requestLoot({ foe: this.#foe, entry: dataAround(button, 'entry'), taker: uuid });
    await announceTaking(existing(uuid), item);
  }

  protected listen(content: HTMLElement): void {
    listenForClicks(content, undefined, { take: (_none, button) => this.#take(button) });
    content.addEventListener('change', () => (this.#taker = entered(content, 'taker')));
  }

  protected override _onClose(): void {
    this.#stopWatching?.();
  }
}

const lootWindow = new LootWindow();
// `watchActor` does not fire when a foe is opened, closed or hidden, as none of that is in its character's
// state.
for (const hook of ['updateActor', 'updateToken', 'deleteToken', 'deleteActiveEffect'] as const)
  Hooks.on(hook, () => void lootWindow.render());

/** Shows what a foe carries, if the GM has opened it. */
export async function showLoot(uuid: string): Promise<void> {
  const foe = actorAt(uuid);
  if (!foe || !isOpenForLooting(foe)) throw new Refusal('OCF.Loot.Closed');
  await lootWindow.show(foe);
}
