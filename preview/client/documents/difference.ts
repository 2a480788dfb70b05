import {
  asData,
  type Data,
  ForcedReplacement,
  isData,
  isReplacement,
  mapValues,
  merged,
  randomID,
} from '../../shared/index.ts';
import { diffObject, isEmpty } from '../data/objects.ts';
import type { Document } from './document.ts';
import { listedUnder, modelOf, schemaOf } from './schema.ts';

function childDifferences(parent: Document, key: string, changes: Data, options: Data): Data[] {
  const children = parent.collections[key];
  if (isReplacement(changes[key])) throw new Error(`Replacing ${key} is unreliable in Foundry.`);
  return listedUnder(changes, key).flatMap((change) => {
    const child = children?.get(change._id);
    if (!child)
      return children
        ? [new children.documentClass({ _id: randomID(), ...change }, { parent }).toObject()]
        : [];
    const difference = differenceOf(child, change, options);
    return isEmpty(difference) ? [] : [{ ...difference, _id: child.id }];
  });
}

/**
 * Expanded changes as the `pre` steps of an update get them. Foundry v14 has migrated and cleaned them by then: keys
 * that the schema lacks are gone, and each value has been cast by its field.
 */
export function cleanChanges(document: Document, changes: Data): Data {
  const type = changes.type ?? document._source.type;
  const model = modelOf(document.documentName, type);
  const migrated =
    model && isData(changes.system) ? { ...changes, system: model.migrateData(changes.system) } : changes;
  const cleaned = asData(schemaOf(document.constructor, type).clean(migrated, true));
  for (const [key, children] of Object.entries(document.collections)) {
    const cleanChild = (change: unknown) => {
      const child = children.get(asData(change)._id);
      return child ? cleanChanges(child, asData(change)) : change;
    };
    const listed = changes[key];
    if (listed !== undefined) cleaned[key] = Array.isArray(listed) ? listed.map(cleanChild) : listed;
  }
  return cleaned;
}

/** What expanded changes would really write to a document, once cleaned. Throws if the result is invalid. */
export function differenceOf(document: Document, changes: Data, options: Data): Data {
  const { _source: source, documentName } = document;
  const type = changes.type ?? source.type;
  if (type !== source.type && !isReplacement(changes.system)) {
    throw new Error(`The type of ${document.uuid} can change only if its system is replaced.`);
  }
  const schema = schemaOf(document.constructor, type);
  const given = mapValues(changes, (value) =>
    options.recursive === false && isData(value) ? new ForcedReplacement(value) : value,
  );
  const { _id, ...cleaned } = asData(schema.clean(given, true));
  const difference = options.diff === false ? cleaned : diffObject(source, cleaned);
  schema.validate(schema.clean(merged(source, difference)), documentName);
  for (const key of Object.keys(document.collections)) {
    const children = childDifferences(document, key, changes, options);
    if (children.length > 0) difference[key] = children;
  }
  return difference;
}
