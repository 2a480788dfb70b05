// What an applied entry is once some of its contributions have ended. How applications merge is the engine's
// business, so it is asked: the contributions are applied again, with and without those that end.
import {
  applyChanges,
  getOwn,
  sameJson,
  type AppliedEntry,
  type ApplyOptions,
  type Character,
  type Literal,
  type Ruleset,
  type State,
} from '../../../engine/index.ts';
import type { Contribution } from '../mapping/index.ts';

/** A character, with what the engine needs to change it. `definitions` is `ruleset` with its homebrew. */
export interface Holder {
  ruleset: Ruleset;
  definitions: Ruleset;
  file: Character;
  options: ApplyOptions;
}

/** The state that some contributions add up to; nothing if the rules refuse them, as they may after an upgrade. */
function merged(
  { ruleset, file, options }: Holder,
  { source, aura, appliedBy }: AppliedEntry,
  contributions: readonly Contribution[],
): State | undefined {
  const without = { ...file, applied: file.applied?.filter((other) => other.source !== source) ?? [] };
  const changes = contributions.map(
    ({ state = {} }) =>
      ({
        type: 'applyEffect',
        source,
        state,
        ...(aura && { aura }),
        ...(appliedBy && { appliedBy }),
      }) as const,
  );
  const result = applyChanges(ruleset, without, changes, options);
  return result.ok ? (result.character.applied?.find((it) => it.source === source)?.state ?? {}) : undefined;
}

/**
 * A number in an entry's state once a contribution ends, if it was edited after it was applied. `all` is what all the
 * contributions add up to, and `rest` what the remaining ones do. Say that exhaustion 3 and 1 were applied, and the 1
 * ends. If the 4 had been raised to 6, 5 is left. If a rest had lowered it to 3 or 2, it stays, as the rest wore off
 * the 1 first.
 */
function shifted(now: number, all: number, rest: number): number {
  const isBeyond = (value: number, mark: number) => (all > rest ? value > mark : value < mark);
  if (isBeyond(now, all)) return rest + (now - all);
  return isBeyond(now, rest) ? rest : now;
}

function stateLeft({ definitions }: Holder, entry: AppliedEntry, all: State, rest: State): State {
  const item = getOwn(definitions.content, entry.source);
  const declarations = { ...(item && getOwn(definitions.contentTypes, item.type)?.state), ...item?.state };
  const valueIn = (state: State | undefined, key: string) =>
    getOwn(state, key) ?? getOwn(declarations, key)?.default;

  function valueLeft(key: string): Literal | undefined {
    const now = valueIn(entry.state, key);
    const withAll = valueIn(all, key);
    const withRest = valueIn(rest, key);
    if (sameJson(withAll, withRest)) return getOwn(entry.state, key);
    if (sameJson(now, withAll)) return getOwn(rest, key);
    const areNumbers = typeof now === 'number' && typeof withAll === 'number' && typeof withRest === 'number';
    return areNumbers ? shifted(now, withAll, withRest) : getOwn(entry.state, key);
  }

  return Object.fromEntries(
    Object.keys({ ...entry.state, ...rest }).flatMap((key) => {
      const value = valueLeft(key);
      return value === undefined ? [] : [[key, value]];
    }),
  );
}

/** An entry as it is when only `kept` remain of its contributions. Its applier is the latest that is left. */
export function entryLeft(
  holder: Holder,
  entry: AppliedEntry,
  contributions: readonly Contribution[],
  kept: readonly Contribution[],
): AppliedEntry {
  const all = merged(holder, entry, contributions);
  const rest = merged(holder, entry, kept);
  const state = all && rest ? stateLeft(holder, entry, all, rest) : (entry.state ?? {});
  const appliedBy = kept.findLast((contribution) => contribution.appliedBy)?.appliedBy;
  const left = { ...entry };
  if (Object.keys(state).length > 0) left.state = state;
  else delete left.state;
  if (appliedBy) left.appliedBy = appliedBy;
  else delete left.appliedBy;
  return left;
}
