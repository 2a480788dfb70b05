import * as v from 'valibot';
import { computeSheet, sameJson } from '../../../engine/index.ts';
import { actorAt, localize, notify, owns, Refusal } from '../../core/base/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { engineId, requireState, stateOf } from '../../core/state/index.ts';
import { appliableContent } from '../../core/statuses/index.ts';
import {
  defineRequest,
  isWitnessed,
  parcelsOf,
  relayPolicy,
  uuidsShape,
  writerFor,
  type Draft,
  type Parcel,
} from '../../core/writer/index.ts';
import { withoutHomebrew } from '../cards/index.ts';
import { announceEnded, draftExpiry, type Ended } from '../effects/index.ts';
import { isAnyPlayersRight, isNewsOf } from './authority.ts';

/** The characters that a parcel is for, and that can still be changed. */
const recipientsOf = ({ to }: Parcel) =>
  to.flatMap((uuid) => actorAt(uuid) ?? []).filter((actor) => stateOf(actor).ok);

/**
 * Whether an actor would send a parcel without its homebrew too. Players write their own homebrew, so that is
 * not trusted.
 */
function isFromPacks(sender: Actor, { followUp, changes }: Parcel): boolean {
  const state = stateOf(sender);
  if (!state.ok || !state.file.homebrew) return state.ok;
  const { competing, links, appliers } = state.inputs;
  const { offers } = computeSheet(state.ruleset, withoutHomebrew(state.file), competing, links, appliers);
  return offers.some((offer) => offer.id === followUp && sameJson(offer.changes, changes));
}

/** Whether a parcel goes without a GM's click. docs/trust.md has the rules in plain words. */
function goesByItself(sender: Actor, parcel: Parcel): boolean {
  const id = engineId(sender);
  const players = game.users.players.filter((player) => owns(player, sender));
  const recipients = recipientsOf(parcel);
  if (players.every((player) => recipients.every((actor) => owns(player, actor)))) return true;
  if (parcel.changes.every((change) => isNewsOf(change, id))) return true;
  if (isWitnessed(parcel) && isFromPacks(sender, parcel)) return true;
  const isRightOn = (actor: Actor) =>
    parcel.changes.every((change) =>
      isAnyPlayersRight(change, id, appliableContent(requireState(actor).ruleset)),
    );
  return relayPolicy.get() === 'allow' && recipients.every(isRightOn);
}

/** What came of some deliveries, beside their changes. */
interface Aftermath {
  problems: string[];
  ended: Ended[];
}

/** Drafts a parcel's arrival. One recipient whose rules refuse it does not keep it from the others. */
function draftArrival(draft: Draft, sender: Actor, parcel: Parcel, { problems, ended }: Aftermath): void {
  const { id, changes, followUp } = parcel;
  const recipients = recipientsOf(parcel);
  // Expiry runs first. It keeps a spell that ended with its caster's concentration as a lapse, which Undo can
  // bring back. If the parcel removed the spell, it would be lost.
  ended.push(...draftExpiry(draft, recipients));
  const refused = recipients.filter((actor) => {
    try {
      draft.apply(actor, changes, { actor: sender.uuid, casting: id });
      return false;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.message);
      return true;
    }
  });
  const isStillOwed = refused.length > 0 && refused.length === recipients.length;
  if (followUp !== undefined && !isStillOwed) draft.change(sender, [{ type: 'clearFollowUp', id: followUp }]);
}

/**
 * Delivers each parcel whose sender and recipients are all among the request's targets, and takes it out of
 * the sender's outbox.
 */
export const requestDelivery = defineRequest('deliver', {
  payload: v.object({ targets: uuidsShape }),
  parties: (payload) => payload,
  run(_payload, draft, { targets }) {
    const claimed = new Set(targets.map(({ uuid }) => uuid));
    const problems: string[] = [];
    const ended: Ended[] = [];
    for (const sender of targets) {
      for (const parcel of stateOf(sender).ok ? parcelsOf(sender) : []) {
        if (!recipientsOf(parcel).every(({ uuid }) => claimed.has(uuid)) || !goesByItself(sender, parcel))
          continue;
        const { followUps = [] } = draft.file(sender);
        const isOwed = parcel.followUp === undefined || followUps.some(({ id }) => id === parcel.followUp);
        const isTrusted = game.user.isGM && (isWitnessed(parcel) || !sender.hasPlayerOwner);
        const isCut = draft.outbox.deliver(parcel, isTrusted, () => {
          if (isOwed) draftArrival(draft, sender, parcel, { problems, ended });
        });
        if (isCut) problems.push(localize('OCF.Routing.ChainCut', { name: nameFor(sender) }));
      }
    }
    return { problems: [...new Set(problems)], ended };
  },
});

/** Delivers, in one request, those of some actors' parcels that are this client's to deliver. */
export async function deliverFor(senders: readonly Actor[]): Promise<void> {
  const actors = senders.flatMap((sender) =>
    (stateOf(sender).ok ? parcelsOf(sender) : []).flatMap((parcel) => {
      const parties = [sender, ...recipientsOf(parcel)];
      const isMine = isWitnessed(parcel) || writerFor(parties)?.id === game.user.id;
      return isMine && goesByItself(sender, parcel) ? parties : [];
    }),
  );
  const targets = [...new Set(actors.map(({ uuid }) => uuid))];
  if (targets.length === 0) return;
  const { problems, ended } = await requestDelivery({ targets });
  for (const problem of problems) notify('warn', problem);
  announceEnded(ended);
}
