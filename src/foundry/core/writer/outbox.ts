import type { ApplyResult, Change, Character } from '../../../engine/index.ts';
import { actorOfCharacter } from '../state/index.ts';
import { Audience } from './audience.ts';
import { budgetAfter, FULL_BUDGET, parcelsText, type Parcel } from './parcels.ts';
import { parcelsOf, witness } from './sent.ts';

/**
 * What one request sends to other characters. It is stored on the sender, in the batch that caused it, so it cannot
 * be lost. Another request delivers it: this one has claimed only its own actors, and its user may own no others.
 */
export class Outbox {
  readonly audience = new Audience();
  #sent: Parcel[] = [];
  readonly #arrived = new Set<string>();

  /** `isTrusted` is whether a GM asked for the request. */
  constructor(private isTrusted: boolean) {}

  /** Sends a batch of changes from an actor to some others. */
  send(from: Actor, to: readonly Actor[], changes: readonly Change[], followUp?: string): void {
    const parcel = {
      id: foundry.utils.randomID(),
      actor: from.uuid,
      to: to.map(({ uuid }) => uuid),
      changes: [...changes],
      followUp,
      budget: FULL_BUDGET,
    };
    this.#sent.push(parcel);
    if (this.isTrusted) witness(parcel);
  }

  /**
   * Sends the parcels that an applied batch causes: its follow-ups' changes for other characters, and a notice to those
   * who watch the changed fields.
   */
  follow(actor: Actor, { followUps, observe }: Extract<ApplyResult, { ok: true }>): void {
    for (const { id, to, character = '', changes } of followUps) {
      const other = to === 'character' ? actorOfCharacter(character) : undefined;
      if (changes && to === 'applied') this.send(actor, this.audience.holdersOf(actor), changes, id);
      if (changes && other) this.send(actor, [other], changes, id);
    }
    if (!observe) return;
    const fields = [...new Set(observe.adjustments.map(({ field }) => field))];
    const appliers = (observe.applied ?? []).map(({ appliedBy }) => appliedBy);
    const observers = this.audience.observersOf(actor, fields, appliers);
    if (observers.length > 0) this.send(actor, observers, [observe]);
  }

  /**
   * Runs the delivery of a parcel. Any parcels that this causes get a part of its budget. Returns true if the budget is
   * used up and they were dropped.
   */
  deliver(parcel: Parcel, isTrusted: boolean, delivery: () => void): boolean {
    const earlier = this.#sent;
    const wasTrusted = this.isTrusted;
    this.#sent = [];
    this.isTrusted = isTrusted;
    delivery();
    const budget = budgetAfter(parcel.budget, this.#sent.length);
    const isCut = budget <= 0 && this.#sent.length > 0;
    if (!isCut) earlier.push(...this.#sent.map((caused) => ({ ...caused, budget })));
    this.#sent = earlier;
    this.isTrusted = wasTrusted;
    this.#arrived.add(parcel.id);
    return isCut;
  }

  /**
   * The new text of an actor's outbox flag, or `undefined` if it is unchanged. A parcel is dropped once it has arrived,
   * or once its follow-up is gone, as when the user dismisses that.
   */
  textFor(actor: Actor, { followUps = [] }: Character): string | undefined {
    const before = parcelsOf(actor);
    const after = [...before, ...this.#sent.filter((parcel) => parcel.actor === actor.uuid)].filter(
      ({ id, followUp }) =>
        !this.#arrived.has(id) &&
        (followUp === undefined || followUps.some((stored) => stored.id === followUp)),
    );
    const text = parcelsText(after);
    return text === parcelsText(before) ? undefined : text;
  }
}
