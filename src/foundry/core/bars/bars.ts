import { barFields } from '../../../display/index.ts';
import { getOwn, remembered, type Ruleset } from '../../../engine/index.ts';
import { escapeKey } from '../mapping/index.ts';
import { knownStateOf } from '../secrecy/index.ts';
import type { CharacterState } from '../state/index.ts';

/** A field with its `max` companion, as a token bar reads it. */
export interface Bar {
  field: string;
  value: number;
  max: number;
  editable: boolean;
}

const PREFIX = 'bars.';
const known = new WeakMap<CharacterState, Record<string, Bar>>();

/** The token attribute of a field. */
export const attributeOf = (field: string) => PREFIX + escapeKey(field);

/**
 * Whether a token attribute, or a combat's resource, names a pack's field. A game system may have `bars` too, but
 * without a colon.
 */
export const isOurAttribute = (attribute: string | null | undefined) =>
  Boolean(attribute?.startsWith(PREFIX) && attribute.includes(':'));

function computeBars({ definitions, sheet }: CharacterState): Record<string, Bar> {
  const bars = barFields(definitions).flatMap(({ field, max: companion }) => {
    const [value, max] = [field, companion].map((id) => getOwn(sheet.values, id)?.value);
    if (typeof value !== 'number' || typeof max !== 'number') return [];
    const editable = getOwn(definitions.fields, field)?.input === true;
    return [[escapeKey(field), { field, value, max, editable }] as const];
  });
  return Object.fromEntries(bars);
}

/** An actor's bars, by the last part of their attributes. */
export function barsOf(actor: Actor): Record<string, Bar> {
  const state = knownStateOf(actor);
  return state.ok ? remembered(known, state, computeBars) : {};
}

/** The bar that a token attribute names. */
export function barAt(actor: Actor, attribute: string): Bar | undefined {
  return attribute.startsWith(PREFIX) ? getOwn(barsOf(actor), attribute.slice(PREFIX.length)) : undefined;
}

/** The attribute for a new token's first bar: a value that changes in play, and a `primary` one if there is any. */
export function firstBar(ruleset: Ruleset): string | undefined {
  const { fields, groups } = ruleset.rules.display;
  const primaryGroups = new Set(
    groups.filter(({ visibility }) => visibility === 'primary').map(({ id }) => id),
  );
  const isPrimary = (field: string) => {
    const hints = getOwn(fields, field);
    return hints?.visibility
      ? hints.visibility === 'primary'
      : hints?.groups?.some((id) => primaryGroups.has(id));
  };
  const inputs = barFields(ruleset)
    .map(({ field }) => field)
    .filter((field) => getOwn(ruleset.fields, field)?.input);
  const field = inputs.find(isPrimary) ?? inputs[0];
  return field && attributeOf(field);
}
