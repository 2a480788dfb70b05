import type { ActionMember, ContentMember, ValueMember, ViewMember } from '../../../../display/index.ts';
import { pictureFor } from '../../../core/pictures/index.ts';
import { starKey } from '../../../core/stars/index.ts';
import { bonusOn } from '../../../core/ui/typed-number.ts';
import { placeOf } from '../../actions/index.ts';
import { fullness } from '../../summary/index.ts';
import { entryKey, type Drawing } from '../drawing.ts';
import type { Widget } from '../template-contexts.ts';
import { isOverridden, takesOverride } from './overrides.ts';

/** A value that is longer does not fit a box. */
const BOX_TEXT = 14;

/** More boxes than this would have to be counted, so a longer track shows its number. */
const MOST_AT_A_GLANCE = 6;

const isNumber = ({ type }: ValueMember) => type === 'integer' || type === 'decimal';

/** Whether a value is a set or a list. */
export const isPlural = ({ type }: ValueMember) => type === 'set' || type === 'list';

/** Whether a value reads well in a small box with its label on top. */
export const fitsBox = (member: ValueMember) =>
  member.text.length <= BOX_TEXT &&
  member.widget !== 'text' &&
  !isPlural(member) &&
  (member.length ?? 0) <= 5;

function pipsOf({ length = 0, value, input }: ValueMember) {
  const filled = Number(input?.value ?? value);
  return Array.from({ length }, (_, at) => ({
    number: at + 1,
    filled: at < filled,
    granted: at >= filled && at < Number(value),
  }));
}

function selectOf(member: ValueMember): Widget {
  const { type, input, values = [] } = member;
  const saved: unknown[] = [input?.value ?? []].flat();
  const options = (input?.options ?? []).map(({ value, label }, at) => ({
    at,
    label,
    selected: saved.includes(value),
  }));
  if (!isPlural(member)) return { kind: 'select', options, unset: !options.some(({ selected }) => selected) };
  const chips = values.map(({ id, label }) => ({ id, label, removable: saved.includes(id) }));
  // A list may hold a member twice.
  return { kind: 'set', chips, options: options.filter(({ selected }) => type === 'list' || !selected) };
}

/**
 * Text as the HTML inside a textarea. Line breaks are escaped, as Handlebars would indent each line of a
 * partial. One is put first, as HTML drops a textarea's first.
 */
const textareaHtml = (text: string) => `\n${foundry.utils.escapeHTML(text)}`.replaceAll('\n', '&#10;');

/** A tile's second line. A bare number gets its label, as in "Passive 12". */
function detailOf({ detail, companions }: ValueMember): string | undefined {
  const companion = companions?.detail;
  return companion && isNumber(companion) ? `${companion.shortLabel ?? companion.label} ${detail}` : detail;
}

/**
 * Whether a typed number is the value with its bonuses, which are then taken off for saving. Otherwise it is
 * saved as typed.
 */
export const takesFinished = ({ isEditing }: Drawing, member: ValueMember) =>
  !isEditing && isNumber(member) && bonusOn(member) !== undefined;

/**
 * The control for editing a value. A number box has the computed value in `shown`, and changes to `raw` when
 * it gets the focus.
 */
function controlOf(drawing: Drawing, member: ValueMember): Widget {
  const { widget, input, value, valueText } = member;
  const raw = [(takesFinished(drawing, member) ? value : input?.value) ?? []].flat().join(', ');
  if (widget === 'checkbox') return { kind: 'checkbox', checked: Boolean(input?.value) };
  if (widget === 'dots' || widget === 'track') return { kind: 'pips', shape: widget, pips: pipsOf(member) };
  if (widget === 'select') return selectOf(member);
  return isNumber(member)
    ? { kind: 'number', shown: valueText, raw }
    : { kind: 'text', shownHtml: textareaHtml(raw) };
}

function readingOf(member: ValueMember): Widget {
  const { widget, type, value } = member;
  if (widget === 'dots' || widget === 'track') return { kind: 'marks', shape: widget, pips: pipsOf(member) };
  return type === 'boolean' && value !== undefined
    ? { kind: 'switch', checked: value === true }
    : { kind: 'read' };
}

/** What follows a control: the value's companions, or what effects have made of it where the control cannot show that. */
function trailerOf(
  { text, value, valueText, length = 0, companions, breakdown }: ValueMember,
  kind: string,
): string {
  if ((kind === 'pips' || kind === 'marks') && length > MOST_AT_A_GLANCE)
    return `${String(value ?? 0)}/${length}`;
  if (kind === 'read' || kind === 'set') return '';
  if (breakdown && ['checkbox', 'select', 'text'].includes(kind)) return `→ ${text}`;
  const { max, modifier } = companions ?? {};
  const limit = max?.text && kind !== 'pips' && kind !== 'marks' ? `/ ${max.text}` : '';
  return text === valueText ? '' : [limit, modifier?.text && `(${modifier.text})`].filter(Boolean).join(' ');
}

/**
 * What `sheet/tile` draws. In play mode, a value that is rolled, such as a skill, has no control, and nor has
 * a set.
 */
export function tileContext(drawing: Drawing, member: ValueMember, owner?: ContentMember) {
  const { id, label, text, error, input, rolls = [], competing, baseText } = member;
  const key = owner ? `${entryKey(owner)} ${member.kind} ${id}` : id;
  drawing.tiles.set(key, { member, owner });
  const { isEditing } = drawing;
  const editable = drawing.editable && (member.kind !== 'state' || owner?.stateTarget !== undefined);
  const changesInPlay =
    (rolls.length === 0 || member.max !== undefined) && (!isPlural(member) || owner !== undefined);
  const usual =
    editable && input && (isEditing || changesInPlay) ? controlOf(drawing, member) : readingOf(member);
  const widget: Widget = takesOverride(drawing, member)
    ? { kind: 'number', shown: member.valueText, raw: String(member.value ?? '') }
    : usual;
  const rollable = editable && rolls.length > 0;
  const hasMenu =
    rollable ||
    (editable && (competing !== undefined || !owner)) ||
    (game.user.isGM && member.kind !== 'itemField');
  return {
    key,
    label,
    shortLabel: member.shortLabel ?? label,
    text,
    ...widget,
    trailer: trailerOf(member, widget.kind),
    detail: detailOf(member),
    base: isEditing && input ? baseText : undefined,
    typesBase: widget.kind === 'number' && !isEditing && !takesFinished(drawing, member),
    error,
    fullness: widget.kind === 'pips' || widget.kind === 'marks' ? undefined : fullness(member)?.toString(),
    isLong: ['text', 'set'].includes(widget.kind) || (widget.kind === 'read' && text.length > 2 * BOX_TEXT),
    isChanged: member.breakdown?.some((line) => line.entry !== undefined && drawing.applied.has(line.entry)),
    rollLabel: rollable ? member.rollLabels?.[0] : undefined,
    hasMenu,
    isOverridden: isOverridden(drawing, member),
    mayDropOverride: isEditing && isOverridden(drawing, member),
    mayReset: editable && member.own,
    hasChoice: editable && competing !== undefined,
  };
}

/** Some values' tiles. For editing, a companion that can be typed and has no tile among them gets its own. */
export function tileContexts(drawing: Drawing, members: readonly ValueMember[], owner?: ContentMember) {
  const companionsOf = (member: ValueMember) =>
    Object.values(drawing.isEditing ? (member.companions ?? {}) : {});
  const isBeside = (one: ValueMember, { companions }: ValueMember) =>
    one.input !== undefined || (one === companions?.max && takesOverride(drawing, one));
  const all = [
    ...members.flatMap((member) => [member, ...companionsOf(member).filter((one) => isBeside(one, member))]),
    // Modifiers and the like come last, so that the values which they follow from stay side by side.
    ...members.flatMap(companionsOf).filter((one) => takesOverride(drawing, one)),
  ];
  return [...new Map(all.map((member) => [member.id, member])).values()].map((member) =>
    tileContext(drawing, member, owner),
  );
}

/** What an action's button shows. */
export function actionContext(drawing: Drawing, member: ActionMember) {
  const { id, entry = '', source = '', label, detail } = member;
  const key = [id, entry, source].join(' ');
  drawing.actions.set(key, member);
  return { key, label, detail: detail === label ? undefined : detail, enabled: drawing.editable };
}

/** What a button that stars a member needs, for a user who may. */
export function starOf({ editable, stars }: Drawing, member: ViewMember) {
  const key = starKey(member);
  return editable ? { key, isOn: stars.includes(key) } : undefined;
}

/**
 * An action's row in a group. Its verb, such as "Throw", is shown only if the group's actions have different
 * ones.
 */
export function actionRow(drawing: Drawing, member: ActionMember, group: readonly ActionMember[]) {
  const { item = member.id, entry } = placeOf(drawing.state, member);
  const { label, detail, ...context } = actionContext(drawing, member);
  return {
    ...context,
    label,
    name: detail ?? label,
    verb: detail !== undefined && group.some((other) => other.label !== label) ? label : undefined,
    img: pictureFor(drawing.actor, drawing.state, { id: item, entry }),
    star: starOf(drawing, member),
  };
}
