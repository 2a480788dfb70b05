import type { OtherClaims, SeenClaim } from './other-claims.ts';
import { TIMES, type Claim, type Note, type Surroundings } from './terms.ts';

/** One of this tab's claims. */
export interface OwnClaim {
  id: string;
  actors: ReadonlySet<string> | 'unowned';
  sentAt: number;
  /** The claims that the server took before it. Absent until the server has taken this one. */
  ahead?: SeenClaim[];
  /** When the server took it, or when it was first used. */
  since: number;
  used: boolean;
}

/**
 * This tab's claims. It has at most one `turn`, a claim on the actors of its queued requests, and one `standing` claim,
 * a lone GM's on all actors that no player owns. A claim that is given up stops counting here at once, and is removed
 * from the User document with the next note.
 */
export class OwnClaims {
  turn?: OwnClaim;
  standing?: OwnClaim;
  #givenUp: string[] = [];
  #count = 0;
  #lastTick: number;
  /** When the last stall ended. */
  #wokeAt = -Infinity;

  constructor(
    private readonly world: Surroundings<unknown>,
    private readonly others: OtherClaims,
  ) {
    this.#lastTick = world.now();
  }

  /**
   * Whether this tab's ticks are on time. A tab that was frozen may have missed another GM's arrival, so it may hold no
   * standing claim.
   */
  get isAlert(): boolean {
    return this.#wokeAt < this.#lastTick && this.world.now() - this.#lastTick <= TIMES.stall;
  }

  /** Whether a claim that was given up is still on the user's document. */
  get hasLeftovers(): boolean {
    return this.#givenUp.length > 0;
  }

  tick(): void {
    const now = this.world.now();
    if (now - this.#lastTick > TIMES.stall) this.#wokeAt = now;
    this.#lastTick = now;
  }

  giveUp(which: 'turn' | 'standing'): void {
    const claim = this[which];
    if (claim) this.#givenUp.push(claim.id);
    this[which] = undefined;
  }

  /** Gives up the claims that this tab can no longer be sure of. */
  giveUpLapsed(): void {
    if (this.turn && this.world.now() - this.turn.sentAt > TIMES.lease) this.giveUp('turn');
    if (this.standing && (!this.isAlert || this.#wokeAt > this.standing.sentAt)) this.giveUp('standing');
  }

  /**
   * The next note to write. It drops the claims that were given up. With `actors`, it adds a claim that replaces this
   * tab's turn or standing claim.
   */
  note(actors?: Claim['actors']): Note {
    let add: Note['add'];
    if (actors) {
      const which = actors === 'unowned' ? 'standing' : 'turn';
      const now = this.world.now();
      const id = `${this.world.me.tab}-${++this.#count}`;
      this.giveUp(which);
      const claimed = actors === 'unowned' ? actors : new Set(actors);
      this[which] = { id, actors: claimed, sentAt: now, since: now, used: false };
      add = { id, claim: { tab: this.world.me.tab, actors } };
    }
    return { add, drop: [...this.#givenUp.splice(0), ...(add ? this.others.leftBehind() : [])] };
  }

  /** Call this when a note was not written. Its drops go into the next note, and its new claim is given up. */
  retry({ add, drop }: Note): void {
    this.#givenUp.push(...drop);
    if (add) this.giveUp(add.claim.actors === 'unowned' ? 'standing' : 'turn');
  }

  /**
   * Call this when one of this tab's claims comes back from the server. All earlier claims have been seen by then, and
   * become those `ahead` of it. One that had expired before ours was sent is left out, as its last write has arrived
   * too.
   */
  confirm(id: string): void {
    const claim = [this.turn, this.standing].find((it) => it?.id === id);
    if (!claim || claim.ahead) return;
    claim.ahead = this.others.liveAt(claim.sentAt);
    claim.since = this.world.now();
  }

  /** The earlier claims on an actor that must be released before this tab may write it. */
  blockers({ ahead = [] }: OwnClaim, actor: string): SeenClaim[] {
    return ahead.filter((other) => !other.released && this.others.covers(other, actor));
  }

  /** The claim under which this tab may write an actor now, if there is one. */
  holding(actor: string): OwnClaim | undefined {
    return [this.standing, this.turn].find(
      (claim) =>
        claim?.ahead &&
        (claim.actors === 'unowned' ? !this.world.hasPlayerOwner(actor) : claim.actors.has(actor)) &&
        this.blockers(claim, actor).length === 0,
    );
  }

  /** Whether another tab waits behind this one's turn, for an actor that this one could write. */
  get keepsOthersWaiting(): boolean {
    const { turn } = this;
    if (!turn?.ahead || turn.actors === 'unowned') return false;
    const behind = this.others.liveAt(this.world.now()).filter((other) => !turn.ahead?.includes(other));
    const isWanted = (actor: string) => behind.some((other) => this.others.covers(other, actor));
    return behind.length > 0 && [...turn.actors].some((it) => isWanted(it) && this.holding(it) === turn);
  }
}
