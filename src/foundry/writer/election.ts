/** Who writes some actors: the active GM, else the connected user with the lowest ID who owns them all. */
export function writerFor(actors: readonly Actor[]): User | undefined {
  const ownsAll = (user: User) => actors.every((actor) => actor.testUserPermission(user, 'OWNER'));
  return (
    game.users.activeGM ??
    game.users.contents
      .filter((user) => user.active && ownsAll(user))
      .sort((a, b) => (a.id < b.id ? -1 : 1))[0]
  );
}
