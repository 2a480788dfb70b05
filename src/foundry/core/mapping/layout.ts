import { getOwn } from '../../../engine/index.ts';

/** A property's value, and whether a file would leave it out because it is empty or at its default. */
export type Property = readonly [value: unknown, implied: boolean];

/** An object's keys in order: what it takes to write the object back just as it was. */
export function layoutOf(written: object): string {
  return Object.entries(written)
    .flatMap(([key, value]) => (value === undefined ? [] : [key]))
    .join(' ');
}

/**
 * An object with the properties that the layout names, in its order, and then any others that are not empty or at their
 * default.
 */
export function arrange(layout: string, properties: Record<string, Property>): Record<string, unknown> {
  const arranged: Record<string, unknown> = {};
  for (const key of layout.split(' ')) {
    const value = getOwn(properties, key)?.[0];
    if (value !== undefined) arranged[key] = value;
  }
  for (const [key, [value, implied]] of Object.entries(properties)) {
    if (value !== undefined && !implied) arranged[key] = value;
  }
  return arranged;
}
