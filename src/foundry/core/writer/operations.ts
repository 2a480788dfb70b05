import { logFailure, v14 } from '../base/index.ts';
import { readContributions, type Difference, type EmbeddedDifference } from '../mapping/index.ts';
import { isHidden, showsConditionsToAll } from '../secrecy/index.ts';
import { hasLostDocument, watchOperation } from './progress.ts';
import { refused, type Outcome } from './protocol/terms.ts';

/** The option that marks the writer's own operations, which need no turning into changes. */
const OWN_WRITE = 'ocfWrite';
/**
 * How long to wait for the server's reply. One that is lost with the connection must not block this tab's other
 * requests.
 */
const WRITE_MS = 30_000;

/** Whether a `pre` step's options are those of an operation of the writer's. */
export const isOwnWrite = (options: object) => OWN_WRITE in options;

function embedded(parent: Actor, documentName: string, difference: EmbeddedDifference): BatchOperation[] {
  const steps = [
    ['delete', 'ids', difference.delete],
    ['update', 'updates', difference.update],
    ['create', 'data', difference.create],
  ] as const;
  return steps
    .filter(([, , entries]) => entries.length > 0)
    .map(([action, key, entries]) => ({ action, documentName, parent, [key]: entries }));
}

/**
 * Whether Foundry may show effects' names floating over the token as they start or end. Everyone who sees the token
 * reads those, so not if any effect is hidden, or if any player may not see the actor's conditions.
 */
function mayFloat(actor: Actor, { create, update, delete: deleted }: EmbeddedDifference): boolean {
  const ids = [...deleted, ...update.map(({ _id }) => String(_id))];
  const touched = [...create, ...update, ...ids.map((id) => actor.effects.get(id)?._source ?? {})];
  const holdsHidden = (data: object) => {
    const text = foundry.utils.getProperty(data, 'system.contributions');
    return typeof text === 'string' && readContributions(text)?.some(isHidden);
  };
  return !touched.some(holdsHidden) && showsConditionsToAll(actor);
}

/** The operations that write a difference to an actor. */
export function operationsFor(actor: Actor, { actor: update, items, effects }: Difference): BatchOperation[] {
  const own: BatchOperation[] =
    Object.keys(update).length === 0
      ? []
      : [
          {
            action: 'update',
            documentName: 'Actor',
            parent: actor.parent,
            updates: [{ _id: actor.id, ...update }],
          },
        ];
  const onEffects = embedded(actor, 'ActiveEffect', effects).map((operation) =>
    mayFloat(actor, effects) ? operation : { ...operation, animate: false },
  );
  const all = [...own, ...embedded(actor, 'Item', items), ...onEffects];
  // In a batch, Foundry does not take `pack` from the parent. Without it, this would write to the world's actor of the
  // same ID.
  return actor.pack ? all.map((operation) => ({ ...operation, pack: actor.pack })) : all;
}

const countOf = ({ data, updates, ids }: BatchOperation) => (data ?? updates ?? ids ?? []).length;

/** Sends a batch, and finds out how much of it was written. Foundry can stop partway, and need not throw then. */
async function sendBatch(operations: readonly BatchOperation[]): Promise<Outcome> {
  const tests = operations.map(watchOperation);
  const marked = operations.map((operation) => ({ ...operation, [OWN_WRITE]: true }));
  const [reply] = await Promise.allSettled([v14().documents.modifyBatch(marked)]);
  const written = reply.status === 'fulfilled' ? reply.value : [];
  if (operations.every((operation, at) => written[at]?.length === countOf(operation)))
    return { status: 'written' };

  const documents = new Set(written.flat());
  const made = tests.filter((hasTakenEffect) => hasTakenEffect(documents)).length;
  if (made === 0 && documents.size === 0) {
    if (reply.status === 'fulfilled') return refused('Vetoed');
    if (operations.some(hasLostDocument)) return refused('Deleted');
    throw reply.reason;
  }
  if (reply.status === 'rejected') logFailure('A batch failed after some of it was written', reply.reason);
  return { status: made === operations.length ? 'written' : 'partial' };
}

/** Writes operations as one request to the server. It throws only if nothing was written. */
export async function write(operations: readonly BatchOperation[]): Promise<Outcome> {
  if (operations.length === 0) return { status: 'written' };
  // Refuse while offline. The socket would queue the write, and send it later, when the claim may have run out.
  if (!game.socket.connected) return refused('Offline');
  let timer: ReturnType<typeof setTimeout> | undefined;
  const lost = new Promise<Outcome>(
    (resolve) => (timer = setTimeout(resolve, WRITE_MS, { status: 'unknown' })),
  );
  try {
    return await Promise.race([sendBatch(operations), lost]);
  } finally {
    clearTimeout(timer);
  }
}
