/**
 * The terms of the writer's protocol, which docs/writer.md explains. Nothing in this folder touches Foundry, a
 * timer or a promise: a tab is told what happens, and acts through its `Surroundings`.
 */

/** One open page of one user. */
export interface TabAddress {
  user: string;
  tab: string;
}

/** A tab's place in the line for writing some actors. It is kept on its user's document. */
export interface Claim {
  tab: string;
  /** Actors' UUIDs. `unowned` is a lone GM's standing claim on every actor that no player owns. */
  actors: string[] | 'unowned';
}

/**
 * The record that another user's request was made. It is written in one batch with the request's changes, so it cannot
 * be lost.
 */
export interface Done {
  user: string;
  id: string;
  result?: unknown;
}

/** A change to what the protocol keeps on this user's document. */
export interface Note {
  add?: { id: string; claim: Claim };
  /** The IDs of the claims to take away. */
  drop: string[];
  done?: Done;
}

/** Why something was not done: a key of the interface text, and the values of its placeholders. */
export interface Reason {
  key: string;
  words?: Record<string, string | number>;
}

/** How a request ended. One that is `refused` changed nothing, and never will. Of a `partial` one, the server wrote only some steps. */
export type Outcome =
  | { status: 'written'; result?: unknown }
  | { status: 'refused'; reason: Reason }
  | { status: 'unknown' | 'partial' };

/** What tabs tell each other. No message names its user: that comes from the server alone. */
export type Message =
  | { type: 'who' | 'here' | 'bye'; tab: string }
  | { type: 'request'; id: string; to: string; kind: string; payload: unknown }
  | { type: 'cancel'; id: string }
  | { type: 'failed'; tab: string; id: string; user: string; reason?: Reason; partial?: boolean };

/** A request that is allowed, and waits for its turn. `Batch` is what the server is sent. */
export interface Work<Batch> {
  /** The UUIDs of the actors that it writes. */
  actors: string[];
  /** Works out the changes from the actors as they are now. It may be called again, if the turn is lost. */
  draft(then: (drafted: { batch?: Batch; result?: unknown } | { reason: Reason }) => void): void;
}

/** All that a tab knows of the world, and all that it can do there. */
export interface Surroundings<Batch> {
  readonly me: TabAddress;
  /** This tab's own clock, in milliseconds. Clocks need not agree. */
  now(): number;
  isGM(user: string): boolean;
  /** The GMs who are connected, first the one whom Foundry calls the active GM. */
  connectedGMs(): string[];
  owns(user: string, actor: string): boolean;
  hasPlayerOwner(actor: string): boolean;
  /** Sends a message to every other tab. */
  send(message: Message): void;
  /** Writes a note, in one request with a batch. The note's effects are told to the tab before `then` is called. */
  write(note: Note, batch: Batch | undefined, then: (outcome: Outcome) => void): void;
  /** Checks another user's request, which may mean asking the GM. Gives a function that withdraws it. */
  admit(
    request: { user: string; kind: string; payload: unknown },
    then: (admitted: Work<Batch> | { reason: Reason }) => void,
  ): () => void;
}

/** The protocol's times, in milliseconds. docs/writer.md says what each rests on. */
export const TIMES = {
  /** How often `tick` is to be called. */
  tick: 500,
  /** How long a tab may start writes under a claim, from when it sent the claim. */
  lease: 10_000,
  /** How long after first seeing a claim the others go on without its release. */
  claimOver: 20_000,
  /** The same for a standing claim. It is shorter, since its holder gives it up as soon as another GM's tab appears. */
  standingOver: 8000,
  /** A longer pause between ticks ends a standing claim, as the tab may have missed a newcomer. */
  stall: 2000,
  /** How long a tab goes on writing while another waits behind it. */
  turn: 250,
  /** How long a tab keeps its place while it is itself still blocked and another waits behind it. */
  idleTurn: 3000,
  /** How long a request waits for a tab that holds its actors. */
  heldUp: 45_000,
  /** How long a request waits for a GM's tab that says nothing. */
  silence: 30_000,
  /** How long a request waits while no GM is connected: one who reloads is back by then. */
  noGM: 5000,
} as const;

/** A refusal by the protocol itself. */
export const refused = (name: string, words?: Reason['words']): Outcome => ({
  status: 'refused',
  reason: { key: `OCF.Writer.${name}`, words },
});

/** Whether two addresses are of one tab. */
export const isSameTab = (one: TabAddress, other: TabAddress) =>
  one.user === other.user && one.tab === other.tab;
