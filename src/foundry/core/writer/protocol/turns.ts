import type { OtherClaims } from './other-claims.ts';
import { OwnClaims } from './own-claims.ts';
import { refused, TIMES, type Note, type Outcome, type Surroundings, type Work } from './terms.ts';

/** A request that this tab is to write. */
export interface Job<Batch> extends Work<Batch> {
  /** The request of another user's that it serves. */
  request?: { user: string; id: string };
  end(outcome: Outcome): void;
}

interface Queued<Batch> {
  job: Job<Batch>;
  /** How long it has been first in line for its actors, without getting them. */
  waited: number;
  drafts: number;
}

/** A request is drafted again if its claim ran out meanwhile. After this many tries, it is refused as too slow. */
const MOST_DRAFTS = 4;

/** Writes this tab's requests, one at a time, each while the tab holds all its actors. */
export class Turns<Batch> {
  readonly claims: OwnClaims;
  #queue: Queued<Batch>[] = [];
  /** What is under way. Nothing else starts meanwhile, so no release can overtake a write. */
  #busy?: 'drafting' | 'noting' | { writing: Job<Batch> };
  /** After a note has failed, no note that only clears old claims is sent before this time. */
  #restUntil = -Infinity;
  #closed = false;

  constructor(
    private readonly world: Surroundings<Batch>,
    private readonly others: OtherClaims,
    /** Whether this is the only GM's tab, as far as it knows. */
    private readonly isLoneGM: () => boolean,
  ) {
    this.claims = new OwnClaims(world, others);
  }

  add(job: Job<Batch>): void {
    if (this.#closed) return job.end(refused('Offline'));
    this.#queue.push({ job, waited: 0, drafts: 0 });
    this.step();
  }

  /** Takes a job out, unless it is being written already. */
  withdraw(job: Job<Batch>): void {
    this.#queue = this.#queue.filter((queued) => queued.job !== job);
  }

  /**
   * Waiting time is counted in ticks and not by the clock, so that a request does not time out while this tab is
   * frozen.
   */
  tick(): void {
    this.claims.tick();
    for (const queued of [...this.#firstInLine()]) {
      const { turn } = this.claims;
      const isHeldUp = queued.job.actors.some((actor) => !this.claims.holding(actor));
      if (isHeldUp) queued.waited += TIMES.tick;
      const [holder] = queued.job.actors.flatMap((actor) => (turn ? this.claims.blockers(turn, actor) : []));
      if (holder && queued.waited > TIMES.heldUp) this.#end(queued, refused('HeldUp', { user: holder.user }));
      else if (queued.waited > 2 * TIMES.heldUp) this.#end(queued, refused('SlowConnection'));
    }
    this.step();
  }

  /** Ends every job, as the tab has lost its connection. */
  close(): void {
    this.#closed = true;
    if (typeof this.#busy === 'object') this.#busy.writing.end({ status: 'unknown' });
    this.#refuseAll(refused('Offline'));
  }

  /** Starts whatever can be started. It is harmless to call this at any time. */
  step(): void {
    if (this.#busy || this.#closed) return;
    const { claims } = this;
    this.#giveUpWhatIsDue();
    for (const queued of this.#firstInLine())
      if (queued.job.actors.every((actor) => claims.holding(actor))) return this.#draft(queued);

    const isForFoes = ({ job }: Queued<Batch>) =>
      !job.actors.some((actor) => this.world.hasPlayerOwner(actor));
    if (this.#queue.length === 0) claims.giveUp('turn');
    else if (this.#needsStanding() && this.#queue.every(isForFoes)) return this.#note(claims.note('unowned'));
    else if (this.#needsNewTurn()) return this.#note(claims.note(this.#wantedActors()));
    if (claims.hasLeftovers && this.world.now() >= this.#restUntil) this.#note(claims.note());
  }

  #giveUpWhatIsDue(): void {
    const { claims } = this;
    claims.giveUpLapsed();
    if (!this.isLoneGM()) claims.giveUp('standing');
    const { turn } = claims;
    const hasHadItsTime = turn && this.world.now() - turn.since > (turn.used ? TIMES.turn : TIMES.idleTurn);
    if (hasHadItsTime && claims.keepsOthersWaiting) claims.giveUp('turn');
  }

  /** The jobs that no earlier one shares an actor with. */
  *#firstInLine(): Generator<Queued<Batch>> {
    const taken = new Set<string>();
    for (const queued of this.#queue) {
      if (!queued.job.actors.some((actor) => taken.has(actor))) yield queued;
      for (const actor of queued.job.actors) taken.add(actor);
    }
  }

  #wantedActors(): string[] {
    return [...new Set(this.#queue.flatMap(({ job }) => job.actors))];
  }

  /**
   * Whether a new claim would help: some job's actors are not in this tab's turn, or the claims that blocked them have
   * expired.
   */
  #needsNewTurn(): boolean {
    const { turn } = this.claims;
    if (!turn) return true;
    const waitsForSomeone = (actor: string) =>
      this.claims.blockers(turn, actor).some(({ overAt }) => overAt > this.world.now());
    return [...this.#firstInLine()].some(({ job }) => !job.actors.some(waitsForSomeone));
  }

  /**
   * Whether to make a standing claim. Not while another GM's claim is live, and not for a job that has had to be
   * drafted again, since one that slow would lose a standing claim each time.
   */
  #needsStanding(): boolean {
    if (this.#queue[0]?.drafts !== 0) return false;
    if (this.claims.standing || !this.isLoneGM() || !this.claims.isAlert) return false;
    return !this.others.liveAt(this.world.now()).some(({ user }) => this.world.isGM(user));
  }

  #note(note: Note): void {
    this.#busy = 'noting';
    this.world.write(note, undefined, (outcome) => {
      if (outcome.status !== 'written') {
        this.claims.retry(note);
        this.#restUntil = this.world.now() + TIMES.silence;
        if (note.add) this.#refuseAll(outcome.status === 'refused' ? outcome : refused('SlowConnection'));
      }
      this.#goOn();
    });
  }

  #draft(queued: Queued<Batch>): void {
    const { claims } = this;
    const { job } = queued;
    const held = job.actors.map((actor) => claims.holding(actor));
    if (claims.turn && !claims.turn.used && held.includes(claims.turn))
      Object.assign(claims.turn, { used: true, since: this.world.now() });
    this.#busy = 'drafting';
    job.draft((drafted) => {
      // The tab may have stalled while it worked, and others may have written since.
      claims.giveUpLapsed();
      if (!this.isLoneGM()) claims.giveUp('standing');
      const isStillHeld = job.actors.every((actor, at) => claims.holding(actor) === held[at]);
      if (!this.#queue.includes(queued)) return this.#goOn();
      if (isStillHeld && !('reason' in drafted)) return this.#write(job, drafted.batch, drafted.result);
      if ('reason' in drafted) this.#end(queued, { status: 'refused', reason: drafted.reason });
      else if (++queued.drafts >= MOST_DRAFTS) this.#end(queued, refused('SlowConnection'));
      this.#goOn();
    });
  }

  #write(job: Job<Batch>, batch: Batch | undefined, result: unknown): void {
    this.withdraw(job);
    // The last write releases the turn too, so a tab that stalls right after it holds nobody up.
    if (this.#queue.length === 0) this.claims.giveUp('turn');
    const note = { ...this.claims.note(), done: job.request && { ...job.request, result } };
    this.#busy = { writing: job };
    this.world.write(note, batch, (outcome) => {
      if (this.#closed) return;
      this.#busy = 'noting';
      if (outcome.status !== 'written') this.claims.retry(note);
      if (outcome.status === 'unknown') {
        // That write may still reach the server. Giving up forces a new claim, which comes back only after the write
        // has landed.
        this.claims.giveUp('turn');
        this.claims.giveUp('standing');
      }
      job.end(outcome.status === 'written' ? { status: 'written', result } : outcome);
      this.#goOn();
    });
  }

  #goOn(): void {
    this.#busy = undefined;
    this.step();
  }

  #end({ job }: Queued<Batch>, outcome: Outcome): void {
    this.withdraw(job);
    job.end(outcome);
  }

  #refuseAll(outcome: Outcome): void {
    for (const { job } of this.#queue.splice(0)) job.end(outcome);
  }
}
