/** A property's value, and whether a file would leave it out because it is empty or at its default. */
export type Property = readonly [value: unknown, implied: boolean];

/** An object's keys in order: what it takes to write the object back just as it was. */
export function layoutOf(written: object): string {
  return Object.entries(written)
    .flatMap(([key, value]) => (value === undefined ? [] : [key]))
    .join(' ');
}

/** The properties that the layout names, in its order, then any others that say something. */
export function arrange(layout: string, properties: Record<string, Property>): Record<string, unknown> {
  const named = layout.split(' ');
  const place = (key: string) => (named.includes(key) ? named.indexOf(key) : named.length);
  const present = Object.entries(properties)
    .filter(([key, [value, implied]]) => value !== undefined && (!implied || named.includes(key)))
    .sort(([a], [b]) => place(a) - place(b));
  return Object.fromEntries(present.map(([key, [value]]) => [key, value]));
}
