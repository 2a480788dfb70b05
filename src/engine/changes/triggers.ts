import { roundToSixPlaces } from '../../formula/index.ts';
import { tagMatches } from '../load/index.ts';
import { hasBecome, HeldFollowUps, type HeldFollowUp } from '../offers/index.ts';
import type { FollowUp, FollowUpCause } from '../shapes/index.ts';
import type { Evaluation } from '../sheet/index.ts';
import type { Batch } from './batch.ts';

/** A follow-up that a batch offers or triggers. Its `when` and its action have not been asked yet. */
export interface Firing {
  held: HeldFollowUp;
  cause?: FollowUpCause;
  /** The parameters that an `offerFollowUp` gives. */
  params?: Record<string, unknown>;
}

function summed(a: FollowUpCause, b: FollowUpCause): FollowUpCause {
  const total = (key: 'by' | 'requested' | 'taken') => roundToSixPlaces(a[key] + b[key]);
  const tags = [...new Set([...a.tags, ...b.tags])];
  return {
    ...a,
    by: total('by'),
    requested: total('requested'),
    taken: total('taken'),
    clamped: a.clamped || b.clamped,
    tags,
  };
}

function causesOf(
  { field, tags, once }: NonNullable<FollowUp['on']>,
  causes: readonly FollowUpCause[],
): FollowUpCause[] {
  const isTagged = (cause: FollowUpCause) =>
    !tags || tags.some((target) => cause.tags.some((tag) => tagMatches(target, tag)));
  const matches = causes.filter((cause) => cause.field === field && isTagged(cause));
  return once && matches.length > 0 ? [matches.reduce(summed)] : matches;
}

/** Whether a `becomes` condition held for the same content, on the same copy and choice path. */
function hadBecome(before: HeldFollowUps, held: HeldFollowUp): boolean {
  const pathOf = ({ activation }: HeldFollowUp) => JSON.stringify(activation.tree.path);
  const same = before.named(held).find((earlier) => pathOf(earlier) === pathOf(held));
  return same !== undefined && hasBecome(before.evaluation, same);
}

/** The follow-ups that a batch's changes offer, then those that it triggers. `start` is asked only if needed. */
export function* firings(batch: Batch, after: HeldFollowUps, start: () => Evaluation): Generator<Firing> {
  const { evaluation } = after;
  for (const change of batch.offered) {
    const [held] = after.named(change);
    if (held && held.declaration.while === undefined && hasBecome(evaluation, held))
      yield { held, params: change.params };
  }
  let before: HeldFollowUps | undefined;
  for (const held of after.all) {
    const { on, becomes } = held.declaration;
    if (on) for (const cause of causesOf(on, batch.causes)) yield { held, cause };
    if (becomes === undefined || !hasBecome(evaluation, held)) continue;
    if (!hadBecome((before ??= new HeldFollowUps(start())), held)) yield { held };
  }
}
