// The other characters whose values a sheet reads: those in its link slots, and the holders of the auras on it.
import {
  computeSheet,
  type Character,
  type CharacterView,
  type Links,
  type Sheet,
} from '../../../engine/index.ts';
import { gameFor, type Game } from '../registry/index.ts';
import { actorOfCharacter } from './identity.ts';
import { readActor, type Readable } from './reading.ts';

/** A character that another one reads, with those that it reads itself. */
export interface Other {
  /** The link slot that it fills. An applier has none. */
  slot?: string;
  actor: Actor.Stored;
  reading: Readable;
  game: Game;
  others: Other[];
}

/** What the engine takes besides a character: in `computeSheet`, `applyChanges`, `startAction` and the rest. */
export interface EngineInputs {
  competing: string[];
  links: Links;
  appliers: CharacterView[];
}

/**
 * How far links and auras are followed, since they may form a loop. If A reads B, B still reads C, but C reads nobody.
 */
const DEPTH = 2;

function otherWith(id: string, slot: string | undefined, depth: number): Other[] {
  const actor = actorOfCharacter(id);
  const reading = actor && readActor(actor);
  if (!actor || !reading?.ok) return [];
  const game = gameFor(reading.file.packs);
  return game.ok ? [{ slot, actor, reading, game, others: othersOf(reading.file, depth - 1) }] : [];
}

/** The parts of a character file that name other characters: its links, and the appliers of its entries. */
type Ties = Pick<Character, 'links'> & { applied?: readonly { aura?: string; appliedBy?: string }[] };

/** The readable characters that a file reads. Only an aura's entry reads its applier. */
export function othersOf({ links = {}, applied = [] }: Ties, depth = DEPTH): Other[] {
  if (depth === 0) return [];
  const appliers = new Set(applied.flatMap(({ aura, appliedBy }) => (aura && appliedBy) || []));
  return [
    ...Object.entries(links).flatMap(([slot, id]) => otherWith(id, slot, depth)),
    ...[...appliers].flatMap((id) => otherWith(id, undefined, depth)),
  ];
}

/** Everything that the views of some others are computed from. */
export function sourcesOf(others: readonly Other[]): object[] {
  return others.flatMap(({ reading, game, others }) => [reading, game, ...sourcesOf(others)]);
}

/** Whether two lists hold the same things in the same order. */
export const areSame = (some: readonly unknown[], others: readonly unknown[]) =>
  some.length === others.length && some.every((one, at) => one === others[at]);

/** A character as a link slot, an aura's entry or an action's role sees it. */
export function viewOf(id: string, sheet: Sheet): CharacterView {
  const values = Object.entries(sheet.values).flatMap(([field, { value }]) =>
    value === undefined ? [] : [[field, value]],
  );
  return { id, values: Object.fromEntries(values) };
}

/**
 * Cached views, since everyone inside an aura reads the same holder. A character has one for each depth at which it is
 * read.
 */
const views = new WeakMap<Readable, { sources: object[]; view: CharacterView }[]>();

function viewOfOther(other: Other): CharacterView {
  const { reading, game, others } = other;
  const sources = sourcesOf([other]);
  const known = views.get(reading) ?? [];
  const found = known.find((kept) => areSame(kept.sources, sources));
  if (found) return found.view;
  const { competing, links, appliers } = inputsFor(reading, others);
  const view = viewOf(reading.file.id, computeSheet(game.ruleset, reading.file, competing, links, appliers));
  views.set(reading, [{ sources, view }, ...known].slice(0, DEPTH));
  return view;
}

/** The engine's inputs for a character that reads some others. */
export function inputsFor({ stored }: Pick<Readable, 'stored'>, others: readonly Other[]): EngineInputs {
  const linked = others.flatMap((other) => (other.slot ? [[other.slot, viewOfOther(other)] as const] : []));
  return {
    competing: stored.system.competing,
    links: Object.fromEntries(linked),
    appliers: others.filter(({ slot }) => !slot).map(viewOfOther),
  };
}
