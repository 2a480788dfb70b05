import { BoundedMap, remembered } from '../../../../engine/index.ts';
import type { Done, Message, Outcome, Surroundings } from './terms.ts';
import type { Job, Turns } from './turns.ts';

const REMEMBERED_REQUESTS = 5000;

/** Makes other users' requests on a GM's tab, each at most once. */
export class Serving<Batch> {
  /** By user: the requests that this tab has taken, or has seen another tab make. */
  readonly #known = new Map<string, BoundedMap<string, true>>();
  /** By user and ID: how to withdraw each request that is in hand. */
  readonly #inHand = new Map<string, () => void>();

  constructor(
    private readonly world: Surroundings<Batch>,
    private readonly turns: Turns<Batch>,
  ) {}

  onRequest(user: string, { id, kind, payload }: Extract<Message, { type: 'request' }>): void {
    if (this.#wasKnown(user, id)) return;
    const key = `${user} ${id}`;
    let job: Job<Batch> | undefined;
    const end = (outcome: Outcome) => {
      if (!this.#inHand.delete(key) || outcome.status === 'written') return;
      const reason = outcome.status === 'refused' ? outcome.reason : undefined;
      this.world.send({
        type: 'failed',
        tab: this.world.me.tab,
        user,
        id,
        reason,
        partial: outcome.status === 'partial',
      });
    };
    let stopAdmitting: (() => void) | undefined = undefined;
    this.#inHand.set(key, () => (job ? this.turns.withdraw(job) : stopAdmitting?.()));
    stopAdmitting = this.world.admit({ user, kind, payload }, (admitted) => {
      if (!this.#inHand.has(key)) return;
      if ('reason' in admitted) return end({ status: 'refused', reason: admitted.reason });
      job = { ...admitted, request: { user, id }, end };
      this.turns.add(job);
    });
  }

  /** Drops a request that its sender has given up on, unless it is being written already. */
  withdraw(user: string, id: string): void {
    const key = `${user} ${id}`;
    const withdraw = this.#inHand.get(key);
    this.#inHand.delete(key);
    withdraw?.();
  }

  /**
   * A tab has made a request, so this one must not make it again. The news always arrives before this tab can hold the
   * same actors.
   */
  onDone({ user, id }: Done): void {
    this.#wasKnown(user, id);
    this.withdraw(user, id);
  }

  #wasKnown(user: string, id: string): boolean {
    const ids = remembered(this.#known, user, () => new BoundedMap<string, true>(REMEMBERED_REQUESTS));
    const known = ids.has(id);
    ids.set(id, true);
    return known;
  }
}
