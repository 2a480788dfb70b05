import { characterShape, getOwn, shapeProblems, SPEC_VERSION } from '../../../engine/index.ts';
import { APPLIED_TYPE, COPY_TYPE, type ActorSource, type EmbeddedSource } from './format.ts';
import { ACTOR_SYSTEM, EFFECT_SYSTEM, ITEM_SYSTEM } from './keys.ts';
import { fromText, toText, unescapeKey } from './leaves.ts';
import { CODECS, type Keys } from './storage.ts';
import { readStored } from './stored.ts';
import { toFile } from './to-file.ts';

/** One part of an actor's documents that keeps them from being a character. */
export interface Damage {
  documentName: 'Actor' | 'Item' | 'ActiveEffect';
  /** The ID of the embedded document. */
  id?: string;
  /** The path under `system`. */
  key: string;
  /** Why the value does not fit a character file. Absent if the fault is that the text is not JSON. */
  problem?: string;
  /**
   * What Repair sets the key to. Absent if Repair must delete the whole document, as for an item that names no content.
   */
  blank?: unknown;
}

type Place = Pick<Damage, 'documentName' | 'id'>;

const KEYS: Record<Damage['documentName'], Keys> = {
  Actor: ACTOR_SYSTEM,
  Item: ITEM_SYSTEM,
  ActiveEffect: EFFECT_SYSTEM,
};

/** A key for the place of some damage, by which to compare damage before and after an edit. */
export const placeOfDamage = ({ documentName, id, key }: Damage) => [documentName, id, key].join(' ');

function blankOf({ documentName }: Place, key: string): unknown {
  if (key === 'item' || key === 'source') return undefined;
  if (key === 'specVersion') return SPEC_VERSION;
  if (key === 'packs') return [];
  return CODECS[getOwn(KEYS[documentName], key) ?? 'text'].encode(undefined);
}

/**
 * A copy of a `system` that can be read: stored text that is not JSON is turned into a JSON string, and is added to
 * `found`.
 */
function quoted(system: unknown, place: Place, found: Damage[]): object {
  function readable(text: string, key: string): string {
    try {
      fromText(text);
      return text;
    } catch {
      found.push({ ...place, key, blank: '' });
      return toText(text);
    }
  }
  const entries = Object.entries(system ?? {}).map(([key, held]) => {
    // Contributions that cannot be read count as none.
    const storage = key === 'contributions' ? 'text' : getOwn(KEYS[place.documentName], key);
    if (storage === 'json') return [key, readable(held, key)];
    if (storage !== 'leaves') return [key, held];
    const leaves = Object.entries<string>(held).map(([leaf, text]) => [
      leaf,
      readable(text, `${key}.${leaf}`),
    ]);
    return [key, Object.fromEntries(leaves)];
  });
  return Object.fromEntries(entries);
}

/** All that is damaged in an actor's documents, and the file as it stands. Having no game yet is no damage. */
export function findDamage(source: ActorSource): { damage: Damage[]; file: Record<string, unknown> } {
  const damage: Damage[] = [];
  const embedded = (
    documents: readonly EmbeddedSource[],
    type: string,
    documentName: Place['documentName'],
  ) =>
    documents
      .filter((one) => one.type === type)
      .map((one) => ({ ...one, system: quoted(one.system, { documentName, id: one._id ?? '' }, damage) }));
  const stored = readStored({
    system: quoted(source.system, { documentName: 'Actor' }, damage),
    items: embedded(source.items, COPY_TYPE, 'Item'),
    effects: embedded(source.effects, APPLIED_TYPE, 'ActiveEffect'),
  });
  const { system, copies, applied } = stored;
  const file = toFile(stored);

  function locate([section = '', member, key = '']: readonly (string | number)[]): Place & { key: string } {
    const entryKey = key === 'id' ? 'entry' : String(key);
    if (section === 'applied')
      return { documentName: 'ActiveEffect', id: applied[Number(member)]?.documentId, key: entryKey };
    if (section === 'features' || section === 'inventory') {
      const copy = copies.filter((one) => one.system.list === section)[Number(member)];
      return { documentName: 'Item', id: copy?.documentId, key: entryKey };
    }
    const leaves: Record<string, string> =
      getOwn(KEYS.Actor, String(section)) === 'leaves' ? Reflect.get(system, section) : {};
    const leaf = Object.keys(leaves).findLast((one) => leaves[one] && unescapeKey(one) === member);
    return { documentName: 'Actor', key: leaf === undefined ? String(section) : `${section}.${leaf}` };
  }

  for (const { at, message } of shapeProblems(characterShape, { id: 'unnamed', ...file })) {
    if (system.packs.length === 0 && (at[0] === 'packs' || at[0] === 'specVersion')) continue;
    const place = locate(at);
    const isKnown = damage.some((one) => placeOfDamage(one) === placeOfDamage(place));
    const inside = at.slice(place.documentName === 'Actor' ? place.key.split('.').length : 3).join('.');
    if (!isKnown)
      damage.push({ ...place, problem: `${inside} ${message}`.trim(), blank: blankOf(place, place.key) });
  }
  return { damage, file };
}
