import {
  isSameTab,
  refused,
  TIMES,
  type Done,
  type Message,
  type Outcome,
  type Surroundings,
  type TabAddress,
} from './terms.ts';

interface Asked {
  kind: string;
  payload: unknown;
  end(outcome: Outcome): void;
  /** The GM's tab that was asked to make it. Another is asked only once that tab is gone. */
  server?: TabAddress;
  /** For how many milliseconds that tab has been silent, or no tab has been found. */
  silent: number;
}

/** How long a tab that has answered is taken to be listening still. */
const FRESH_MS = 2500;
/** How often the GM's tabs are called while a request waits. */
const SEEK_MS = 1400;
/** How long the active GM has to answer before another GM's tab will do. */
const PREFERENCE_MS = 1000;

/** Has a GM's tab make the requests that this user may not make alone. */
export class Asking {
  readonly #asked = new Map<string, Asked>();
  #count = 0;
  #soughtAt = -Infinity;
  /** The tab that was asked last. Keeping to it keeps this user's requests in order. */
  #latest?: TabAddress & { heardAt: number };

  constructor(private readonly world: Surroundings<unknown>) {}

  ask(kind: string, payload: unknown, end: (outcome: Outcome) => void): void {
    const id = `${this.world.me.tab}-${++this.#count}`;
    const asked = { kind, payload, end, silent: 0 };
    const isSeeking = [...this.#asked.values()].some(({ server }) => !server);
    this.#asked.set(id, asked);
    if (isSeeking) return;
    if (this.#latest && this.world.now() - this.#latest.heardAt < FRESH_MS)
      this.#send(id, asked, this.#latest);
    else this.#seek();
  }

  /**
   * Waiting time is counted in ticks and not by the clock, so that a request does not time out while this tab is
   * frozen.
   */
  tick(): void {
    const patience = this.world.connectedGMs().length > 0 ? TIMES.silence : TIMES.noGM;
    for (const [id, asked] of this.#asked) {
      asked.silent += TIMES.tick;
      if (asked.silent > patience) this.#giveUp(id, asked, refused('NotTaken'));
    }
    const isQuiet = [...this.#asked.values()].some(({ silent }) => silent >= PREFERENCE_MS);
    if (isQuiet && this.world.now() - this.#soughtAt >= SEEK_MS) this.#seek();
  }

  /** A GM's tab is listening. */
  onHere(tab: TabAddress): void {
    if (this.#latest && isSameTab(this.#latest, tab)) this.#latest.heardAt = this.world.now();
    let takesThem = tab.user === this.world.connectedGMs()[0];
    for (const [id, asked] of this.#asked) {
      takesThem ||= !asked.server && asked.silent >= PREFERENCE_MS;
      if (asked.server && isSameTab(asked.server, tab)) asked.silent = 0;
      if (asked.server || !takesThem) continue;
      this.#latest = { ...tab, heardAt: this.world.now() };
      this.#send(id, asked, tab);
    }
  }

  /**
   * A tab has closed, or all of a user's have. Whatever they wrote has arrived by now, so requests still open are sent
   * to another.
   */
  onGone(user: string, tab?: string): void {
    const isGone = (server?: TabAddress) =>
      server?.user === user && (tab === undefined || server.tab === tab);
    if (isGone(this.#latest)) this.#latest = undefined;
    const orphans = [...this.#asked.values()].filter(({ server }) => isGone(server));
    for (const asked of orphans) Object.assign(asked, { server: undefined, silent: 0 });
    if (orphans.length > 0) this.#seek();
  }

  onDone({ user, id, result }: Done): void {
    if (user === this.world.me.user) this.#end(id, { status: 'written', result });
  }

  /**
   * The GM's tab reports that a request was not fully written. With neither `reason` nor `partial`, the outcome is
   * unknown.
   */
  onFailed(sender: TabAddress, { id, reason, partial }: Extract<Message, { type: 'failed' }>): void {
    const server = this.#asked.get(id)?.server;
    if (!server || !isSameTab(server, sender)) return;
    this.#end(id, reason ? { status: 'refused', reason } : { status: partial ? 'partial' : 'unknown' });
  }

  /** Ends every request, as the tab has lost its connection. */
  close(): void {
    for (const [id, { server }] of this.#asked)
      this.#end(id, server ? { status: 'unknown' } : refused('Offline'));
  }

  #seek(): void {
    this.#soughtAt = this.world.now();
    this.world.send({ type: 'who', tab: this.world.me.tab });
  }

  #send(id: string, asked: Asked, { user, tab }: TabAddress): void {
    Object.assign(asked, { server: { user, tab }, silent: 0 });
    this.world.send({ type: 'request', id, to: tab, kind: asked.kind, payload: asked.payload });
  }

  /**
   * Ends a request that timed out. If a GM's tab has it, the outcome is unknown: that tab may be writing it right now.
   */
  #giveUp(id: string, { server }: Asked, untaken: Outcome): void {
    if (server) this.world.send({ type: 'cancel', id });
    this.#end(id, server ? { status: 'unknown' } : untaken);
  }

  #end(id: string, outcome: Outcome): void {
    const asked = this.#asked.get(id);
    this.#asked.delete(id);
    asked?.end(outcome);
  }
}
