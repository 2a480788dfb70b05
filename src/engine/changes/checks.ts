import { roundToSixPlaces } from '../../formula/index.ts';
import { fail } from '../errors.ts';
import type { Literal, ValueDecl, ValueType } from '../shapes/index.ts';
import { fitsType, type Bounds } from '../sheet/index.ts';

/** Whether a type's values can be adjusted and bounded. */
export function isNumericType(type: ValueType): boolean {
  return type === 'integer' || type === 'decimal';
}

/** A value as it is stored for a field or state key, or `wrong-type`. */
export function storable(
  target: string,
  declaration: Pick<ValueDecl, 'type' | 'values'>,
  value: unknown,
): Literal {
  if (!fitsType(declaration, value)) return fail('wrong-type', { target, expected: declaration.type });
  if (Array.isArray(value)) return [...value];
  return typeof value === 'number' ? roundToSixPlaces(value) : value;
}

/** An amount that can be added to a field or state key of this type, or `wrong-type`. */
export function amountFor(target: string, type: ValueType, by: unknown): number {
  const amount = isNumericType(type) && storable(target, { type }, by);
  return typeof amount === 'number' ? amount : fail('wrong-type', { target, expected: type });
}

/** Fails with `out-of-range` for a number outside its bounds. */
export function checkRange(target: string, value: number, bounds: Bounds): void {
  const { min = -Infinity, max = Infinity } = bounds;
  if (value < min || value > max) fail('out-of-range', { target, value, ...bounds });
}
