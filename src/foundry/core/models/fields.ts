import { mapValues } from '../../../engine/index.ts';
import { castToText } from '../edits/before-cleaning.ts';
import type { Keys, Storage } from '../mapping/index.ts';

const { fields } = foundry.data;

/** The fields of a data model, by name. */
export type Schema = foundry.data.fields.DataSchema;

/** Stored text. Foundry's own field would lose an object that an update gives in its place. */
class TextField extends fields.StringField<typeof TEXT> {
  protected override _cast(value: unknown): string {
    return castToText(value);
  }
}

/** Not trimmed, since a character's ID may be any text. */
const TEXT = { required: true, blank: true, trim: false, initial: '' } as const;
const text = () => new TextField({ ...TEXT });

/** A whole number that is never null. */
export const integer = (initial: number) =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial });

const FIELDS: Record<Storage, () => Schema[string]> = {
  text,
  json: text,
  leaves: () => new fields.TypedObjectField(text()),
  flag: () => new fields.BooleanField(),
  count: () => integer(1),
  place: () => integer(0),
  pins: () => new fields.ArrayField(new fields.SchemaField({ id: text(), version: text() })),
  texts: () => new fields.ArrayField(text()),
  list: () =>
    new fields.StringField({ required: true, choices: ['features', 'inventory'], initial: 'features' }),
};

/** The data model's fields for a document's table of keys. */
export const schemaOf = (keys: Keys): Schema => mapValues(keys, (storage) => FIELDS[storage]());
