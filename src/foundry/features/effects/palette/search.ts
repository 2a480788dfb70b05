import { holdsWordsOf, plain } from '../../../core/ui/search.ts';

/** What a line of the palette is searched by. */
export interface Named {
  id: string;
  name: string;
  typeName: string;
}

/** The lines whose name or type holds every word of a query. Names that start with it come first. */
export function matching<Line extends Named>(lines: readonly Line[], query: string): Line[] {
  const wanted = plain(query).trim();
  const holdsWords = holdsWordsOf(query);
  const found = lines.filter(({ name, typeName }) => holdsWords(`${name} ${typeName}`));
  const rank = ({ name }: Line) =>
    plain(name).startsWith(wanted) ? 0 : plain(name).includes(wanted) ? 1 : 2;
  return found.sort((a, b) => rank(a) - rank(b));
}
