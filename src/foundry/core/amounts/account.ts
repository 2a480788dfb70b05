import { getOwn, type ApplyResult, type Sheet, type Source } from '../../../engine/index.ts';

/** What became of some amounts on their way into a character. */
export interface Account {
  /** What each field took, after resistances and bounds. `from` is its value before. */
  took: { field: string; by: number; reason?: string; clamped?: boolean; from?: number }[];
  /** The effects that changed an amount, such as a resistance or armour's dice. */
  effects?: { source: Source; op: string; value: number; dice?: string }[];
}

/** The account of a batch, given the sheet before it and the effects that `onIncomingEffect` heard of. */
export function accountFor(
  { values }: Sheet,
  adjustments: Extract<ApplyResult, { ok: true }>['adjustments'],
  counted: NonNullable<Account['effects']>,
): Account {
  const steps = adjustments.filter((step) => 'field' in step);
  const rolled = steps.flatMap(({ rolled = [] }) =>
    rolled.map(({ source, dice, total }) => ({ source, op: 'add', value: total, dice })),
  );
  const effects = [...rolled, ...counted];
  const took = steps.map(({ field, by, reason, clamped }) => {
    const from = getOwn(values, field)?.value;
    return {
      field,
      by,
      reason: reason === 'requested' ? undefined : reason,
      clamped,
      from: typeof from === 'number' ? from : undefined,
    };
  });
  return { took, effects: effects.length > 0 ? effects : undefined };
}
