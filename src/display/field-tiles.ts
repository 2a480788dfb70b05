import { type PlainValue } from '../formula/index.ts';
import {
  evaluateBounds,
  getOwn,
  type LoadedField,
  type LoadedFieldHints,
  type RulesetField,
  rulesetFields,
} from '../engine/index.ts';
import { asLiteral } from '../text/index.ts';
import { bandName } from './bands.ts';
import { type Companions, tileOf, type TileValue } from './tile.ts';
import { type ValueStyle, withUnit, wordValue } from './value-text.ts';
import { type FieldRoll, type ValueMember, type Visibility } from './view.ts';
import { type Viewing } from './viewing.ts';

/** What a field's tile needs to know of the sheet as a whole. */
export interface FieldLookups {
  /** Whether a field is in the token summary. */
  isInSummary(field: string): boolean;
  /** The rolls of a field that has no `rolls` hint. */
  inferredRolls(field: string): FieldRoll[];
}

/** A field's tile, with its companions. */
export function fieldTile(
  viewing: Viewing,
  field: RulesetField,
  visibility: Visibility,
  lookups: FieldLookups,
): ValueMember {
  const companions: Companions = {};
  for (const { field: id, as } of viewing.layout.fieldHints.get(field.id)?.with ?? []) {
    const companion = rulesetFields(viewing.ruleset).get(id);
    if (!companion || companion === field || !viewing.showsField(id)) continue;
    companions[as] ??= fieldValue(viewing, companion.definition, lookups);
  }
  return tileOf(viewing, fieldValue(viewing, field.definition, lookups), visibility, companions);
}

function fieldValue(viewing: Viewing, field: LoadedField, lookups: FieldLookups): TileValue {
  const { text, sheet } = viewing;
  const { id } = field;
  const hints = viewing.layout.fieldHints.get(id);
  const { value, base, name, error } = getOwn(sheet.values, id) ?? {};
  const style: TileValue['style'] = {
    type: field.type,
    hints,
    nameOf: (one) => text.fieldValue(id, one),
    bandOf: (number) => hints && bandName(viewing, field, hints, number),
  };

  const member: TileValue['member'] = {
    kind: 'field',
    id,
    label: text.field(id, { name }),
    summaryKey: id,
    inSummary: lookups.isInSummary(id),
  };
  const shortLabel = text.field(id, { name, short: true });
  if (shortLabel !== member.label) member.shortLabel = shortLabel;
  if (error) member.error = text.error(error, viewing);
  const rolls = hintedRolls(hints) ?? lookups.inferredRolls(id);
  if (rolls.length > 0)
    Object.assign(member, { rolls, rollLabels: rolls.map(({ action }) => text.action(action)) });
  if (viewing.view !== 'compact') explain(viewing, member, style);

  const saved = field.input
    ? { value: asLiteral(base) ?? getOwn(viewing.character.values, id) ?? field.default }
    : undefined;
  const bounds = () => evaluateBounds(field, (formula) => viewing.evaluate(formula, field.pack));
  return { member, value: asLiteral(value), declared: field, style, bounds, saved };
}

/** Adds what explains a field's value: its description, its breakdown and the options that compete for it. */
function explain(viewing: Viewing, member: TileValue['member'], style: ValueStyle): void {
  const { text, sheet } = viewing;
  const listed = getOwn(sheet.values, member.id);
  const base = asLiteral(listed?.base);
  const breakdown = listed?.breakdown ?? [];
  const description = text.fieldDescription(member.id);
  if (description !== undefined) member.description = description;

  if (breakdown.length > 0 && base !== undefined) {
    member.base = base;
    member.baseText = withUnit(wordValue(viewing, base, style));
    member.breakdown = breakdown.map(({ op, value, source }) => ({
      op,
      label: text.source(source, viewing),
      text: effectText(viewing, op, value, style),
      ...(source.entry !== undefined && { entry: source.entry }),
    }));
  }

  const competing = sheet.competing.filter(({ field, fields = [field] }) => fields.includes(member.id));
  if (competing.length === 0) return;
  member.competing = competing.map(({ op, options, applied, recommended }) => ({
    options: options.map(({ id, value, values, source }) => ({
      id,
      label: text.source(source, viewing),
      // Where a stack key spans fields, `value` is the source's score, and it may give this field nothing.
      text: effectText(viewing, op, values ? getOwn(values, member.id) : value, style),
      applied: id === (applied ?? recommended),
      recommended: id === recommended,
    })),
  }));
}

function effectText(viewing: Viewing, op: string, value: PlainValue | undefined, style: ValueStyle): string {
  if (value === undefined) return viewing.text.standard('values.none');
  // A factor has no unit, and an amount added is no rung of a band set.
  const hints = op === 'multiply' ? undefined : style.hints;
  const bandOf = op === 'add' ? undefined : style.bandOf;
  const worded = withUnit(
    wordValue(viewing, asLiteral(value) ?? '', { ...style, hints, bandOf }, op === 'add'),
  );
  return viewing.text.specMessage(`breakdown.${op}`, { value: worded }) ?? worded;
}

/** A field's hinted rolls, if it has that hint. */
function hintedRolls(hints: LoadedFieldHints | undefined): FieldRoll[] | undefined {
  return hints?.rolls?.map(({ action, params }) => (params ? { action, params: { ...params } } : { action }));
}
