import { Asking } from './asking.ts';
import { OtherClaims } from './other-claims.ts';
import { Serving } from './serving.ts';
import {
  refused,
  type Claim,
  type Done,
  type Message,
  type Outcome,
  type Surroundings,
  type TabAddress,
  type Work,
} from './terms.ts';
import { Turns } from './turns.ts';

/** One tab's part in the protocol, from when it has loaded the world until its connection ends. */
export class Tab<Batch> {
  readonly #others: OtherClaims;
  readonly #turns: Turns<Batch>;
  readonly #asking: Asking;
  readonly #serving: Serving<Batch>;
  /** This user's other tabs that have made themselves known, with when each was last heard. */
  readonly siblings = new Map<string, number>();
  #phase: 'loading' | 'open' | 'closed' = 'loading';

  constructor(private readonly world: Surroundings<Batch>) {
    this.#others = new OtherClaims(world);
    this.#turns = new Turns(world, this.#others, () => this.#isLoneGM());
    this.#asking = new Asking(world);
    this.#serving = new Serving(world, this.#turns);
  }

  /** Starts this tab's part. First call `onClaims` for every user, and `onGone` for those who are not connected. */
  open(): void {
    this.#phase = 'open';
    this.callSiblings();
    this.#step();
  }

  /** Makes a request here, for a user who owns all its actors. */
  write(work: Work<Batch>, end: (outcome: Outcome) => void): void {
    this.#turns.add({ ...work, end });
  }

  /** Has a GM's tab make a request. */
  ask(kind: string, payload: unknown, end: (outcome: Outcome) => void): void {
    if (this.#phase === 'closed') end(refused('Offline'));
    else this.#asking.ask(kind, payload, end);
  }

  /** Makes this tab known to its user's others, which answer. */
  callSiblings(): void {
    this.#say('who');
  }

  tick(): void {
    if (this.#phase !== 'open') return;
    this.#asking.tick();
    this.#turns.tick();
  }

  /** Ends this tab's part for good. A tab whose connection comes back starts again, under a new ID. */
  close(): void {
    this.#say('bye');
    this.#phase = 'closed';
    this.#asking.close();
    this.#turns.close();
  }

  /** A user's document has changed, and these are all its claims. */
  onClaims(user: string, claims: ReadonlyMap<string, Claim>): void {
    const isOwn = ({ tab }: Claim) => user === this.world.me.user && tab === this.world.me.tab;
    const added = this.#others.update(user, new Map([...claims].filter(([, claim]) => !isOwn(claim))));
    for (const [id, claim] of claims) if (isOwn(claim)) this.#turns.claims.confirm(id);
    // A tab with a standing claim thinks that it is the only GM's tab. Tell it of this one, so that it gives the claim
    // up.
    if (this.#isGM && added.some(({ actors }) => actors === 'unowned')) this.#say('here');
    this.#step();
  }

  /** A user's document says that a request was made. */
  onDone(writer: string, done: Done): void {
    if (!this.world.isGM(writer)) return;
    this.#serving.onDone(done);
    this.#asking.onDone(done);
  }

  /** A tab has closed, or a user has left with all theirs. */
  onGone(user: string, tab?: string): void {
    if (user === this.world.me.user && tab !== undefined) this.siblings.delete(tab);
    this.#others.endThoseOf(user, tab);
    this.#asking.onGone(user, tab);
    this.#step();
  }

  onMessage(user: string, message: Message): void {
    if (this.#phase !== 'open') return;
    const { me } = this.world;
    switch (message.type) {
      case 'who':
      case 'here':
        return this.#onGreeting({ user, tab: message.tab }, message.type === 'who');
      case 'bye':
        return this.onGone(user, message.tab);
      case 'request':
        return this.#isGM && message.to === me.tab ? this.#serving.onRequest(user, message) : undefined;
      case 'cancel':
        return this.#serving.withdraw(user, message.id);
      case 'failed':
        if (message.user !== me.user) return;
        return this.#asking.onFailed({ user, tab: message.tab }, message);
      default:
        return message satisfies never;
    }
  }

  #onGreeting(from: TabAddress, wantsAnswer: boolean): void {
    const isSibling = from.user === this.world.me.user;
    if (isSibling) this.siblings.set(from.tab, this.world.now());
    if (this.world.isGM(from.user)) this.#asking.onHere(from);
    if (wantsAnswer && (isSibling || this.#isGM)) this.#say('here');
    this.#step();
  }

  get #isGM(): boolean {
    return this.world.isGM(this.world.me.user);
  }

  #isLoneGM(): boolean {
    const isAlone = this.world.connectedGMs().every((user) => user === this.world.me.user);
    return this.#isGM && isAlone && this.siblings.size === 0;
  }

  #say(type: 'who' | 'here' | 'bye'): void {
    if (this.#phase === 'open') this.world.send({ type, tab: this.world.me.tab });
  }

  #step(): void {
    if (this.#phase === 'open') this.#turns.step();
  }
}
