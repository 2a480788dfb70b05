/** One line of the palette, before it is searched. */
export interface Offered {
  id: string;
  name: string;
  typeName: string;
}

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The lines whose name or type holds every word of a query. Names that start with it come first. */
export function matching<Line extends Offered>(lines: readonly Line[], query: string): Line[] {
  const wanted = plain(query).trim();
  const words = wanted.split(/\s+/);
  const found = lines.filter(({ name, typeName }) => {
    const text = plain(`${name} ${typeName}`);
    return words.every((word) => text.includes(word));
  });
  const rank = ({ name }: Line) =>
    plain(name).startsWith(wanted) ? 0 : plain(name).includes(wanted) ? 1 : 2;
  return found.sort((a, b) => rank(a) - rank(b));
}
