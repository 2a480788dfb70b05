import { fail } from '../errors.ts';
import { declaredFollowUp } from '../offers/index.ts';
import type { ChangeOf, StoredFollowUp } from '../shapes/index.ts';
import type { Batch } from './batch.ts';

/** Replaces the stored follow-ups. A file with none has no key for them. */
export function writeFollowUps(batch: Batch, followUps: StoredFollowUp[]): void {
  if (followUps.length > 0) batch.write({ followUps });
  else batch.clear('followUps');
}

/** Deletes a stored follow-up. One that isn't there can be cleared, as another app may have been first. */
export function dismissOrClearFollowUp(
  batch: Batch,
  { type, id }: ChangeOf<'dismissFollowUp' | 'clearFollowUp'>,
): void {
  const { followUps = [] } = batch.character;
  const left = followUps.filter((stored) => stored.id !== id);
  if (left.length < followUps.length) writeFollowUps(batch, left);
  else if (type === 'dismissFollowUp') fail('unknown-follow-up', { id });
}

/** Notes a follow-up to store once the batch has applied. */
export function offerFollowUp(batch: Batch, change: ChangeOf<'offerFollowUp'>): void {
  if (!declaredFollowUp(batch.ruleset, change.followUp)) fail('unknown-follow-up', { id: change.followUp });
  batch.offered.push(change);
}
