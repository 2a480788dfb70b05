import { isRecord, sameJson } from '../../../engine/index.ts';
import { v14 } from '../base/index.ts';

/** What is read here of a collection of documents. */
interface Documents {
  keys(): Iterable<string>;
  get(id: string): { _source: object } | undefined;
}

/** The collection that an operation writes to. An unlinked token's actor is in no collection, so it gets a stand-in. */
function collectionOf({ documentName, parent, pack }: BatchOperation): Documents | undefined {
  if (parent instanceof foundry.documents.TokenDocument)
    return { keys: () => [], get: () => parent.actor ?? undefined };
  if (parent) return parent.getEmbeddedCollection(documentName as never) as Documents;
  return (typeof pack === 'string' ? game.packs.get(pack) : game.collections.get(documentName as never)) as
    Documents | undefined;
}

/** Whether what an operation writes to has been deleted, as another user may do while the operation is under way. */
export function hasLostDocument(operation: BatchOperation): boolean {
  const { parent, pack, updates = [] } = operation;
  if (parent && !pack && !fromUuidSync(parent.uuid)) return true;
  return updates.some((update) => isRecord(update) && !collectionOf(operation)?.get(String(update._id)));
}

/** Whether a document already has every value of an update. */
function agrees(source: object, update: object): boolean {
  return Object.entries(foundry.utils.flattenObject(update)).every(([path, value]) =>
    sameJson(
      foundry.utils.getProperty(source, path),
      value instanceof v14().data.operators.ForcedDeletion ? undefined : value,
    ),
  );
}

/**
 * Call this before an operation is sent. It returns a test of whether the operation has taken effect. The test looks at
 * the documents themselves too, since Foundry's reply leaves out a document whose update changed nothing, just as it
 * does one whose update failed.
 */
export function watchOperation(operation: BatchOperation): (written: ReadonlySet<unknown>) => boolean {
  const { action, data = [], updates = [], ids = [] } = operation;
  const idsBefore = new Set(action === 'create' && !operation.keepId ? collectionOf(operation)?.keys() : []);
  return (written) => {
    const collection = collectionOf(operation);
    if (!collection) return false;
    if (action === 'delete') return ids.every((id) => !collection.get(id));
    const find = (entry: unknown) => (isRecord(entry) ? collection.get(String(entry._id)) : undefined);
    if (action === 'create' && operation.keepId) return data.every(find);
    if (action === 'create')
      return [...collection.keys()].filter((id) => !idsBefore.has(id)).length >= data.length;
    return updates.every((update) => {
      const document = find(update);
      return document !== undefined && (written.has(document) || agrees(document._source, update));
    });
  };
}
