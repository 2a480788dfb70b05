import { printChoose } from './print.ts';
import type { Choose, List, Term } from './tree.ts';

/** The queries that a browser's switches can stand for. */
export interface Filters {
  /** A subtoken. */
  kind: string;
  types: string[];
  qualifies: boolean;
  notHeld: boolean;
}

/** The token for some filters. */
export function tokenFor({ kind, types, qualifies, notHeld }: Filters): string {
  const typed: List | undefined = types.length > 0 ? [[{ type: 'types', types }]] : undefined;
  const name = qualifies ? (notHeld ? 'UNIQUE' : 'QUALIFIED') : notHeld ? 'PC' : 'ALL';
  const qualifier: Term = { type: 'qualifier', name, ...(name === 'PC' && { negated: true }), list: typed };
  return printChoose({ form: 'object', kind, list: name === 'ALL' && typed ? typed : [[qualifier]] });
}

/** The terms of a list that only intersects, with those in brackets taken out. */
function intersected([terms, alternative]: List): Term[] | undefined {
  const flat = (alternative ? undefined : terms)?.map((term) =>
    term.type === 'qualifier' && term.list ? [term, ...(intersected(term.list) ?? [undefined])] : [term],
  );
  return flat?.flat().every((term) => term !== undefined)
    ? flat.flat().filter((term) => term !== undefined)
    : undefined;
}

/** The filters that select what a token does; nothing if it says more than they can. */
export function filtersOf(choose: Choose): Filters | undefined {
  const terms =
    choose.form === 'object' && !choose.withPicks && !choose.grouping?.natures
      ? intersected(choose.list)
      : undefined;
  if (!terms || choose.form !== 'object') return undefined;
  const [kind, another] = choose.grouping ? (choose.grouping.categories ?? []) : [choose.kind];
  const words = terms.map(
    (term) => `${'negated' in term ? '!' : ''}${term.type === 'qualifier' ? term.name : term.type}`,
  );
  if (
    !kind ||
    another ||
    words.some((word) => !['types', 'ALL', 'QUALIFIED', 'UNIQUE', '!PC'].includes(word))
  )
    return undefined;
  return {
    kind: kind.toUpperCase(),
    types: terms.flatMap((term) => (term.type === 'types' ? term.types : [])),
    qualifies: words.includes('QUALIFIED') || words.includes('UNIQUE'),
    notHeld: words.includes('!PC') || words.includes('UNIQUE'),
  };
}
