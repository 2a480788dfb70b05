import type { List, Term } from '../tree.ts';
import type { Selecting } from './selecting.ts';

/** Terms that select abilities, and the text that their picks must start with. */
export interface Narrowing {
  terms: Term[];
  start?: string;
}

/** `Ability (text)`, where no ability has that whole name, is that ability with the picks that start with the text. */
function narrowed(abilities: Selecting, term: Term): { term: Term; start?: string }[] {
  if (term.type === 'qualifier' && term.list) {
    const inside = narrowings(abilities, term.list);
    const whole = inside.flatMap(({ terms, start }) => (start === undefined ? [terms] : []));
    const parts = inside.filter(({ start }) => start !== undefined);
    return [
      { term: { ...term, list: whole } },
      ...parts.map(({ terms, start }) => ({ term: { ...term, list: [terms] }, start })),
    ];
  }
  if (term.type !== 'name') return [{ term }];
  const [, name, start] = /^([^(]+)\((.*)\)$/.exec(term.name) ?? [];
  const wanted = abilities.catalog.fold(term.name);
  return name === undefined || abilities.kind.entities.some(({ names }) => names.includes(wanted))
    ? [{ term }]
    : [{ term: { type: 'name', name: name.trim() }, start }];
}

/** ABILITYSELECTION's alternatives, with each name of a pair taken apart. One term of an alternative may narrow. */
export function narrowings(abilities: Selecting, list: List): Narrowing[] {
  return list.flatMap((terms) => {
    const readings = terms.map((term) => narrowed(abilities, term));
    const at = readings.findIndex((reading) => reading.some(({ start }) => start !== undefined));
    return readings[at]?.map(({ term, start }) => ({ terms: terms.with(at, term), start })) ?? { terms };
  });
}
