// A campaign is a game with the add-ons that the GM has turned on.
import type { Pin } from '../../../engine/index.ts';
import { addOnsFor, gameAmong, isAddOn } from './add-ons.ts';
import { bestPins } from './best-pins.ts';
import { campaigns } from './campaign-setting.ts';
import { loadOrder, type Need } from './load-order.ts';
import { registeredPacks, shelf } from './registry.ts';
import { gameFor } from './rulesets.ts';

const releases = () => registeredPacks().map(({ release }) => release);
const manifests = () => releases().map(({ manifest }) => manifest);

/** The ID of the game that some pins play, whatever add-ons are among them. */
export const gameIdOf = (pins: readonly Pin[]) => gameAmong(shelf(), pins)?.id;

/** The IDs of the packs that are no add-ons. */
export const gameIds = () => [...shelf().keys()].filter((id) => !isAddOn(shelf(), id));

/** The IDs of the add-ons that the world has for a game, on or off. */
export const addOnsOf = (game: string) => addOnsFor(shelf(), game);

/** The IDs of the add-ons that are on for a game, in load order. */
export function campaignOf(game: string | undefined): string[] {
  const [, addOns = []] = campaigns.get().find(([id]) => id === game) ?? [];
  return addOns.filter((id) => shelf().has(id));
}

/** Sets which add-ons are on for a game. It changes no character. */
export const setCampaign = (game: string, addOns: string[]) =>
  campaigns.set([...campaigns.get().filter(([id]) => id !== game), [game, addOns]]);

/** The newest versions of some packs and add-ons that fit together and pass `loads`. None is older than in `own`. */
export function newestPins(
  own: readonly Pin[],
  addOns: readonly string[],
  loads?: (pins: Pin[]) => boolean,
): Pin[] | undefined {
  const needs = own.map(({ id, version }): Need => [id, `>=${version}`]);
  return bestPins(releases(), needs, addOns, loads);
}

/** What a new character of a game would pin with some add-ons. One that does not load is left out. */
export const pinsWith = (game: string, addOns: readonly string[]) =>
  bestPins(releases(), [[game, '*']], addOns, (pins) => pins.at(-1)?.id === game || gameFor(pins).ok);

/** The pins for a new character of a game. For an add-on's ID, they are the add-on and all that it depends on. */
export function gameOnOffer(pack: string | undefined): Pin[] | undefined {
  if (pack === undefined) return undefined;
  return isAddOn(shelf(), pack) ? loadOrder(manifests(), pack) : pinsWith(pack, campaignOf(pack));
}

/** What a new character can play: each game's campaign, as pins in load order. */
export const gamesOnOffer = (): Pin[][] =>
  gameIds()
    .map(gameOnOffer)
    .filter((pins) => pins !== undefined);

/** The games on offer that load. It loads them all, so it is for the moment that someone must pick one. */
export const playableGames = (): Pin[][] => gamesOnOffer().filter((pins) => gameFor(pins).ok);

/**
 * The load order for one version of a pack: its dependencies, then itself. Undefined if one is missing. `without` is a
 * pin to treat as missing.
 */
export function loadOrderOf({ id, version }: Pin, without?: Pin): Pin[] | undefined {
  const others = manifests().filter((one) => one.id !== without?.id || one.version !== without.version);
  return loadOrder(others, id, version);
}
