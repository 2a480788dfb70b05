import { asData, type Data, deepClone, expandObject, mapValues, merged } from '../../shared/index.ts';
import type { Document } from '../documents/document.ts';
import { ArrayField, type Fields, ObjectField, SchemaField } from './fields.ts';
import { diffObject, overwrite } from './objects.ts';

const schemas = new WeakMap<object, SchemaField>();

interface Context {
  parent?: Document | null;
  /** Off when the data is the parent's own cleaned source, which the model then shares. */
  clean?: boolean;
}

/** Foundry's `DataModel`: source data under a schema, and properties initialized from it. */
export class DataModel {
  declare ['constructor']: typeof DataModel;
  declare readonly _source: Data;
  declare readonly parent: Document | null;

  constructor(data: Data = {}, { parent = null, clean = true }: Context = {}) {
    const source = clean ? this.constructor.cleanData(expandObject(data)) : data;
    Object.defineProperties(this, { _source: { value: source }, parent: { value: parent } });
    if (clean) this.schema.validate(source, this.constructor.name);
    this._initialize();
  }

  static defineSchema(): Fields {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(source: Data): Data {
    return asData(this.schema.clean(this.migrateData(source)));
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  _initialize(): void {
    Object.assign(this, this.schema.initialize(this._source));
  }

  updateSource(changes: Data): Data {
    const difference = diffObject(this._source, asData(this.schema.clean(expandObject(changes), true)));
    const next = this.constructor.cleanData(merged(this._source, difference));
    this.schema.validate(next, this.constructor.name);
    overwrite(this._source, next);
    this._initialize();
    return difference;
  }

  toObject(source = true): Data {
    return deepClone(
      source ? this._source : mapValues(this.schema.fields, (_field, key) => Reflect.get(this, key)),
    );
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** The steps of a write that a document passes on to its `system`. */
export type LifeCycleStep = `_${'pre' | 'on'}${'Create' | 'Update' | 'Delete'}`;

const nothing = (): undefined => undefined;

/** The `system` of a document sub-type. */
export class TypeDataModel extends DataModel {
  declare prepareBaseData: () => void;
  declare prepareDerivedData: () => void;

  static {
    const steps = ['_preCreate', '_preUpdate', '_preDelete', '_onCreate', '_onUpdate', '_onDelete'];
    for (const method of ['prepareBaseData', 'prepareDerivedData', ...steps]) {
      Object.defineProperty(this.prototype, method, { value: nothing, writable: true });
    }
  }
}

/** The `system` of an ActiveEffect sub-type. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Fields {
    return { changes: new ArrayField(new ObjectField()) };
  }
}
