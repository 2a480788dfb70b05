// Which foes can be looted, and what they carry.
import { getOwn, type Entry } from '../../../engine/index.ts';
import { charactersOf, flagIn, localize, MODULE_ID, notify, Refusal } from '../../core/base/index.ts';
import { pictureFor } from '../../core/pictures/index.ts';
import { isUnknownTo } from '../../core/secrecy/index.ts';
import { stateOf } from '../../core/state/index.ts';
import { relayPolicy } from '../../core/writer/index.ts';
import { LOOT_FLAG } from './flag.ts';

/** The effect that marks a foe as defeated. Each defeat makes a new one. */
const markOn = (foe: Actor) =>
  foe.effects.find(({ statuses }) => statuses.has(CONFIG.specialStatusEffects.DEFEATED))?.id;

/**
 * The flag's text for an opened foe. It names the foe, because unlinked tokens and duplicates get their
 * actor's flags and must stay closed. It names the Defeated effect, so that a foe who gets up and falls again
 * is closed.
 */
const recordFor = (foe: Actor) => JSON.stringify({ format: 2, actor: foe.uuid, mark: markOn(foe) });

const isFallen = (actor: Actor) =>
  !actor.hasPlayerOwner && actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);

/** Whether a user may see and take what a foe carries: the GM has opened it, and it is still defeated and not hidden. */
export const isOpenForLooting = (foe: Actor, user: User = game.user) =>
  flagIn(foe._source, LOOT_FLAG) === recordFor(foe) && isFallen(foe) && !isUnknownTo(foe, user);

/** What can be taken from a foe, in words. */
export function lootOn(foe: Actor): { copy: Entry; label: string; img?: string }[] {
  const state = stateOf(foe);
  if (!state.ok) return [];
  const { file, definitions, text } = state;
  return (file.inventory ?? []).flatMap((copy) => {
    const { id, item, quantity = 1 } = copy;
    if (quantity === 0 || !getOwn(definitions.content, item)) return [];
    const label = quantity === 1 ? text.copy(copy) : `${text.copy(copy)} ×${quantity}`;
    return { copy, label, img: pictureFor(foe, state, { id: item, entry: id }) };
  });
}

/** The defeated foes of the viewed scene that carry something. */
export const fallenFoes = () =>
  charactersOf(canvas.tokens?.placeables ?? []).filter((foe) => isFallen(foe) && lootOn(foe).length > 0);

/** Opens a foe's inventory to the players and tells them so in chat, or closes it. */
export async function setOpenForLooting(foe: Actor, isOpen: boolean): Promise<void> {
  if (isOpen && game.users.players.some((player) => isUnknownTo(foe, player)))
    throw new Refusal('OCF.Loot.Hidden', { name: foe.name });
  const flags = { [MODULE_ID]: { [LOOT_FLAG]: isOpen ? recordFor(foe) : '' } };
  await foe.update({ flags } as Actor.UpdateData);
  if (isOpenForLooting(foe) !== isOpen) throw new Refusal('OCF.Writer.Vetoed');
  if (!isOpen) return;
  if (relayPolicy.get() === 'deny') notify('warn', localize('OCF.Loot.Denied'));
  // The message holds no name, since not every player may know it.
  await ChatMessage.implementation.create({
    content: `<div class="ocf ocf-loot">${foundry.utils.escapeHTML(localize('OCF.Loot.Title'))}</div>`,
    speaker: { alias: game.user.name },
    flags,
  } as ChatMessage.CreateData);
}
