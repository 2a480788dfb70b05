import { plainValue, type Value } from '../formula/index.ts';
import { type Literal } from '../engine/index.ts';

/** A formula's value as a field would hold it; nothing when it is absent or a map. */
export function asLiteral(given: Value | undefined): Literal | undefined {
  const value = plainValue(given ?? null);
  if (Array.isArray(value)) return value.filter((member) => typeof member !== 'object');
  return typeof value === 'object' ? undefined : value;
}
