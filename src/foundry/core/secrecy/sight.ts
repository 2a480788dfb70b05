import { localize, tokenOf } from '../base/index.ts';
import { sightFor, type Disclosure, type Sight, type Standing } from './rules.ts';
import { disclosures } from './settings.ts';

function ownershipOf(actor: Actor, user: User): Standing['ownership'] {
  if (user.isGM) return 'gm';
  if (actor.testUserPermission(user, 'OBSERVER')) return 'observer';
  return actor.testUserPermission(user, 'LIMITED') ? 'limited' : 'none';
}

function disclosureFor(disposition: number | null): Disclosure {
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  if (disposition === FRIENDLY) return disclosures.friendly.get();
  return (disposition === NEUTRAL ? disclosures.neutral : disclosures.hostile).get();
}

function standingOf(actor: Actor, token: TokenDocument | undefined, user: User): Standing {
  const { disposition, displayName } = token ?? actor.prototypeToken;
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  // Vision is known only for this client's user, and only in the scene that they view.
  const isInViewedScene = user.id === game.user.id && canvas.ready && token?.parent === canvas.scene;
  // A token on another level may not be drawn at all, and then has no object.
  const unseen = isInViewedScene && !token?.object?.isVisible;
  return {
    ownership: ownershipOf(actor, user),
    concealed: token?.hidden === true || unseen,
    secret: disposition === CONST.TOKEN_DISPOSITIONS.SECRET,
    named: token !== undefined && (displayName === HOVER || displayName === ALWAYS),
    disclosure: disclosureFor(disposition),
  };
}

/**
 * What a user may see of an actor: the only place where that is decided. Give the token where one is
 * meant; an actor without a token in the scene goes by its prototype token, and shows no nameplate.
 */
export function sightOf(actor: Actor, token = tokenOf(actor), user: User = game.user): Sight {
  return sightFor(standingOf(actor, token, user));
}

const tokensOf = (actor: Actor) => (actor.token ? [actor.token] : actor.getActiveTokens(true, true));

/** Whether a user is not even to know that an actor is there: the GM has hidden its tokens. */
export function isUnknownTo(actor: Actor, user: User = game.user): boolean {
  const tokens = tokensOf(actor);
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden) && !sightOf(actor, tokens[0], user).sheet;
}

/**
 * Whether this user's canvas may draw an actor's conditions. It ignores vision, since icons are drawn before a token
 * comes into sight.
 */
export function showsIcons(actor: Actor): boolean {
  const tokens = tokensOf(actor);
  return (tokens.length > 0 ? tokens : [undefined]).every(
    (token) => sightFor({ ...standingOf(actor, token, game.user), concealed: false }).conditions,
  );
}

/** What to call an actor in front of a user: its token's name, which may be a disguise, or "Someone". */
export function nameFor(actor: Actor, token = tokenOf(actor), user: User = game.user): string {
  const sight = sightOf(actor, token, user);
  if (!sight.name) return localize('OCF.Secrecy.Someone');
  return token?.name || (!sight.sheet && actor.prototypeToken.name) || actor.name;
}
