import { getOwn } from '../../../engine/index.ts';
import type { CharacterState } from '../state/index.ts';
import { conventionsOf } from './conventions.ts';

/** How a character is doing. */
export interface Health {
  field: string;
  /** What is left, from 0 to 1. None where the value has no maximum. */
  fraction?: number;
  /** Whether it has reached the value at which a foe is defeated. */
  isOut: boolean;
}

/**
 * A character's health. None if its game has no such value, or it has none yet, as while it is being made.
 * With `supposed`, it is the health that the character would have at that value.
 */
export function healthOf({ ruleset, sheet, file }: CharacterState, supposed?: number): Health | undefined {
  const { health } = conventionsOf(ruleset);
  if (!health || file.creating) return undefined;
  const { field, defeatedAt } = health;
  const value = supposed ?? getOwn(sheet.values, field)?.value;
  const max = health.max && getOwn(sheet.values, health.max)?.value;
  if (typeof value !== 'number' || max === 0) return undefined;
  const isOut = typeof defeatedAt === 'number' && value <= defeatedAt;
  if (typeof max !== 'number') return { field, isOut };
  const filled = Math.min(1, Math.max(0, value / max));
  return defeatedAt === 'max'
    ? { field, fraction: 1 - filled, isOut: value >= max }
    : { field, fraction: filled, isOut };
}
