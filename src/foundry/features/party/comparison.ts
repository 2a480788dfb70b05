// The party's table: a column for each hero, and a row for each value that any of their summaries has.
import { worldCharacters } from '../../core/base/index.ts';
import { requireState, stateOf } from '../../core/state/index.ts';
import { sideOfTokens } from '../../core/tokens/index.ts';
import { summaryOf } from '../../core/viewing/index.ts';
import { fullness, isValue, membersOf } from '../summary/index.ts';

/** The players' characters and the GM's own heroes, but for those that are read-only or still being made. */
export function heroes(): Actor.Stored[] {
  return worldCharacters()
    .filter((actor) => actor.hasPlayerOwner || sideOfTokens(actor) === 'hero')
    .filter((actor) => {
      const state = stateOf(actor);
      return state.ok && !state.file.creating;
    });
}

interface Cell {
  label: string;
  text: string;
  fullness?: string;
}

/** What a hero's summary shows, by the key of its row. */
function cellsOf(actor: Actor): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  for (const group of summaryOf(requireState(actor)).groups) {
    const members = membersOf([group]);
    for (const member of members.filter(isValue))
      cells.set(member.summaryKey, {
        label: member.label,
        text: member.text,
        fullness: fullness(member)?.toString(),
      });
    if (group.kind === 'content' && members.length > 0)
      cells.set(group.id, { label: group.label, text: members.map(({ label }) => label).join(', ') });
  }
  return cells;
}

/** The rows for some heroes. A hero who lacks a row's value has an empty cell. */
export function rowsFor(party: readonly Actor[]) {
  const columns = party.map((actor) => ({ uuid: actor.uuid, cells: cellsOf(actor) }));
  const labels = new Map(columns.flatMap(({ cells }) => [...cells].map(([key, { label }]) => [key, label])));
  return [...labels].map(([key, label]) => ({
    key,
    label,
    cells: columns.map(({ uuid, cells }) => ({ uuid, ...cells.get(key) })),
  }));
}
