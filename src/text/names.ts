import {
  getOwn,
  hintPack,
  type LoadedGroup,
  localIdOf,
  packOf,
  qualify,
  type Scalar,
} from '../engine/index.ts';
import { type Phrasebook, explicitKey, keyOf, type TextKey } from './phrasebook.ts';
import { itemOf, itemOrTypeKeys, partKeys } from './content-keys.ts';
import { argumentsOf } from './message.ts';
import { valueKeys } from './origins.ts';

/** What names a copy: its item, its templates in order, and its own name from `copyNames`. */
export interface NamedCopy {
  item: string;
  templates?: readonly string[];
  name?: string;
  /** An applied entry's aura, which may have a name of its own. */
  aura?: string;
}

/** Enough of a declaration to know what its values refer to. */
export interface Referring {
  type: string;
  of?: string;
  pack?: string;
}

/** A content item's name. A template that is on no copy is named on the type that it applies to. */
export function contentName(book: Phrasebook, id: string): string {
  return book.once('content', id, () =>
    book
      .required([keyOf('', id, 'name')], id, (name) => (name === 'base' ? baseOf(book, id) : undefined))
      .trim(),
  );
}

function baseOf(book: Phrasebook, template: string): string | undefined {
  const type = itemOf(book, template)?.appliesTo?.[0]?.type;
  return type === undefined ? undefined : typeName(book, type);
}

/** A copy's name: each template words the name so far as `{base}`. */
export function copyName(book: Phrasebook, { item, templates = [], name, aura }: NamedCopy): string {
  const auraName = aura === undefined ? undefined : book.first(partKeys(book, item, `auras.${aura}.name`));
  return templates.reduce(
    (base, id) => book.required([keyOf('', id, 'name')], `${base} (${id})`, argumentsOf({ base })),
    name ?? auraName ?? contentName(book, item),
  );
}

/** A content type's name. */
export function typeName(book: Phrasebook, type: string): string {
  if (type === 'template') return book.standard('types.template.name');
  const label = getOwn(book.definitions.contentTypes, type)?.label;
  return book.required([...explicitKey(packOf(type), label), keyOf('types.', type, 'name')], type);
}

/** The keys that a hint names, in its pack and then in those that it builds on. */
function hintedKeys(book: Phrasebook, field: string, property: 'label' | 'shortLabel'): TextKey[] {
  const hints = getOwn(book.definitions.display?.fields, field);
  const key = hints?.[property];
  return hints && key !== undefined ? scopedKeys(book, key, hintPack(hints, property)) : [];
}

/** A field's name; `name` is what the player calls a field with `nameFrom`. */
export function fieldName(book: Phrasebook, id: string, name?: string): string {
  const hints = getOwn(book.definitions.display?.fields, id);
  const keys = [...hintedKeys(book, id, 'label'), keyOf('fields.', id, 'name')];
  const args = argumentsOf({ name });
  const found = hints?.hidden ? (book.first(keys, args) ?? id) : book.required(keys, id, args);
  return found.trim();
}

/** A field's short label, when it has one. */
export function fieldShortName(book: Phrasebook, id: string, name?: string): string | undefined {
  const explicit = hintedKeys(book, id, 'shortLabel');
  return book.first([...explicit, keyOf('fields.', id, 'short')], argumentsOf({ name }))?.trim();
}

/** The keys for something that a pack or one of its dependencies declares under a bare name. */
export function scopedKeys(book: Phrasebook, key: string, pack: string | undefined): TextKey[] {
  return book.scopeOf(pack).map((candidate) => ({ pack: candidate, key }));
}

/** The keys of a tag's text. The tag is qualified, or as a set holds it in `pack`. */
export function tagKeys(book: Phrasebook, tag: string, suffix: string, pack?: string): TextKey[] {
  const qualified = tag.includes(':');
  const key = `tags.${qualified ? localIdOf(tag) : tag}.${suffix}`;
  // A later pack may put a tag of its own into an earlier pack's set.
  return [...scopedKeys(book, key, qualified ? packOf(tag) : pack), ...scopedKeys(book, key, undefined)];
}

/** A tag's name. */
export function tagName(book: Phrasebook, tag: string, pack?: string): string {
  return book.required(tagKeys(book, tag, 'name', pack), tag);
}

/** A value that may be an ID: the name of that content, else field, else tag, else the value itself. */
export function memberName(book: Phrasebook, value: Scalar, pack?: string): string {
  if (typeof value !== 'string' || value === '') return String(value);
  const ids = value.includes(':') ? [value] : book.scopeOf(pack).map((scope) => qualify(scope, value));
  const isContent = (id: string) => book.has(keyOf('', id, 'name')) && localIdOf(id) !== 'pack';
  const content = ids.find(isContent);
  if (content !== undefined) return contentName(book, content);
  const field = ids.find((id) => book.has(keyOf('fields.', id, 'name')));
  if (field !== undefined) return fieldName(book, field);
  return book.first(tagKeys(book, value, 'name', pack)) ?? value;
}

/** A declared value's name: its own text under `keys`, else that of whatever it refers to. */
export function valueName(
  book: Phrasebook,
  keys: readonly TextKey[],
  value: Scalar,
  declared?: Referring,
): string {
  const own = book.first(keys);
  if (own !== undefined) return own;
  // Free text and an unnamed enum value refer to nothing, whatever they happen to spell.
  const isFree = declared !== undefined && (declared.of ?? 'string') === 'string';
  if (value === '' || (isFree && !String(value).includes(':') && !['set', 'list'].includes(declared.type)))
    return String(value);
  const pack = declared?.pack ?? keys[0]?.pack;
  if (declared?.of === 'contentType') return typeName(book, String(value));
  if (declared?.of === 'tag') return book.first(tagKeys(book, String(value), 'name', pack)) ?? String(value);
  return memberName(book, value, pack);
}

/** The name of a field's value. What a player typed into a string field stays as typed. */
export function fieldValueName(book: Phrasebook, field: string, value: Scalar): string {
  const keys = valueKeys(book, [keyOf('fields.', field)], value);
  const declared = getOwn(book.definitions.ruleset?.fields, field);
  if (declared?.type === 'string' && declared.input) return String(value);
  const named =
    declared?.type === 'enum' && value !== '' && !getOwn(book.definitions.display?.fields, field)?.hidden;
  return named ? book.required(keys, String(value)) : valueName(book, keys, value, declared);
}

/** The name of an item field's value. */
export function itemValueName(book: Phrasebook, type: string, field: string, value: Scalar): string {
  const declared =
    getOwn(getOwn(book.definitions.contentTypes, type)?.fields, field) ??
    getOwn(book.definitions.ruleset?.rules.templateFields, field);
  return valueName(book, itemValueKeys(book, type, field, value), value, declared);
}

/** The keys for the name of an item field's value. */
export function itemValueKeys(book: Phrasebook, type: string, field: string, value: Scalar): TextKey[] {
  return valueKeys(book, [keyOf('types.', type, `fields.${field}`)], value);
}

/** The keys for a copy's state or computed values: its templates', the last first, its item's, its type's. */
export function copyKeys(book: Phrasebook, { item, templates = [] }: NamedCopy, suffix: string): TextKey[] {
  return [
    ...templates.toReversed().map((id) => keyOf('', id, suffix)),
    ...itemOrTypeKeys(book, item, suffix),
  ];
}

/** The declaration of one of a copy's state keys. */
export function stateDeclaration(book: Phrasebook, { item, templates = [] }: NamedCopy, key: string) {
  const base = itemOf(book, item);
  const type = base && getOwn(book.definitions.contentTypes, base.type);
  const owners = [...templates.toReversed().map((id) => itemOf(book, id)), base, type];
  return owners.map((owner) => getOwn(owner?.state, key)).find((declared) => declared !== undefined);
}

/** The name of a state key's value. What a player typed into a string key stays as typed. */
export function stateValueName(book: Phrasebook, copy: NamedCopy, key: string, value: Scalar): string {
  const keys = valueKeys(book, copyKeys(book, copy, `state.${key}`), value);
  const declared = stateDeclaration(book, copy, key);
  if (declared?.type === 'enum') return book.required(keys, String(value));
  if (declared?.type === 'string') return book.first(keys) ?? String(value);
  return valueName(book, keys, value, declared);
}

/** A unit's name or short name, in the pack whose hint names the unit. */
export function unitName(book: Phrasebook, unit: string, pack: string, form: 'name' | 'short'): string {
  return book.required(scopedKeys(book, `units.${unit}.${form}`, pack), unit);
}

/** An item field's name. A template field that the type doesn't declare has its own. */
export function itemFieldName(book: Phrasebook, type: string, field: string): string {
  const declared = getOwn(getOwn(book.definitions.contentTypes, type)?.fields, field);
  const shared = declared ? undefined : getOwn(book.definitions.ruleset?.rules.templateFields, field);
  if (shared) return templateFieldName(book, qualify(shared.pack, field));
  const keys = [...explicitKey(packOf(type), declared?.label), keyOf('types.', type, `fields.${field}.name`)];
  return book.required(keys, field);
}

/** The key of a template field's text. A bare name is in the last pack to declare it. */
export function templateFieldKey(book: Phrasebook, field: string, suffix: string): TextKey {
  const declared = getOwn(book.definitions.ruleset?.rules.templateFields, field);
  return keyOf('templateFields.', qualify(declared?.pack ?? '', field), suffix);
}

/** A template field's name. */
export function templateFieldName(book: Phrasebook, field: string): string {
  const declared = getOwn(book.definitions.ruleset?.rules.templateFields, localIdOf(field));
  const keys = [...explicitKey(declared?.pack, declared?.label), templateFieldKey(book, field, 'name')];
  return book.required(keys, localIdOf(field));
}

/** A state key's name, when it has one. */
export function stateKeyName(book: Phrasebook, copy: NamedCopy, key: string): string | undefined {
  const declared = stateDeclaration(book, copy, key);
  return book.first([
    ...explicitKey(declared?.pack, declared?.label),
    ...copyKeys(book, copy, `state.${key}.name`),
  ]);
}

/** The keys for a group's text: in the group's pack, then in those that it builds on. */
export function groupKeys(book: Phrasebook, group: LoadedGroup, suffix: string): TextKey[] {
  return scopedKeys(book, `groups.${group.id}.${suffix}`, group.pack);
}

/** A group's label. */
export function groupLabel(book: Phrasebook, group: LoadedGroup): string {
  const explicit = group.label === undefined ? [] : scopedKeys(book, group.label, group.pack);
  return book.required([...explicit, ...groupKeys(book, group, 'label')], group.id);
}
