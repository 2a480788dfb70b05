import { actorAt, localize, owns } from '../../core/base/index.ts';
import {
  actionKey,
  combatOf,
  pendingOffers,
  turnOffersOf,
  type PendingOffer,
} from '../../core/offers/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { answererFor } from '../../core/writer/index.ts';
import { recipientsOfOffer } from '../routing/index.ts';

/**
 * The offers that the user has put off with Later, by actor UUID and offer ID, each with `momentFor` at the
 * time. They stay on the sheet.
 */
const putOffAt = new Map<string, string>();

/** A key for "now" that changes when the actor's turn begins or, outside a combat, when game time passes. */
function momentFor(actor: Actor): string {
  const combat = combatOf(actor);
  if (!combat) return String(game.time.worldTime);
  const place = combat.turns.findIndex((combatant) => combatant.actor?.uuid === actor.uuid);
  return `${combat.id} ${combat.round - (place > (combat.turn ?? 0) ? 1 : 0)}`;
}

/** Keeps a standing offer out of the tray until the character's next turn, or until time passes. */
export const putOff = (actor: Actor, id: string) =>
  void putOffAt.set(`${actor.uuid} ${id}`, momentFor(actor));

/**
 * The user whose tray shows an offer: the one who answers for its holder, or for its only recipient. If that
 * user does not own every recipient, or may not know of the offer, it goes to the GM.
 */
function deciderFor(holder: Actor.Stored, { id }: PendingOffer, recipients: Actor[]): User | undefined {
  const [recipient] = recipients;
  const own = answererFor(holder);
  const isForOneOther = recipients.length === 1 && recipient && recipient !== holder;
  const user = isForOneOther && (!own || own.isGM || !owns(own, recipient)) ? answererFor(recipient) : own;
  const mayDecide = user && recipients.every((actor) => owns(user, actor));
  const isKnown = user && (user.isSelf || pendingOffers(holder, user).some((other) => other.id === id));
  return mayDecide && isKnown ? user : (game.users.activeGM ?? undefined);
}

function lineOf(holder: Actor.Stored, { id, label, offer, turn }: PendingOffer, recipients: Actor[]) {
  // An offer for another character names them, since a player's homebrew could give it a misleading label.
  const others = recipients.filter((actor) => actor !== holder).map((actor) => nameFor(actor));
  const isStored = offer?.kind === 'ephemeral';
  return {
    actor: holder.uuid,
    offer: id,
    name: nameFor(holder),
    label: others.length > 0 ? localize('OCF.Offers.For', { label, name: others.join(', ') }) : label,
    turnAction: turn && actionKey(turn),
    mayDismiss: isStored && holder.isOwner,
    mayPutOff: !isStored,
    isLastChance: turn !== undefined && turnOffersOf(holder)?.over === true,
  };
}

/** A player's client computes no foe's sheet, unless that holds an offer for another character. */
const mayConcernUser = (actor: Actor) =>
  actor.isOwner ||
  JSON.stringify((actor._source.system as { followUps?: unknown }).followUps ?? '').includes('character');

/** A fallen foe makes no more saves. What it would roll stays on its sheet. */
function isPastRolling(holder: Actor, { offer, turn }: PendingOffer): boolean {
  const isStandingRoll = turn !== undefined || (offer?.kind === 'derived' && offer.action !== undefined);
  return (
    isStandingRoll && !holder.hasPlayerOwner && holder.statuses.has(CONFIG.specialStatusEffects.DEFEATED)
  );
}

/** The tray's lines for some actors' offers. An actor that has none at all is dropped from the set. */
export function offerLines(actors: Set<Actor>) {
  return [...actors].flatMap((followed) => {
    const holder = actorAt(followed.uuid);
    const pending = holder === followed && mayConcernUser(holder) ? pendingOffers(holder) : [];
    const open = new Set(pending.map(({ id }) => `${followed.uuid} ${id}`));
    const moment = pending.length > 0 ? momentFor(followed) : '';
    for (const [key, at] of putOffAt)
      if (key.startsWith(`${followed.uuid} `) && (at !== moment || !open.has(key))) putOffAt.delete(key);
    if (!holder || pending.length === 0) {
      actors.delete(followed);
      return [];
    }
    return pending.flatMap((one) => {
      const recipients = one.offer ? recipientsOfOffer(holder, one.offer) : [holder];
      const isIdle = one.offer?.kind === 'derived' && one.offer.to === 'applied' && recipients.length === 0;
      if (isIdle || isPastRolling(holder, one) || putOffAt.has(`${holder.uuid} ${one.id}`)) return [];
      return deciderFor(holder, one, recipients)?.isSelf ? lineOf(holder, one, recipients) : [];
    });
  });
}
