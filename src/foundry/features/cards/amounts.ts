// Halving, doubling or replacing what a card deals to one character.
import type { Change, ChangeOf } from '../../../engine/index.ts';
import type { Share } from './record.ts';

/** How the GM overrules an amount: by a `factor`, or with a new `amount`, given without its sign. */
export type Scale = Pick<NonNullable<Share['scaled']>, 'factor' | 'amount'>;

/** The changes that make up a share's amount: those to health, or else to the first value that it adjusts. */
export function amountParts(changes: readonly Change[], health?: string): ChangeOf<'adjust'>[] {
  const adjusts = changes.filter((change) => change.type === 'adjust');
  const field = adjusts.some((change) => change.field === health) ? health : adjusts[0]?.field;
  return adjusts.filter((change) => change.field === field);
}

/** What some parts come to. */
export const totalOf = (parts: readonly { by: number }[]) => parts.reduce((sum, { by }) => sum + by, 0);

/**
 * Scales an amount that may have several parts, such as slashing and fire damage. Each part keeps its tags
 * and its proportion. A whole total is rounded toward zero once, and not part by part.
 */
function scaledChanges(changes: readonly Change[], { factor = 1, amount }: Scale, health?: string): Change[] {
  const parts = amountParts(changes, health);
  const total = totalOf(parts);
  const exact = amount === undefined ? total * factor : amount * (Math.sign(total) || -1);
  const isWhole = parts.every(({ by }) => Number.isInteger(by)) && Number.isInteger(amount ?? 0);
  const wanted = isWhole ? Math.trunc(exact) : exact;
  const upTo = (count: number) => {
    const sum = total === 0 ? wanted * Math.sign(count) : (wanted * totalOf(parts.slice(0, count))) / total;
    return isWhole ? Math.round(sum) : sum;
  };
  return changes.map((change) => {
    const at = change.type === 'adjust' ? parts.indexOf(change) : -1;
    return at < 0 ? change : { ...change, by: Number((upTo(at + 1) - upTo(at)).toFixed(6)) + 0 };
  });
}

/** A share with its amount scaled. Without a `scale`, the share as it was rolled. */
export function withScale({ scaled, ...share }: Share, scale: Scale | undefined, health?: string): Share {
  const rolled = scaled?.rolled ?? share.changes;
  if (!scale || amountParts(rolled, health).length === 0) return { ...share, changes: rolled };
  const { factor, amount } = scale;
  return { ...share, changes: scaledChanges(rolled, scale, health), scaled: { factor, amount, rolled } };
}

/**
 * Orders the shares of a run that was played again so that each keeps its old index, since receipts name a
 * share by its index. A share that is gone stays as an empty one.
 */
export function inOldPlaces(old: readonly Share[], fresh: readonly Share[], health?: string): Share[] {
  const isSame = (one: Share) => (other: Share) => one.actor === other.actor && one.role === other.role;
  const kept = old.map(({ scaled, ...share }) =>
    withScale({ ...share, changes: fresh.find(isSame(share))?.changes ?? [] }, scaled, health),
  );
  return [...kept, ...fresh.filter((share) => !old.some(isSame(share)))];
}
