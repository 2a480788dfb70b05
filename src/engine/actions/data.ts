import type { Value } from '../../formula/index.ts';

/** Plain JSON as formulas read it. It needs no conversion, but an interface's type doesn't say that it is JSON. */
export function dataValue(data: unknown): Value {
  return data as Value;
}
