// A pool that several characters spend from is a character of its own, which each of them links to.
import { jsonCopy, sameJson } from '../../../engine/index.ts';
import { Refusal } from '../../core/base/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { existing, type Draft } from '../../core/writer/index.ts';
import { demandsOf, playRun } from './engine-run.ts';
import type { RunRecord } from './record.ts';
import { draftShare } from './shares.ts';

/** The key of the refusal for a pool that someone else has spent from since the run began. */
export const POOL_CHANGED = 'OCF.Routing.PoolChanged';

/**
 * Plays a run again, and throws unless it spends the same from its pools. It is called while the writer has
 * claimed them, so no other spend can come between.
 */
export function checkPools(
  source: Actor,
  { run, answers, shares }: RunRecord,
  pools: readonly string[],
): void {
  if (pools.length === 0) return;
  const spending = (all: RunRecord['shares']) =>
    jsonCopy([source.uuid, ...pools].map((uuid) => all.find(({ actor }) => actor === uuid)?.changes ?? []));
  const now = demandsOf(source, run, playRun(source, run, answers));
  if (sameJson(spending(now.shares), spending(shares))) return;
  throw new Refusal(POOL_CHANGED, { name: pools.map((uuid) => nameFor(existing(uuid))).join(', ') });
}

/** Drafts a card's changes to its pools. */
export function draftPools(
  draft: Draft,
  card: string,
  { shares, source }: RunRecord,
  pools: readonly string[],
): void {
  for (const [share, { actor, changes }] of shares.entries())
    if (actor && actor !== source && pools.includes(actor))
      draftShare(draft, card, { share, actor }, changes, source);
}
