// The GM's ways to change which add-ons are on for a game.
import type { PackBundle } from '../../../sources/index.ts';
import { localize, notify, Refusal } from '../../core/base/index.ts';
import {
  addOnsOf,
  builtOn,
  campaignOf,
  gameFor,
  gameIds,
  gameOnOffer,
  nameOfPack,
  pinsWith,
  registeredPacks,
  setCampaign,
  shelf,
} from '../../core/registry/index.ts';
import { changeCampaign, charactersBehind, playersOf, revertible } from './upgrading-all.ts';

const nameOf = (id: string) => nameOfPack({ id });

/** A campaign's add-ons with some more, and with the add-ons that those build on. Throws if they do not load. */
function withAddOns(game: string, ids: readonly string[]): string[] {
  const wanted = [...new Set([...campaignOf(game), ...ids])];
  const loaded = pinsWith(game, wanted)?.map(({ id }) => id) ?? [];
  const unfit = ids.find((id) => !loaded.includes(id));
  if (unfit !== undefined) {
    const pins = gameOnOffer(unfit);
    const alone = pins && gameFor(pins);
    throw alone?.ok === false
      ? new Refusal('OCF.Campaign.Broken', { name: nameOf(unfit), reason: alone.reason })
      : new Refusal('OCF.Campaign.DoesNotFit', { name: nameOf(unfit) });
  }
  return [...new Set([...loaded.filter((id) => addOnsOf(game).includes(id)), ...wanted])];
}

/** Turns add-ons on for a game. */
export function turnOn(game: string, ...ids: string[]): Promise<void> {
  const title = localize('OCF.Campaign.OnNamed', { name: ids.map(nameOf).join(', ') });
  return changeCampaign({ game, addOns: withAddOns(game, ids) }, title, localize('OCF.Campaign.On'));
}

/** Turns an add-on off. A character that uses it keeps it. */
export function turnOff(game: string, id: string): Promise<void> {
  const addOns = campaignOf(game).filter((other) => other !== id);
  const others = addOns.filter((other) => builtOn(shelf(), other).includes(id)).map(nameOf);
  if (others.length > 0)
    throw new Refusal('OCF.Campaign.NeededBy', { name: nameOf(id), others: others.join(', ') });
  const title = localize('OCF.Campaign.OffNamed', { name: nameOf(id) });
  return changeCampaign({ game, addOns }, title, localize('OCF.Campaign.Off'));
}

/** Swaps an add-on with the one that loads before it. */
export async function loadEarlier(game: string, id: string): Promise<void> {
  const order = campaignOf(game);
  const at = order.indexOf(id) - 1;
  const other = order[at];
  if (other === undefined) return;
  if (builtOn(shelf(), id).includes(other))
    throw new Refusal('OCF.Campaign.MustFollow', { name: nameOf(id), other: nameOf(other) });
  const title = localize('OCF.Campaign.Earlier', { name: nameOf(id) });
  const addOns = order.toSpliced(at, 2, id, other);
  await changeCampaign({ game, addOns }, title, localize('OCF.Campaign.Reorder'));
}

/**
 * Turns on the add-ons that are new to the world. That would change a game's existing characters, so for a game that
 * has some it asks the GM, or without `mayAsk` leaves the add-ons off.
 */
export async function welcomeAddOns(added: readonly PackBundle[], { mayAsk = false }): Promise<void> {
  const countOf = (id: string, packs: readonly PackBundle[]) =>
    packs.filter(({ release }) => release.manifest.id === id).length;
  // Only an add-on's first version counts as new. Adding another must not turn on what the GM has turned off.
  const fresh = [...new Set(added.map(({ release }) => release.manifest.id))].filter(
    (id) => countOf(id, added) === countOf(id, registeredPacks()),
  );
  for (const game of gameIds()) {
    const ids = fresh.filter((id) => addOnsOf(game).includes(id) && !campaignOf(game).includes(id));
    if (ids.length === 0) continue;
    if (playersOf(game).length === 0) {
      await setCampaign(game, withAddOns(game, ids));
      notify('info', localize('OCF.Campaign.IsOn', { name: ids.map(nameOf).join(', '), game: nameOf(game) }));
    } else if (mayAsk) await turnOn(game, ...ids);
  }
}

function campaignContext(game: string) {
  const on = campaignOf(game);
  const loaded = gameOnOffer(game)?.map(({ id }) => id) ?? [];
  const addOns = [...new Set([...on, ...addOnsOf(game)])].map((id) => ({
    id,
    name: nameOf(id),
    isOn: on.includes(id),
    isLeftOut: on.includes(id) && !loaded.includes(id),
    mayMove: on.indexOf(id) > 0,
  }));
  return addOns.length > 0 ? { game, name: nameOf(game), addOns, hasOrder: on.length > 1 } : [];
}

/** What `packs/campaigns` shows: each game that has add-ons, and what can be done for all characters at once. */
export const campaignsContext = () => ({
  campaigns: gameIds().flatMap(campaignContext),
  behind: charactersBehind().length,
  mayRevert: revertible().length > 0,
});
