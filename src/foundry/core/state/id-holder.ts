/** An actor, as far as it matters to who keeps a character ID. */
export interface Candidate {
  id: string;
  /** The IDs of the players who own it. */
  players: readonly string[];
}

/**
 * Which of several actors with the same character ID keeps it. Every client must pick the same, and a player must not
 * be able to take over a character by writing its ID into their own actor. So an actor that no player owns wins.
 * Otherwise the first wins if one player owns them all, and else none does.
 */
export function holderAmong<One extends Candidate>(candidates: readonly One[]): One | undefined {
  const sorted = candidates.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const ownsAll = (player: string) => sorted.every(({ players }) => players.includes(player));
  return (
    sorted.find(({ players }) => players.length === 0) ?? sorted.find(({ players }) => players.some(ownsAll))
  );
}
