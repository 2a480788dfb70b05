import * as v from 'valibot';
import { actorAt, Refusal } from '../base/index.ts';
import type { Draft } from './draft.ts';

const MAX_TARGETS = 2000;

/** An actor in a payload. */
export const uuidShape = v.pipe(v.string(), v.maxLength(256));

/** The actors that a payload writes. */
export const uuidsShape = v.pipe(
  v.array(uuidShape),
  v.maxLength(MAX_TARGETS, `must be at most ${MAX_TARGETS} actors`),
);

/** The actors and the user of a request, as the writer has found them. */
export interface Parties {
  sender: User;
  source?: Actor.Stored;
  /** Each one once. */
  targets: Actor.Stored[];
}

/** One kind of thing that the writer can be asked to do. */
export interface RequestKind<Payload, Result> {
  /** Anyone can send anything, so the writer checks this shape first. */
  payload: v.GenericSchema<unknown, Payload>;
  /** The UUIDs of the actors that it writes, and of the one who acts, whom the sender must own. */
  parties(payload: Payload): { targets: string[]; source?: string };
  /**
   * Present if the request may change actors that the sender does not own, subject to the GM's setting. It returns the
   * question to ask the GM, or throws a `Refusal`. Here `targets` are only the unowned actors.
   */
  reach?(payload: Payload, parties: Parties): string | Promise<string>;
  /** Whether the GM must be asked before unowned actors are changed, even if the setting allows it. */
  waitsForGM?(payload: Payload, parties: Parties): boolean | Promise<boolean>;
  /** Whether a GM's tab should make it, if one is there, though the sender owns all its actors. */
  prefersGM?(payload: Payload, parties: Parties): boolean;
  /** Wraps the sending, on the sender's client, for example to call hooks before and after. It must call `send`. */
  around?(payload: Payload, parties: Parties, send: (payload?: Payload) => Promise<Result>): Promise<Result>;
  /** Drafts the changes, once no other tab can write its targets. It may run twice. The result must be JSON. */
  run(payload: Payload, draft: Draft, parties: Parties): Result | Promise<Result>;
}

/** A kind of request, with the name that it travels under. */
export interface NamedKind {
  kindName: string;
  kind: RequestKind<unknown, unknown>;
}

let loadKinds: () => Promise<readonly NamedKind[]>;
/** All requests wait on this one promise, so they go on in the order in which they came. */
let kinds: Promise<readonly NamedKind[]> | undefined;

/** Tells the writer where to find every kind of request. They are loaded when another user first asks for one. */
export function serveKinds(load: typeof loadKinds): void {
  loadKinds = load;
}

/** The kind of request that has a name. */
export async function kindNamed(name: string): Promise<NamedKind> {
  kinds ??= loadKinds();
  const found = (await kinds).find(({ kindName }) => kindName === name);
  if (!found) throw new Refusal('OCF.Writer.UnknownKind', { kind: name });
  return found;
}

/** The character with a UUID. Throws if there is none. */
export function existing(uuid: string): Actor.Stored {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal('OCF.Writer.Gone');
  return actor;
}

/** Checks a request's payload, and finds its actors. */
export function openRequest({ kindName, kind }: NamedKind, given: unknown, sender: User) {
  const parsed = v.safeParse(kind.payload, given, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new Refusal('OCF.Writer.Malformed', {
      problem: `${v.getDotPath(issue) ?? kindName}: ${issue.message}`,
    });
  }
  const { source, targets } = kind.parties(parsed.output);
  const parties: Parties = {
    sender,
    source: source === undefined ? undefined : existing(source),
    targets: [...new Set(targets.map(existing))],
  };
  return { kindName, given, kind, payload: parsed.output, parties };
}

/** A request that is well-formed. Whether it is allowed is still to be seen. */
export type OpenRequest = ReturnType<typeof openRequest>;
