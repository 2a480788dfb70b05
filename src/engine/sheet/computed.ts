import {
  asBool,
  asInt,
  asNumber,
  asString,
  decimal,
  FormulaError,
  type Value,
  type ValueRecord,
} from '../../formula/index.ts';
import { engineError, type EngineError } from '../errors.ts';
import { setOwn } from '../records.ts';
import type { ComputedDecl } from '../shapes/index.ts';
import type { Copy } from './copy.ts';
import { orFailure, type Reader } from './reader.ts';

/** A copy's computed values, and an error for each that has none. */
export interface ComputedValues {
  values: ValueRecord;
  /** The copy's `self` with them. */
  self: ValueRecord;
  errors: EngineError[];
}

const AS_TYPE: Record<ComputedDecl['type'], (value: Value) => Value> = {
  integer: asInt,
  decimal: (value) => decimal(asNumber(value)),
  boolean: asBool,
  string: asString,
};

/** Whether a copy's content type, item or templates declare any computed value. */
export function hasComputedValues({ content, templates }: Copy): boolean {
  return content.computed.size > 0 || templates.some((template) => template.content.computed.size > 0);
}

/** Works out a copy's computed values in declaration order, each seeing those before it. */
export function computeValues(reader: Reader, copy: Copy): ComputedValues {
  const declarations =
    copy.templates.length === 0
      ? copy.content.computed
      : new Map([copy, ...copy.templates].flatMap(({ content }) => [...content.computed]));
  const values: Record<string, Value> = {};
  const errors: EngineError[] = [];
  const self = copy.freshSelf();
  const roots = { item: copy.view, base: copy.base, self };
  for (const [name, { type, formula, pack }] of declarations) {
    const value = orFailure(() => AS_TYPE[type](reader.evaluate(formula, pack, roots)));
    if (value instanceof FormulaError) {
      errors.push(engineError('formula-error', { entry: copy.id, name, cause: value.code }));
    } else {
      setOwn(values, name, value);
      setOwn(self, name, value);
    }
  }
  return { values, self, errors };
}
