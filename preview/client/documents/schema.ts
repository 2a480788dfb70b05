import {
  asData,
  COLLECTION_KEYS,
  type Data,
  type DocumentName,
  EMBEDDED,
  expandObject,
  isData,
} from '../../shared/index.ts';
import { CONFIG, game } from '../core/globals.ts';
import type { TypeDataModel } from '../data/data-model.ts';
import {
  DocumentIdField,
  type Fields,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
  TypedObjectField,
} from '../data/fields.ts';
import type { Document } from './document.ts';

const schemas = new WeakMap<object, Map<unknown, SchemaField>>();

/** The model that is registered for a sub-type. */
export function modelOf(name: DocumentName, type: unknown): typeof TypeDataModel | undefined {
  return CONFIG[name].dataModels[String(type)];
}

function systemField(name: DocumentName, model: typeof TypeDataModel): SchemaField {
  if (name === 'ActiveEffect' && !model.schema.fields.changes) {
    throw new Error(`${model.name} must define "changes", as ActiveEffectTypeDataModel does.`);
  }
  return model.schema;
}

/** The schema of a document's own data, with that of its sub-type under `system`. */
export function schemaOf(documentClass: typeof Document, type: unknown): SchemaField {
  const model = modelOf(documentClass.documentName, type);
  const byModel = schemas.get(documentClass) ?? new Map<unknown, SchemaField>();
  const schema =
    byModel.get(model) ??
    new SchemaField({
      _id: new DocumentIdField(),
      ...documentClass.defineSchema(),
      ...(model && { system: systemField(documentClass.documentName, model) }),
      flags: new ObjectField(),
    });
  schemas.set(documentClass, byModel.set(model, schema));
  return schema;
}

/** The kinds of document that a kind holds, each with the key that holds them. */
export function embeddedIn(name: DocumentName): [DocumentName, string][] {
  return (EMBEDDED[name] ?? []).map((inner) => [inner, COLLECTION_KEYS[inner]]);
}

/** The children that some document data lists under a key. */
export function listedUnder(data: Data, key: string): Data[] {
  const children = data[key];
  return Array.isArray(children) ? children.filter(isData) : [];
}

/** A document's own data, without its children: expanded, migrated and cleaned. */
export function cleanOwnData(documentClass: typeof Document, data: Data): Data {
  const childKeys = embeddedIn(documentClass.documentName).map(([, key]) => key);
  const own = expandObject(
    Object.fromEntries(Object.entries(data).filter(([key]) => !childKeys.includes(key))),
  );
  const model = modelOf(documentClass.documentName, own.type);
  if (model) own.system = model.migrateData(asData(own.system));
  return asData(schemaOf(documentClass, own.type).clean(own));
}

/** The `name` of most documents. */
export const nameField = () => new StringField({ required: true, blank: false });

/** The `ownership` of a world document. */
export const ownershipField = () => new TypedObjectField(new NumberField(), { initial: { default: 0 } });

/** A whole number that is always there. */
export const integerField = (initial = 0) =>
  new NumberField({ required: true, nullable: false, integer: true, initial });

/** The `type` and `system` of a kind that has sub-types. */
export function subTypeFields(name: DocumentName, initial?: string): Fields {
  return {
    type: new StringField({ required: true, initial, choices: () => game.documentTypes[name] ?? [] }),
    system: new ObjectField(),
  };
}
