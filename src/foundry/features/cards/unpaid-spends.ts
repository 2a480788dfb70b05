// A spend from a pool that the player does not own waits on its card, while the player has the benefit at once. Until
// it is applied, the pool looks fuller than it is, so a new spend is checked against what will be left.
import { applyChanges, type Change } from '../../../engine/index.ts';
import { actorAt, flagIn, Refusal } from '../../core/base/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { stateOf } from '../../core/state/index.ts';
import { mayHaveLostReceipt, receiptFor } from './receipts.ts';
import { RECORD_FLAG, recordOf, type RunRecord } from './record.ts';

/** How long a card that this tab has let through may take to arrive in the chat. */
const ARRIVAL_MS = 5000;

/**
 * The cards that this tab has accepted and that are not in the chat yet, by their run's ID. Two players'
 * cards can be under way at once, and each must count the other's spend.
 */
const underWay = new Map<string, { card: string; record: RunRecord; since: number }>();

const isSpend = (change: Change) =>
  change.type === 'adjust' && typeof change.by === 'number' && change.by < 0;

/** What a run takes from the characters that its source links to. A blow at a companion is no spend. */
function spendsOf({ source, run, shares }: RunRecord) {
  const spender = actorAt(source);
  const state = spender && stateOf(spender);
  const linked = state?.ok ? [...state.linked.values()] : [];
  const aimedAt = [...Object.values(run.participants ?? {}).flat(), ...(run.targets ?? [])];
  return shares.flatMap(({ actor, changes }, share) => {
    const pool = linked.find((one) => one?.uuid === actor && !aimedAt.includes(one.uuid));
    const spent = changes.filter(isSpend);
    return pool && spent.length > 0 ? { pool, share, spent } : [];
  });
}

/** Whether the spender still has what a card gave them. If that was undone, the pool is owed nothing. */
function isEnjoyed(card: string, { source, shares }: RunRecord): boolean {
  const share = shares.findIndex(({ actor }) => actor === source);
  const spender = actorAt(source);
  return share < 0 || (spender !== undefined && receiptFor(spender, card, share) !== undefined);
}

function unpaidFrom(pool: Actor): Change[] {
  const fromPool = (record: RunRecord) => spendsOf(record).filter((spend) => spend.pool === pool);
  const posted = game.messages.contents.flatMap((message) => {
    const record = flagIn(message._source, RECORD_FLAG).includes(pool.uuid) && recordOf(message);
    if (!record || mayHaveLostReceipt(pool, message.id) || !isEnjoyed(message.id, record)) return [];
    return fromPool(record).filter(({ share }) => !receiptFor(pool, message.id, share));
  });
  const coming = [...underWay.values()].flatMap(({ record }) => fromPool(record));
  return [...posted, ...coming].flatMap(({ spent }) => spent);
}

/** Whether a pool meets its lower bound before it has paid all of some spends. */
function runsShort(pool: Actor, spends: readonly Change[]): boolean {
  const state = stateOf(pool);
  const result = state.ok && applyChanges(state.ruleset, state.file, spends, state.inputs);
  return result !== false && result.ok && result.adjustments.some((one) => 'clamped' in one);
}

/** Throws if a run spends what other cards have spent already. `card` is the ID that its own card will have. */
export function checkUnpaidSpends(card: string, record: RunRecord): void {
  for (const [run, other] of underWay) {
    const isSettled = game.messages.has(other.card) || performance.now() - other.since > ARRIVAL_MS;
    if (isSettled || run === record.id) underWay.delete(run);
  }
  const spends = spendsOf(record);
  for (const { pool, spent } of spends) {
    // A loss that the pool could not cover anyway is one that the rules allow.
    if (!runsShort(pool, spent) && runsShort(pool, [...unpaidFrom(pool), ...spent]))
      throw new Refusal('OCF.Routing.PoolPromised', { name: nameFor(pool) });
  }
  if (spends.length > 0) underWay.set(record.id ?? card, { card, record, since: performance.now() });
}
