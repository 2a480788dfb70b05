// How a sheet offers and explains overrides.
import type { BreakdownLine, ValueMember } from '../../../../display/index.ts';
import { getOwn } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import { isFoe, overrideOf } from '../../foes/index.ts';
import type { Drawing } from '../drawing.ts';

/** Whether a value is overridden. */
export const isOverridden = ({ state }: Drawing, { kind, id }: ValueMember) =>
  kind === 'field' && overrideOf(state.file, id) !== undefined;

/**
 * Whether a typed number becomes an override: if the value has one already, or if it is a foe's and is
 * computed, so that there is no saved value to set.
 */
export function takesOverride(drawing: Drawing, member: ValueMember): boolean {
  const { kind, type, input, breakdown = [] } = member;
  if (!drawing.isEditing || kind !== 'field' || (type !== 'integer' && type !== 'decimal')) return false;
  const isWorkedOut = !input || breakdown.some(({ op }) => op === 'set');
  return isOverridden(drawing, member) || (isWorkedOut && isFoe(drawing.actor));
}

/** A value's breakdown, with the line that an override adds labelled as an override. */
export function breakdownOf({ state }: Drawing, { kind, id, breakdown = [] }: ValueMember): BreakdownLine[] {
  const amount = kind === 'field' ? overrideOf(state.file, id) : undefined;
  if (amount === undefined) return breakdown;
  const steps = getOwn(state.sheet.values, id)?.breakdown ?? [];
  const place = steps.findLastIndex(
    ({ op, source, value }) => op === 'add' && source.type === 'rules' && value === amount,
  );
  return breakdown.map((line, at) =>
    at === place ? { ...line, label: localize('OCF.Foes.Override') } : line,
  );
}
