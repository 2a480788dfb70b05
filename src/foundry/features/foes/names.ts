import { localize } from '../../core/base/index.ts';

/** A name that none of the user's actors has: the one given, or else that with a number. */
export function freeName(name: string): string {
  const taken = new Set(game.actors.filter(({ isOwner }) => isOwner).map((other) => other.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

/** What to call a copy of a character: "Orc (copy)", and then "Orc (copy) 2". */
export const nameOfCopy = (name: string) => freeName(localize('OCF.Foes.CopyName', { name }));

/** A name as it is, or as a copy's if one of the user's actors has it. */
export const nameApart = (name: string) => (freeName(name) === name ? name : nameOfCopy(name));
