import { fail } from '../errors.ts';
import { isDeclaredTag, rulesetFields, type Ruleset, type RulesetField } from '../load/index.ts';
import type { ChangeOf, Literal } from '../shapes/index.ts';
import { evaluateBounds, type Bounds } from '../sheet/index.ts';
import type { Batch } from './batch.ts';
import { checkRange, isNumericType, storable } from './checks.ts';

/** The input field with a qualified ID. */
export function inputField({ ruleset }: Batch, id: string): RulesetField {
  const field = rulesetFields(ruleset).get(id) ?? fail('unknown-field', { field: id });
  return field.definition.input ? field : fail('not-input-field', { field: id });
}

/** A field's bounds on the character as it is now. Constant ones need no sheet. */
export function boundsOf(batch: Batch, { definition }: RulesetField): Bounds {
  return evaluateBounds(definition, (bound) =>
    typeof bound === 'number' ? bound : batch.snapshot.evaluate(bound, definition.pack),
  );
}

/** Saves a field's value unchecked. */
export function store(batch: Batch, { id }: RulesetField, value: Literal): void {
  batch.write({ values: { ...batch.character.values, [id]: value } });
}

/** Whether the ruleset has what a reference names, by what its declaration says that it is `of`. */
function exists(ruleset: Ruleset, of: string | undefined, id: string): boolean {
  if (of === undefined || of === 'string') return true;
  if (of === 'tag') return isDeclaredTag(ruleset, id);
  if (of === 'field') return Object.hasOwn(ruleset.fields, id);
  return Object.hasOwn(of === 'contentType' ? ruleset.contentTypes : ruleset.content, id);
}

function checkReferences(ruleset: Ruleset, { id: field, definition }: RulesetField, value: Literal): void {
  const { type, of, tagOptions } = definition;
  const references = type === 'set' || (type === 'id' && value !== '') ? [value].flat().map(String) : [];
  for (const id of references) {
    if (!exists(ruleset, of, id)) fail('unknown-id', { id, field });
    if (tagOptions && !tagOptions.includes(id)) fail('invalid-option', { field, option: id });
  }
}

/** Stores an input field's value. */
export function set(batch: Batch, change: ChangeOf<'set'>): void {
  const field = inputField(batch, change.field);
  const value = storable(field.id, field.definition, change.value);
  if (isNumericType(field.type)) checkRange(field.id, Number(value), boundsOf(batch, field));
  checkReferences(batch.ruleset, field, value);
  store(batch, field, value);
}
