// The token settings that the module looks after, and their values for a hero and a foe.
import { firstBar } from '../bars/index.ts';
import { stateOf } from '../state/index.ts';
import { guessData, isSetUp, type Guess, type TokenSettings } from './guess.ts';
import { sideOf, type Side } from './side-rules.ts';

const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
const { HOVER, NONE, OWNER } = CONST.TOKEN_DISPLAY_MODES;

/** A hero is one actor, wherever its tokens are. Each of a foe's tokens is a character of its own. */
const SIDES: Record<Side, { actorLink: boolean; disposition: number }> = {
  hero: { actorLink: true, disposition: FRIENDLY },
  foe: { actorLink: false, disposition: HOSTILE },
};

/** What Foundry gives a token that nobody has set up. */
const UNTOUCHED: TokenSettings = {
  ...SIDES.foe,
  'sight.enabled': false,
  appendNumber: false,
  displayName: NONE,
  displayBars: NONE,
  'bar1.attribute': null,
};

/** The value at a path of a token's data. */
export const settingIn = (token: object, path: string): unknown => foundry.utils.getProperty(token, path);

const withWhatFollows = ({ actorLink, disposition }: TokenSettings): TokenSettings => ({
  actorLink,
  disposition,
  'sight.enabled': disposition === FRIENDLY,
  appendNumber: !actorLink,
});

/** The settings that make a hero's tokens, or a foe's. */
export const settingsOfSide = (side: Side) => withWhatFollows(SIDES[side]);

/** The side that an actor's tokens are set up for; none for a mix, such as a linked foe. */
export function sideOfTokens({ prototypeToken: { actorLink, disposition } }: Actor): Side | undefined {
  const side = actorLink ? 'hero' : 'foe';
  return SIDES[side].disposition === disposition ? side : undefined;
}

/** A player who creates an actor becomes its owner only as it is saved. */
const isPlayers = (actor: Actor) => !game.user.isGM || actor.hasPlayerOwner;

/** An actor's side, as far as its owners and its data tell. */
export function toldSide(actor: Actor, start?: Parameters<typeof sideOf>[1]): Side | undefined {
  if (isPlayers(actor)) return 'hero';
  const state = stateOf(actor);
  return state.ok ? sideOf(state, start) : undefined;
}

/**
 * Values for the settings at the `open` paths. Sight and numbering are derived from the link and disposition, open or
 * not.
 */
export function settingsFor(actor: Actor, open: readonly string[], side: Side | undefined): TokenSettings {
  const onlyOpen = (settings: TokenSettings) =>
    Object.fromEntries(Object.entries(settings).filter(([path]) => open.includes(path)));
  const { actorLink, disposition } = actor._source.prototypeToken;
  const state = stateOf(actor);
  const bar = state.ok ? firstBar(state.ruleset) : undefined;
  return onlyOpen({
    ...withWhatFollows({ actorLink, disposition, ...(side && onlyOpen(SIDES[side])) }),
    displayName: HOVER,
    displayBars: OWNER,
    'bar1.attribute': bar ?? settingIn(actor._source.prototypeToken, 'bar1.attribute'),
  });
}

/**
 * Which of some new settings are still guesses. A hero that only the GM owns stays a guess, since in many games a foe
 * is built like any character and is marked as a foe afterwards.
 */
export function guessAbout(actor: Actor, settings: TokenSettings, side: Side | undefined): Guess {
  const state = stateOf(actor);
  if (!state.ok) return { guessed: settings, unread: true };
  const isSure = isPlayers(actor) || (side === 'foe' && !state.file.creating);
  const isChosen = Object.keys(SIDES.hero).every((path) => !(path in settings));
  return { guessed: isSure || isChosen ? {} : settings };
}

/**
 * The settings that may be changed in complete token data, as a compendium gives it. They are those still at Foundry's
 * defaults, since nothing else tells which ones somebody chose.
 */
function openInWholeData(token: object): string[] {
  const isUntouched = (path: string) => settingIn(token, path) === UNTOUCHED[path];
  const groups = [
    ['actorLink', 'disposition', 'appendNumber'],
    ['displayName', 'displayBars', 'bar1.attribute'],
    ['sight.enabled'],
    ['appendNumber'],
  ];
  return groups.filter((paths) => paths.every(isUntouched)).flat();
}

/** What sets an actor's tokens up, as an update of its data. What the `given` token data says on purpose is kept. */
export function firstTokenData(actor: Actor, given: object): object {
  if (isSetUp(actor)) return {};
  const absent = Object.keys(UNTOUCHED).filter((path) => settingIn(given, path) === undefined);
  const isWhole = absent.length === 0;
  const open = isWhole ? openInWholeData(given) : absent;
  const side = toldSide(actor);
  // If the side is unknown, a new actor starts as a hero. Its tokens are then linked, so they cannot come to differ
  // from its sheet.
  const settings = settingsFor(actor, open, side ?? (isWhole ? undefined : 'hero'));
  const guess = { ...guessAbout(actor, settings, side), ask: isWhole && !side };
  return { prototypeToken: foundry.utils.expandObject(settings), ...guessData(guess) };
}
