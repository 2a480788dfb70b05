import { asData, type Data, merged } from './objects.ts';
import { childrenOf, COLLECTION_KEYS, type DocumentName, type Source } from './sources.ts';

function inherited(base: Source, delta: Data, name: DocumentName): Source[] {
  const children = new Map(childrenOf(base, name).map((child) => [child._id, child]));
  for (const child of childrenOf(delta, name)) {
    if (child._tombstone) children.delete(child._id);
    else children.set(child._id, child);
  }
  return [...children.values()];
}

/** The actor of an unlinked token: its delta laid over the base actor, whose ID it shares. */
export function syntheticActor(base: Source, token: Data): Source {
  const delta = asData(token.delta);
  return {
    ...merged(base, delta),
    _id: base._id,
    items: inherited(base, delta, 'Item'),
    effects: inherited(base, delta, 'ActiveEffect'),
  };
}

/** The delta's children that give a synthetic actor these: edited ones whole, deleted ones as tombstones. */
export function deltaChildren(base: Source, actor: Data): Data {
  const names = ['Item', 'ActiveEffect'] as const;
  return Object.fromEntries(
    names.map((name) => {
      const before = childrenOf(base, name);
      const after = childrenOf(actor, name);
      const tombstones = before
        .filter(({ _id }) => !after.some((child) => child._id === _id))
        .map(({ _id }) => ({ _id, _tombstone: true }));
      return [COLLECTION_KEYS[name], [...after.filter((child) => !before.includes(child)), ...tombstones]];
    }),
  );
}
