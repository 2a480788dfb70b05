import { USER_ROLES } from './constants.ts';

/** The table's users, by the name that `/?user=` takes. */
export const USERS = {
  gm: { _id: 'userGamemaster01', name: 'Gamemaster', role: USER_ROLES.GAMEMASTER, color: '#e8a33d' },
  gm2: { _id: 'userGamemaster02', name: 'Gamemaster 2', role: USER_ROLES.GAMEMASTER, color: '#c77dd9' },
  player1: { _id: 'userPlayer000001', name: 'Player 1', role: USER_ROLES.PLAYER, color: '#4fa3e3' },
  player2: { _id: 'userPlayer000002', name: 'Player 2', role: USER_ROLES.PLAYER, color: '#5fc27e' },
};

/** A name that `/?user=` takes. */
export type UserKey = keyof typeof USERS;

/** Whether a value names one of the table's users. */
export function isUserKey(key: unknown): key is UserKey {
  return typeof key === 'string' && Object.hasOwn(USERS, key);
}
