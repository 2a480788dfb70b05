import { asNumber, decimal, int } from '../../formula/index.ts';
import { enforceLimit } from '../limits.ts';
import type { RulesetField } from '../load/index.ts';
import type { Formula, Overflow } from '../shapes/index.ts';
import { roundToInteger, type Bounds } from '../sheet/index.ts';
import type { Batch } from './batch.ts';
import { amountFor } from './checks.ts';
import { boundsOf, inputField, store } from './fields.ts';
import type { FieldAdjustment } from './result.ts';

type Details = Omit<FieldAdjustment, 'field' | 'by' | 'clamped'>;

function sum({ type }: RulesetField, a: number, b: number): number {
  const total = asNumber(decimal(a + b));
  return type === 'integer' && Number.isInteger(total) ? int(total) : total;
}

/** The nearest value that a field can hold. An integer field's bounds may be decimals. */
function clamp({ type }: RulesetField, value: number, { min = -Infinity, max = Infinity }: Bounds): number {
  const [low, high] = type === 'integer' ? [Math.ceil(min), Math.floor(max)] : [min, max];
  return Math.min(Math.max(value, low), high) + 0;
}

/** How far a value is past an overflow's bound, if that sets the overflow off. */
function excessOver({ at, inclusive }: Overflow, field: RulesetField, value: number, bounds: Bounds) {
  const bound = bounds[at];
  if (bound === undefined) return undefined;
  const isPast = at === 'max' ? value > bound : value < bound;
  if (!isPast && !(inclusive && value === bound)) return undefined;
  return sum(field, value, -clamp(field, bound, bounds));
}

/** One adjust's way through absorbing fields, its field, and overflow or clamping. */
export class Routing {
  #overflows = 0;

  constructor(private readonly batch: Batch) {}

  route(field: RulesetField, amount: number, details: Details, tags: readonly string[]): void {
    const rest = this.#absorb(field, amountFor(field.id, field.type, amount), tags);
    const bounds = boundsOf(this.batch, field);
    const current = this.#current(field, bounds);
    const result = sum(field, current, rest);
    for (const overflow of field.definition.overflow ?? []) {
      const excess = excessOver(overflow, field, result, bounds);
      if (excess === undefined) continue;
      this.#move(field, current, result, details, tags);
      return this.#overflow(field, overflow, excess);
    }
    const value = clamp(field, result, bounds);
    this.#move(field, current, value, value === result ? details : { ...details, clamped: true }, tags);
  }

  /** Gives what is left of a decrease once the absorbing fields are drained. */
  #absorb(field: RulesetField, amount: number, tags: readonly string[]): number {
    let rest = amount;
    for (const id of field.definition.absorbedBy ?? []) {
      if (rest >= 0) break;
      const absorber = inputField(this.batch, id);
      const bounds = boundsOf(this.batch, absorber);
      const current = this.#current(absorber, bounds);
      const spare = sum(absorber, current, -clamp(absorber, bounds.min ?? 0, bounds));
      const most = Math.min(spare, -rest);
      const share = [field.type, absorber.type].includes('integer') ? Math.floor(most) : most;
      if (share <= 0) continue;
      this.#move(absorber, current, sum(absorber, current, -share), { reason: 'absorbed' }, tags);
      rest = sum(field, rest, share);
    }
    return rest;
  }

  #overflow(field: RulesetField, { into, by = 1, reset, carry, tags = [] }: Overflow, excess: number): void {
    const { batch } = this;
    enforceLimit('maxOverflowChain', ++this.#overflows);
    const target = inputField(batch, into);
    this.route(target, this.#valueFor(target, by, field), { reason: 'overflow' }, tags);
    const value = clamp(field, this.#valueFor(field, reset, field), boundsOf(batch, field));
    this.#move(field, asNumber(batch.snapshot.inputs.stored(field)), value, { reason: 'reset' }, []);
    if (carry && excess !== 0) this.route(field, excess, { reason: 'carry' }, []);
  }

  /** A formula of an overflowing field, as a number that `target` can hold. */
  #valueFor(target: RulesetField, formula: Formula, { definition }: RulesetField): number {
    const { batch } = this;
    const value =
      typeof formula === 'number' ? formula : asNumber(batch.snapshot.evaluate(formula, definition.pack));
    if (target.type !== 'integer') return value;
    return roundToInteger(value, target.definition.rounding ?? batch.ruleset.rules.settings.rounding);
  }

  /** A field's value before effects, as the sheet has it: a saved one that its bounds have left behind is clamped. */
  #current(field: RulesetField, bounds: Bounds): number {
    const { inputs } = this.batch.snapshot;
    const stored = asNumber(inputs.stored(field));
    return inputs.saved(field) === undefined ? stored : clamp(field, stored, bounds);
  }

  #move(
    field: RulesetField,
    from: number,
    to: number,
    details: Details & { clamped?: true },
    tags: readonly string[],
  ): void {
    store(this.batch, field, to);
    this.batch.report({ field: field.id, by: sum(field, to, -from), ...details }, tags);
  }
}
