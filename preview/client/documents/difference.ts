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
import { listedUnder, schemaOf } from './schema.ts';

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
