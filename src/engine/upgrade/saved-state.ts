import { getOwn, setOwn } from '../records.ts';
import type { Character, ChoicePick, ChoiceTree, Entry, Literal, Scalar, State } from '../shapes/index.ts';

/** Whatever keeps state for some content: a copy, an applied entry or a pick. */
export interface StateHolder {
  content: string;
  holder: { state?: State };
}

/** Whatever keeps a tree of picks, with the content whose choices have bare keys in it. */
export interface TreeHolder {
  /** Absent for the rules' tree. */
  owner?: string;
  holder: { choices?: ChoiceTree };
}

/** The character's copies: features, then inventory. */
export function entriesOf({ features = [], inventory = [] }: Character): Entry[] {
  return [...features, ...inventory];
}

function picksIn(tree: ChoiceTree = {}): ChoicePick[] {
  return Object.values(tree).flatMap((picks) => picks.flatMap((pick) => [pick, ...picksIn(pick.choices)]));
}

/** Every pick in the file, at any depth. */
export function picksOf(character: Character): ChoicePick[] {
  return [character, ...entriesOf(character)].flatMap(({ choices }) => picksIn(choices));
}

/** Every place in the file that can hold picks. */
export function treesOf(character: Character): TreeHolder[] {
  return [
    { holder: character },
    ...entriesOf(character).map((holder) => ({ owner: holder.item, holder })),
    ...picksOf(character).map((holder) => ({ owner: String(holder.option), holder })),
  ];
}

/** Every place in the file that can hold state. */
export function statesOf(character: Character): StateHolder[] {
  return [
    ...entriesOf(character).map((holder) => ({ content: holder.item, holder })),
    ...(character.applied ?? []).map((holder) => ({ content: holder.source, holder })),
    ...picksOf(character).map((holder) => ({ content: String(holder.option), holder })),
  ];
}

/** A record with keys renamed, each in its place. A renamed entry wins over one that had its new key. */
export function withKeysRenamed<T>(
  record: Record<string, T>,
  rename: (key: string) => string,
): Record<string, T> {
  const entries = Object.entries(record).map(([key, value]) => ({
    key: rename(key),
    value,
    moved: rename(key) !== key,
  }));
  const taken = new Set(entries.filter(({ moved }) => moved).map(({ key }) => key));
  return Object.fromEntries(
    entries.filter(({ key, moved }) => moved || !taken.has(key)).map(({ key, value }) => [key, value]),
  );
}

/** A value with itself, or each of its members, replaced. A set that changes keeps each member once. */
export function mapMembers(value: Literal, replace: (member: Scalar) => Literal): Literal {
  if (!Array.isArray(value)) return replace(value);
  const members = value.flatMap(replace);
  return members.length === value.length && members.every((member, i) => member === value[i])
    ? value
    : [...new Set(members)];
}

/** Replaces each value of a record. */
export function updateValues<T>(
  record: Record<string, T> | undefined,
  update: (value: T, key: string) => T,
): void {
  if (record === undefined) return;
  for (const [key, value] of Object.entries(record)) setOwn(record, key, update(value, key));
}

/** What a step's `map` gives for a value, compared as text; the value itself if it isn't there. */
export function mapped(map: Record<string, Literal>, value: Scalar): Literal {
  return getOwn(map, String(value)) ?? value;
}
