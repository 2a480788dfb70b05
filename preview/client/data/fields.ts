import {
  asData,
  type Data,
  deepClone,
  isData,
  isDeletion,
  isReplacement,
  isValidId,
  mapValues,
  own,
  ForcedReplacement,
} from '../../shared/index.ts';
import { cleanHTML } from '../core/html.ts';

interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  validate?: (value: unknown) => unknown;
  choices?: unknown[] | Data | (() => unknown[] | Data);
  blank?: boolean;
  trim?: boolean;
  integer?: boolean;
  positive?: boolean;
  min?: number;
  max?: number;
  validateKey?: (key: string) => unknown;
}

/** The fields of a schema, by key. */
export type Fields = Record<string, DataField>;

/** One value of a data model: how it is cleaned, checked and handed to code. */
export class DataField {
  constructor(readonly options: FieldOptions = {}) {}

  /** Casts a value to the field's type. With `partial`, as in an update, absent keys stay absent. */
  clean(value: unknown, partial = false): unknown {
    if (isDeletion(value)) return value;
    if (isReplacement(value)) return new ForcedReplacement(this.clean(value.value));
    if (value === null && this.options.nullable) return null;
    return value == null ? this.getInitialValue() : this.cast(value, partial);
  }

  getInitialValue(): unknown {
    const { initial, required } = this.options;
    if (initial !== undefined) return typeof initial === 'function' ? initial() : deepClone(initial);
    return required ? this.empty() : undefined;
  }

  /** Throws unless a cleaned value is allowed. */
  validate(value: unknown, path: string): void {
    const fault = this.#faultOf(value, path);
    if (fault) throw new Error(`${path}: ${fault}`);
  }

  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  protected empty(): unknown {
    return this.options.nullable ? null : undefined;
  }

  protected cast(value: unknown, _partial: boolean): unknown {
    return value;
  }

  protected fault(_value: unknown, _path: string): string | false {
    return false;
  }

  #faultOf(value: unknown, path: string): string | false {
    const { required, nullable, choices, validate } = this.options;
    if (value === undefined) return Boolean(required) && 'may not be undefined';
    if (value === null) return !nullable && 'may not be null';
    const listed = typeof choices === 'function' ? choices() : choices;
    const allowed = isData(listed) ? Object.keys(listed) : listed?.map(String);
    if (allowed && value !== '' && !allowed.includes(String(value)))
      return `${String(value)} is not a valid choice`;
    return this.fault(value, path) || (validate?.(value) === false && 'is not a valid value');
  }
}

/** Text, trimmed unless `trim` is off. */
export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  protected override empty(): unknown {
    return this.options.blank ? '' : super.empty();
  }

  protected override cast(value: unknown): unknown {
    return this._cast(this.options.trim && typeof value === 'string' ? value.trim() : value);
  }

  /** Foundry's step that a module's subclass may override. */
  protected _cast(value: unknown): string {
    return String(value);
  }

  protected override fault(value: unknown): string | false {
    return value === '' && !this.options.blank && 'may not be a blank string';
  }
}

/** Markup, which loses its scripts on the way to the server. */
export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  protected override cast(value: unknown): unknown {
    return cleanHTML(String(value).trim());
  }
}

/** The path of a picture, or a picture in a base64 data address. */
export class FilePathField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: true, blank: false, initial: null, ...options });
  }

  protected override fault(value: unknown): string | false {
    const picture = /\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$|^data:image\/[\w+]+;base64,/i;
    return !picture.test(String(value)) && 'does not have a valid file extension';
  }
}

/** The path of a token's picture, which may also be a video. */
export class TextureField extends FilePathField {
  protected override fault(value: unknown): string | false {
    return !/\.(m4v|mp4|ogv|webm)(\?.*)?$/i.test(String(value)) && super.fault(value);
  }
}

/** A document's ID. */
export class DocumentIdField extends StringField {
  constructor() {
    super({ required: true, nullable: true, initial: null });
  }

  protected override fault(value: unknown): string | false {
    return !isValidId(value) && 'must be a valid 16-character alphanumeric ID';
  }
}

/** A number, rounded and clamped to its options. */
export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected override cast(value: unknown): unknown {
    const { integer, nullable, min = -Infinity, max = Infinity } = this.options;
    if (value === '' && nullable) return null;
    return Math.min(Math.max(integer ? Math.round(Number(value)) : Number(value), min), max);
  }

  protected override fault(value: unknown): string | false {
    if (!Number.isFinite(value)) return 'must be a finite number';
    return Boolean(this.options.positive) && Number(value) <= 0 && 'must be a positive number';
  }
}

/** True or false. */
export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected override cast(value: unknown): unknown {
    return typeof value === 'string' ? value === 'true' : typeof value !== 'object' && Boolean(value);
  }
}

/** An object with any keys. */
export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  protected override empty(): unknown {
    return this.clean({});
  }

  protected override cast(value: unknown, _partial: boolean): unknown {
    return asData(value);
  }
}

/** An object whose values are all of one field. */
export class TypedObjectField extends ObjectField {
  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options);
  }

  override initialize(value: unknown): unknown {
    return isData(value) ? mapValues(value, (inner) => this.element.initialize(inner)) : value;
  }

  protected override cast(value: unknown, partial: boolean): unknown {
    const kept = Object.entries(asData(value)).filter(([key]) => this.options.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (inner) => this.element.clean(inner, partial));
  }

  protected override fault(value: unknown, path: string): false {
    for (const [key, inner] of Object.entries(asData(value))) this.element.validate(inner, `${path}.${key}`);
    return false;
  }
}

/** An object with known keys. Cleaning drops all others. */
export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Fields,
    options?: FieldOptions,
  ) {
    super(options);
  }

  /** The field at a dotted path. */
  getField(path: string): DataField | undefined {
    return path.split('.').reduce<DataField | undefined>((field, key) => {
      if (field instanceof TypedObjectField) return field.element;
      return field instanceof SchemaField ? field.fields[key] : undefined;
    }, this);
  }

  override initialize(value: unknown): unknown {
    return isData(value) ? mapValues(this.fields, (field, key) => field.initialize(value[key])) : value;
  }

  protected override cast(value: unknown, partial: boolean): unknown {
    const cleaned: Data = {};
    for (const [key, field] of Object.entries(this.fields)) {
      const given = own(asData(value), key);
      const inner = partial && given === undefined ? undefined : field.clean(given, partial);
      if (inner !== undefined) cleaned[key] = inner;
    }
    return cleaned;
  }

  protected override fault(value: unknown, path: string): false {
    for (const [key, field] of Object.entries(this.fields))
      field.validate(asData(value)[key], `${path}.${key}`);
    return false;
  }
}

/** A list, which an update replaces whole. */
export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super({ required: true, ...options });
  }

  override initialize(value: unknown): unknown {
    return Array.isArray(value) ? value.map((inner) => this.element.initialize(inner)) : value;
  }

  protected override empty(): unknown {
    return [];
  }

  protected override cast(value: unknown): unknown {
    const list = Array.isArray(value) || value instanceof Set ? [...value] : Object.values(asData(value));
    return list.map((inner) => this.element.clean(inner));
  }

  protected override fault(value: unknown, path: string): false {
    if (Array.isArray(value))
      value.forEach((inner, index) => this.element.validate(inner, `${path}.${index}`));
    return false;
  }
}

/** A list that code sees as a Set. */
export class SetField extends ArrayField {
  override initialize(value: unknown): unknown {
    return Array.isArray(value) ? new Set(value) : value;
  }
}
