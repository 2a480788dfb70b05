import { int, roundHalfAway, roundToSixPlaces } from '../../formula/index.ts';
import type { Rounding } from '../shapes/index.ts';

const ROUNDINGS: Record<Rounding, (value: number) => number> = {
  floor: Math.floor,
  ceil: Math.ceil,
  round: roundHalfAway,
  truncate: Math.trunc,
};

/** A number's six-place value as a whole number. Throws `overflow` for one too large. */
export function roundToInteger(value: number, rounding: Rounding): number {
  return int(Number.isInteger(value) ? value : ROUNDINGS[rounding](roundToSixPlaces(value)));
}
