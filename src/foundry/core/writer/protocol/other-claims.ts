import { TIMES, type Claim, type Surroundings, type TabAddress } from './terms.ts';

/** Another tab's claim. */
export interface SeenClaim extends TabAddress {
  id: string;
  actors: ReadonlySet<string> | 'unowned';
  /** The time, on this tab's clock, after which its holder can no longer be writing under it. */
  overAt: number;
  released: boolean;
}

/** The claims of all other tabs, as this one has seen them come and go. */
export class OtherClaims {
  /** By user, then by the claim's ID. */
  readonly #byUser = new Map<string, Map<string, SeenClaim>>();

  constructor(private readonly world: Surroundings<unknown>) {}

  /** Takes in all the claims that one user has now, and gives those that are new. */
  update(user: string, claims: ReadonlyMap<string, Claim>): SeenClaim[] {
    const known = this.#byUser.get(user) ?? new Map<string, SeenClaim>();
    this.#byUser.set(user, known);
    for (const seen of known.values()) {
      seen.released = !claims.has(seen.id);
      if (seen.released) known.delete(seen.id);
    }
    const added: SeenClaim[] = [];
    for (const [id, { tab, actors }] of claims) {
      const isStanding = actors === 'unowned';
      if (known.has(id) || (isStanding && !this.world.isGM(user))) continue;
      const overAt = this.world.now() + (isStanding ? TIMES.standingOver : TIMES.claimOver);
      const seen = { id, user, tab, actors: isStanding ? actors : new Set(actors), overAt, released: false };
      known.set(id, seen);
      added.push(seen);
    }
    return added;
  }

  /** Ends the claims of a tab that has closed, or of all the tabs of a user who has left. */
  endThoseOf(user: string, tab?: string): void {
    for (const seen of this.#byUser.get(user)?.values() ?? [])
      if (tab === undefined || seen.tab === tab) seen.overAt = Math.min(seen.overAt, this.world.now());
  }

  /** The claims that were not over at some time. */
  liveAt(time: number): SeenClaim[] {
    return [...this.#byUser.values()].flatMap((known) =>
      [...known.values()].filter((it) => it.overAt > time),
    );
  }

  /** The IDs of expired claims that this user's other tabs left on the User document. No other user can remove them. */
  leftBehind(): string[] {
    const own = [...(this.#byUser.get(this.world.me.user)?.values() ?? [])];
    return own.filter(({ overAt }) => overAt <= this.world.now()).map(({ id }) => id);
  }

  /** Whether a claim covers an actor. A claim on an actor that its user does not own is ignored. */
  covers({ user, actors }: SeenClaim, actor: string): boolean {
    if (actors === 'unowned') return !this.world.hasPlayerOwner(actor);
    return actors.has(actor) && this.world.owns(user, actor);
  }
}
