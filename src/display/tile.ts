import {
  type Bounds,
  type CompanionRole,
  type Hinted,
  hintPack,
  type Literal,
  type StateHints,
} from '../engine/index.ts';
import { type Declared, narrowed, selectOptions, widgetOf } from './inputs.ts';
import { type ValueStyle, withUnit, type Worded, wordValue } from './value-text.ts';
import { type ValueInput, type ValueMember, type Visibility } from './view.ts';
import { type Viewing } from './viewing.ts';

/** A field or a state key on one character, ready to be put in a tile. */
export interface TileValue {
  /** What differs between fields and state keys goes into the member as it is. */
  member: Pick<ValueMember, 'kind' | 'id' | 'label' | 'summaryKey' | 'inSummary'> & Partial<ValueMember>;
  value: Literal | undefined;
  declared: Declared;
  style: ValueStyle & { hints?: Hinted<Pick<StateHints, 'input' | 'visibility'>> };
  /** Throws `FormulaError`. */
  bounds: () => Bounds;
  /** Present when the player can set the value. */
  saved?: { value: Literal | undefined };
}

/** A tile's companions, less those whose `showWhen` is false. */
export type Companions = Partial<Record<CompanionRole, TileValue>>;

const ROLES = ['modifier', 'max', 'detail'] as const;

/** A value with its companions: "value / max (modifier)", and the detail beneath. */
export function tileOf(
  viewing: Viewing,
  own: TileValue,
  visibility: Visibility,
  companions: Companions,
): ValueMember {
  const limit = typeof companions.max?.value === 'number' ? companions.max.value : undefined;
  const worded = wordTile(viewing, own);
  const tile = plainTile(viewing, own, visibility, worded, limit);
  for (const role of ROLES) {
    const companion = companions[role];
    if (!companion) continue;
    const shown = wordTile(viewing, companion, role === 'modifier');
    const member = plainTile(viewing, companion, companion.style.hints?.visibility ?? visibility, shown);
    (tile.companions ??= {})[role] = member;
    if (role === 'max' && shown.text !== '') {
      tile.text = `${worded.unit === shown.unit ? worded.text : tile.valueText} / ${member.text}`;
    }
  }
  const { modifier, detail } = tile.companions ?? {};
  if (modifier?.text) tile.text += ` (${modifier.text})`;
  if (detail) tile.detail = detail.text;
  if (limit !== undefined) tile.max = limit;
  return tile;
}

function wordTile(viewing: Viewing, { member, value, style }: TileValue, signed = false): Worded {
  if (value !== undefined) return wordValue(viewing, value, style, signed);
  return { text: member.error === undefined ? '' : viewing.text.standard('values.broken') };
}

function plainTile(
  viewing: Viewing,
  own: TileValue,
  visibility: Visibility,
  worded: Worded,
  limit?: number,
): ValueMember {
  const { value, declared, saved } = own;
  const { hints } = own.style;
  const { kind, id, label, ...more } = own.member;
  const valueText = withUnit(worded);
  const length = () => limit ?? narrowed(own.bounds, hints?.input).max;
  const widget = widgetOf(declared, hints?.input, value, length);
  const tile: ValueMember = {
    kind,
    id,
    label,
    text: valueText,
    visibility,
    valueText,
    type: declared.type,
    pin: more.summaryKey,
    pinned: more.inSummary,
    ...widget,
    ...more,
  };
  if (value !== undefined) tile.value = value;
  if (Array.isArray(value))
    tile.values = value.map((one) => ({ id: String(one), label: own.style.nameOf(one) }));
  if (hints?.unit !== undefined) {
    const name = (form: 'name' | 'short') =>
      viewing.text.unit(hints.unit ?? '', hintPack(hints, 'unit'), form);
    tile.unit = { id: hints.unit, label: name('name'), short: name('short') };
  }
  if (saved && viewing.view !== 'compact') addInput(viewing, tile, own, saved.value);
  return tile;
}

function addInput(
  viewing: Viewing,
  tile: ValueMember,
  { declared, style, bounds }: TileValue,
  saved: Literal | undefined,
): void {
  const hints = style.hints?.input;
  const isNumber = declared.type === 'integer' || declared.type === 'decimal';
  const input: ValueInput = isNumber ? narrowed(bounds, hints) : {};
  if (saved !== undefined) input.value = saved;
  if (hints?.step !== undefined) input.step = hints.step;
  tile.input = input;
  if (tile.widget !== 'select') return;
  const options = selectOptions(viewing, declared, input, (value) =>
    withUnit(wordValue(viewing, value, style)),
  );
  if (options.length > 0) input.options = options;
  else tile.widget = isNumber ? 'number' : 'text';
}
