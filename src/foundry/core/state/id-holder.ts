/** An actor, as far as it matters to who keeps a character ID. */
export interface Candidate {
  id: string;
  /** The IDs of the players who own it. */
  players: readonly string[];
}

/**
 * Which of the actors that have one character ID keeps it. Every client must pick the same, and a player must not
 * take another character's place by writing its ID into their own actor. So the GM's comes first, and where no
 * player owns them all, none keeps it.
 */
export function holderAmong<One extends Candidate>(candidates: readonly One[]): One | undefined {
  const sorted = candidates.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const ownsAll = (player: string) => sorted.every(({ players }) => players.includes(player));
  return (
    sorted.find(({ players }) => players.length === 0) ?? sorted.find(({ players }) => players.some(ownsAll))
  );
}
