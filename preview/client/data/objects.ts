import { dequal } from 'dequal';
import {
  asData,
  type Data,
  deepClone,
  expandObject,
  isData,
  isDeletion,
  isReplacement,
  merged,
  own,
  put,
} from '../../shared/index.ts';

/** The part of `changes` that would alter `original`. */
export function diffObject(original: Data, changes: Data): Data {
  const difference: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const before = own(original, key);
    if (isData(change) && isData(before)) {
      const inner = diffObject(before, change);
      if (!isEmpty(inner)) put(difference, key, inner);
    } else if (
      isDeletion(change)
        ? before !== undefined
        : !dequal(before, isReplacement(change) ? change.value : change)
    ) {
      put(difference, key, change);
    }
  }
  return difference;
}

/** Whether a value is absent, or a container with nothing in it. */
export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return value == null || ((isData(value) || Array.isArray(value)) && Object.keys(value).length === 0);
}

/** Makes one object equal to another in place. Foundry's source data keeps its identity, so it is no cache key. */
export function overwrite(target: Data, next: Data): Data {
  for (const key of Object.keys(target)) if (!Object.hasOwn(next, key)) Reflect.deleteProperty(target, key);
  for (const [key, value] of Object.entries(next)) {
    const before = own(target, key);
    put(target, key, isData(before) && isData(value) ? overwrite(before, value) : value);
  }
  return target;
}

/** Foundry's `mergeObject`, which expands dotted keys and by default changes `original`. */
export function mergeObject(original: Data, other: Data = {}, { inplace = true, ...rest } = {}): Data {
  const [option] = Object.keys(rest);
  if (option) throw new Error(`The option "${option}" of mergeObject is not part of the preview table.`);
  const result = merged(expandObject(original), expandObject(asData(other)));
  return inplace ? overwrite(original, result) : deepClone(result);
}
