/**
 * The user whose client does automatic work on some actors, such as ending their effects. It is the active GM, or else
 * the connected user with the lowest ID who owns them all. Two clients may briefly disagree, so that work must be
 * harmless to do twice.
 */
export function writerFor(actors: readonly Actor[]): User | undefined {
  const ownsAll = (user: User) => actors.every((actor) => actor.testUserPermission(user, 'OWNER'));
  return (
    game.users.activeGM ??
    game.users.contents
      .filter((user) => user.active && ownsAll(user))
      .sort((a, b) => (a.id < b.id ? -1 : 1))[0]
  );
}

/**
 * The user who answers an actor's questions: a connected player who owns it, preferring the one whose character it is,
 * or else the active GM.
 */
export function answererFor(actor: Actor): User | undefined {
  const players = game.users.contents
    .filter((user) => user.active && !user.isGM && actor.testUserPermission(user, 'OWNER'))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return (
    players.find(({ character }) => character === actor) ?? players[0] ?? game.users.activeGM ?? undefined
  );
}
