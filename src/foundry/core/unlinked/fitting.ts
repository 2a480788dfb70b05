// What a token inherits may not fit what it has of its own: a second class, or a value of other packs.
import {
  computeSheet,
  getOwn,
  sameJson,
  type Character,
  type Literal,
  type RulesIssueCode,
  type Sheet,
} from '../../../engine/index.ts';
import { carryOver, partOf } from '../mapping/carry-over.ts';
import { gameFor } from '../registry/index.ts';
import type { CharacterState } from '../state/index.ts';

/** The files of a token and its base actor around a change to that actor. */
export interface Around {
  tokenBefore: Character;
  baseBefore: Character;
  baseAfter: Character;
}

/** Rules issues that do not count as faults here: they come and go in play, or only ask for a pick. */
const HARMLESS: readonly RulesIssueCode[] = [
  'immune',
  'content-hidden',
  'too-few-picks',
  'no-eligible-option',
];

function sheetOf(state: CharacterState, file: Character): Sheet | undefined {
  const game = gameFor(file.packs);
  if (!game.ok) return undefined;
  const { competing, links, appliers } = state.inputsWith(file);
  return computeSheet(game.ruleset, file, competing, links, appliers);
}

/** Each fault by a name that stays the same when entries move in the file. */
const faultsOf = (sheet?: Sheet) => [
  ...(sheet?.errors ?? []).flatMap(({ code, data }) =>
    code === 'out-of-range' ? [] : JSON.stringify([code, data]),
  ),
  ...(sheet?.issues ?? []).flatMap(({ code, id, data }) =>
    HARMLESS.includes(code) ? [] : JSON.stringify([code, id, data]),
  ),
];

/** A token's file with the base actor's change undone. An effect that has ended on the base stays ended. */
function heldBack(file: Character, { tokenBefore, baseBefore, baseAfter }: Around): Character {
  return carryOver(baseAfter, tokenBefore, file, (key, id) => {
    const after = partOf(baseAfter, key, id);
    return !sameJson(partOf(baseBefore, key, id), after) && !(key === 'applied' && after === undefined);
  });
}

/**
 * Clamps the token's own values to bounds that the change has moved, as its hit points when the base actor's maximum
 * drops.
 */
function withinBounds(file: Character, sheet: Sheet | undefined, { baseAfter }: Around): Character {
  const moved = (sheet?.errors ?? []).flatMap(({ code, data }) => {
    const field = String(data?.target);
    const saved = getOwn(file.values, field);
    const value = getOwn(sheet?.values, field)?.value;
    const isOwn = saved !== undefined && !sameJson(saved, getOwn(baseAfter.values, field));
    return code === 'out-of-range' && isOwn && value !== undefined
      ? [[field, value as Literal] as const]
      : [];
  });
  return moved.length > 0 ? { ...file, values: { ...file.values, ...Object.fromEntries(moved) } } : file;
}

/**
 * A token's file, made valid after a change to its base actor. Where the change gives it a fault that neither it nor
 * the base had, it is kept as it was.
 */
export function fitted(
  state: CharacterState,
  file: Character,
  around: Around,
): { file: Character; isKept: boolean } {
  const sheet = sheetOf(state, file);
  const faults = faultsOf(sheet);
  if (faults.length > 0) {
    const known = new Set(
      [around.tokenBefore, around.baseAfter].flatMap((one) => faultsOf(sheetOf(state, one))),
    );
    const countNew = (some: readonly string[]) => some.filter((fault) => !known.has(fault)).length;
    const kept = heldBack(file, around);
    if (countNew(faultsOf(sheetOf(state, kept))) < countNew(faults)) return { file: kept, isKept: true };
  }
  return { file: withinBounds(file, sheet, around), isKept: false };
}
