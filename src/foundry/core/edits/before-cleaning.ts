// Foundry v14 cleans an update before a model's `_preUpdate` sees it. It drops the keys that the schema lacks, and
// turns an object into "[object Object]" where text is stored. These functions get an update's meaning past that step.
import { isBranch, jsonOfEdit, WRAPPED } from './operators.ts';

/**
 * What a text field makes of a value. An object, such as the `{ level: 2 }` of `system.state.level`, becomes a marked
 * text, which `plainEdit` turns back into that object. It is no JSON, so it shows as damage if it is ever stored.
 */
export function castToText(value: unknown): string {
  try {
    return typeof value === 'object' ? WRAPPED + jsonOfEdit(value) : String(value);
  } catch {
    // JSON cannot hold it. Reading the bare mark fails, and the update is refused then.
    return WRAPPED;
  }
}

const pathsIn = (part: unknown, path: string[]): [string[], unknown][] =>
  isBranch(part)
    ? Object.entries(part).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))
    : [[path, part]];

/** Moves each `bars.<field>.value` in an update of a character's `system` to `values.<field>`, where it is stored. */
export function moveBarsToValues(system: unknown): void {
  if (!isBranch(system) || !isBranch(system.bars)) return;
  const values = system.values ?? {};
  const moved = pathsIn(system.bars, [])
    .filter(([path]) => path.length > 1 && path.at(-1) === 'value')
    .map(([path, value]) => [path.slice(0, -1).join('~'), value]);
  delete system.bars;
  if (moved.length > 0 && isBranch(values)) system.values = { ...values, ...Object.fromEntries(moved) };
}
