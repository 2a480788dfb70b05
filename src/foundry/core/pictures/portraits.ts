import { matchIcon } from '../statuses/icon-match.ts';
import { pictureAt } from '../statuses/icons.ts';
import { ANYONE, FIGURES, portraitsOf } from './tables.ts';

/**
 * A picture for a new character that no actor has yet, as long as there is one left. The first of its `descriptions`
 * that names a kind of figure, such as "Wolf" or "Level 3 Dwarf Cleric", picks the drawing.
 */
export function portraitFor(descriptions: readonly string[]): string {
  const figures = descriptions.flatMap(
    (words) => matchIcon(FIGURES, words.replaceAll(/[\s:.]+/g, '-')) ?? [],
  );
  const addresses = (drawing: string) => portraitsOf(drawing).map(({ name }) => pictureAt(name));
  const taken = game.actors.map(({ img }) => img);
  // For a character that fits no figure, use each general drawing once before repeating one in another colour.
  const strangers = ANYONE.map(addresses).flatMap((all, at) => all[at % all.length] ?? []);
  const fitting = figures.slice(0, 1).flatMap(addresses);
  const start = taken.length % Math.max(1, fitting.length);
  const candidates = [...fitting.slice(start), ...fitting, ...strangers, ...ANYONE.flatMap(addresses)];
  return candidates.find((img) => !taken.includes(img)) ?? pictureAt(fallbackOf(figures));
}

const fallbackOf = ([figure = 'cowled']: string[]) => `portrait-${figure}-0`;
