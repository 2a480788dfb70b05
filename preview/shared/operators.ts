/** Operators travel as JSON, so they are known by this key and not by their class. */
const OPERATOR = '__$OPERATOR$__';

/** In an update, deletes the key that holds it: `_del`. */
export class ForcedDeletion {
  readonly [OPERATOR] = 'ForcedDeletion';
}

/** In an update, replaces an object that would otherwise be merged: `_replace(value)`. */
export class ForcedReplacement {
  readonly [OPERATOR] = 'ForcedReplacement';

  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  static get(value: unknown): unknown {
    return isReplacement(value) ? value.value : value;
  }
}

function operatorOf(value: unknown): unknown {
  return typeof value === 'object' && value !== null && OPERATOR in value ? value[OPERATOR] : undefined;
}

/** Whether a value is `_del`. */
export function isDeletion(value: unknown): value is ForcedDeletion {
  return operatorOf(value) === 'ForcedDeletion';
}

/** Whether a value came from `_replace`. */
export function isReplacement(value: unknown): value is ForcedReplacement {
  return operatorOf(value) === 'ForcedReplacement';
}
