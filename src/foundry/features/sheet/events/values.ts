import { getOwn, type Change, type Literal } from '../../../../engine/index.ts';
import { localize, notify, Refusal, reportFailure } from '../../../core/base/index.ts';
import { adjustAsTyped } from '../../../core/conventions/index.ts';
import { around, dataAround, type Clicks } from '../../../core/ui/clicks.ts';
import { typedMembers, withDiceCount } from '../../../core/ui/controls.ts';
import { isFocused, isTag } from '../../../core/ui/dom.ts';
import { selectOnClick } from '../../../core/ui/number-boxes.ts';
import { isTextControl, markEdited, unsaved } from '../../../core/ui/parts.ts';
import { bonusOn, readTypedNumber } from '../../../core/ui/typed-number.ts';
import { changeActor, existing, nameFields, saveText, type ValueChange } from '../../../core/writer/index.ts';
import { linkWithCare } from '../../building/index.ts';
import { keepingOverrides, overrideValue } from '../../foes/index.ts';
import type { Drawing, Tile } from '../drawing.ts';
import type { LiveSheet } from '../live-sheet.ts';
import { takesOverride } from '../parts/overrides.ts';
import { isPlural, takesFinished } from '../parts/tile.ts';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type Edit = { by: number } | { value: Literal };

function changeFor({ member: { id, kind, input }, owner }: Tile, edit: Edit): Change {
  if (!owner)
    return 'by' in edit ? { type: 'adjust', field: id, ...edit } : { type: 'set', field: id, ...edit };
  if (kind === 'itemField') {
    const value = 'by' in edit ? Number(input?.value ?? 0) + edit.by : edit.value;
    return { type: 'setField', entry: owner.id, key: id, value };
  }
  return 'by' in edit
    ? { type: 'adjustState', ...owner.stateTarget, key: id, ...edit }
    : { type: 'setState', ...owner.stateTarget, key: id, ...edit };
}

function typedNumber({ value }: Control, label: string): { by: number } | { value: number } {
  const edit = readTypedNumber(value);
  if (!edit) throw new Refusal('OCF.Sheet.NotANumber', { label, text: value });
  return edit;
}

const savedList = ({ member }: Tile) => [member.input?.value ?? []].flat();

function editOf(drawing: Drawing, tile: Tile, control: Control): Edit | undefined {
  const { state } = drawing;
  const { id, type, input, label } = tile.member;
  if (isTag(control, 'select')) {
    const value = input?.options?.[Number(control.value || NaN)]?.value;
    return value === undefined
      ? undefined
      : { value: isPlural(tile.member) ? [...savedList(tile), value] : value };
  }
  if (isTag(control, 'input') && control.type === 'checkbox')
    return { value: type === 'boolean' ? control.checked : Number(control.checked) };
  if (type === 'integer' || type === 'decimal') {
    const edit = typedNumber(control, label);
    const bonus = takesFinished(drawing, tile.member) ? bonusOn(tile.member) : undefined;
    return 'value' in edit && bonus ? { value: edit.value - bonus } : edit;
  }
  if (type === 'dice') return { value: withDiceCount(control.value.trim()) };
  if (type !== 'set' && type !== 'list') return { value: control.value };
  const declared = tile.owner && getOwn(getOwn(state.definitions.contentTypes, tile.owner.type)?.fields, id);
  return { value: typedMembers(control.value, { type, of: declared?.of }) };
}

/** Renames the actor. The pack's own name field is set too, so that an exported character keeps its name. */
async function rename({ actor, state }: Drawing, name: string): Promise<void> {
  const [field] = nameFields(state.ruleset);
  await actor.update({ name });
  if (field !== undefined) await changeActor(actor, [{ type: 'set', field, value: name }]);
}

/** By control: the text that it had when the user began to type. */
const originals = new WeakMap<Control, string>();

/** Saves a text. If someone else has changed it since the user began to type, both versions are kept. */
async function saveWords({ actor }: Drawing, tile: Tile, control: Control): Promise<void> {
  const { input, label } = tile.member;
  const seen = String(input?.value ?? '');
  const change = changeFor(tile, { value: control.value }) as ValueChange;
  if (await saveText({ actor: actor.uuid, change, original: originals.get(control) ?? seen, seen }))
    notify('warn', localize('OCF.Sheet.BothTextsKept', { label }));
}

/** Saves a typed override. "+7" means the value 7 here, and not 7 more. An empty box removes the override. */
function saveOverride({ actor }: Drawing, { member: { id, label } }: Tile, control: Control) {
  if (control.value.trim() === '') return overrideValue(actor, id, null);
  const edit = typedNumber(control, label);
  return overrideValue(actor, id, 'by' in edit ? edit.by : edit.value);
}

function saveValue(drawing: Drawing, control: Control) {
  const tile = drawing.tileAt(control);
  if (tile?.member.type === 'string' && isTag(control, 'textarea')) return saveWords(drawing, tile, control);
  if (tile && takesOverride(drawing, tile.member)) return saveOverride(drawing, tile, control);
  const edit = tile && editOf(drawing, tile, control);
  if (edit && 'by' in edit && !tile.owner) return adjustAsTyped(drawing.actor, tile.member.id, edit.by);
  return edit && changeActor(drawing.actor, [changeFor(tile, edit)]);
}

/** What each control saves, by its `data-edits`. */
const SAVES: Record<string, (drawing: Drawing, control: Control) => unknown> = {
  value(drawing, control) {
    const save = () => saveValue(drawing, control);
    const edited = drawing.tileAt(control)?.member.id;
    return drawing.isEditing && edited !== undefined ? keepingOverrides(drawing.actor, edited, save) : save();
  },
  quantity(drawing, control) {
    const member = drawing.entryAt(control);
    if (!member) return undefined;
    const { id: entry, label } = member;
    const edit = typedNumber(control, label);
    return changeActor(drawing.actor, [
      'by' in edit ? { type: 'adjustQuantity', entry, ...edit } : { type: 'setQuantity', entry, ...edit },
    ]);
  },
  template(drawing, control) {
    const entry = drawing.entryAt(control)?.id;
    if (entry === undefined || !control.value) return undefined;
    return changeActor(drawing.actor, [{ type: 'applyTemplate', entry, template: control.value }]);
  },
  name: (drawing, { value }) => value.trim() && rename(drawing, value.trim()),
  link: ({ actor }, control) =>
    control.value && linkWithCare(actor, dataAround(control, 'slot'), existing(control.value)),
};

/** Has a control show what is saved again. */
async function restore(sheet: LiveSheet, control: Control): Promise<void> {
  markEdited(control);
  await sheet.redraw();
  if (isFocused(control) && 'raw' in control.dataset && isTextControl(control) && !unsaved.has(control))
    control.select();
}

async function save(sheet: LiveSheet, control: Control): Promise<void> {
  if (!sheet.drawing || (isTextControl(control) && !unsaved.delete(control))) return;
  try {
    await SAVES[dataAround(control, 'edits')]?.(sheet.drawing, control);
  } catch (error) {
    reportFailure(error);
    // Text that was refused stays in its box, so that the user can correct it.
    if (isTag(control, 'textarea')) unsaved.add(control);
  }
  await restore(sheet, control);
}

function onKey(sheet: LiveSheet, control: Control, event: KeyboardEvent): void {
  const isNewLine = event.shiftKey && isTag(control, 'textarea');
  if (event.key === 'Enter' && !isNewLine && !event.isComposing) void save(sheet, control);
  else if (event.key === 'Escape' && unsaved.delete(control)) void restore(sheet, control);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Saves typed text on Enter or when its box is left, and a picked option at once. Escape discards what was
 * typed.
 */
export function listenToControls(content: HTMLElement, sheet: LiveSheet): void {
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (control: Control, event: HTMLElementEventMap[Type]) => void,
  ) =>
    content.addEventListener(type, (event) => {
      const control = around(event, '[data-edits]');
      if (control) listener(control as Control, event);
    });
  selectOnClick(content, '[data-raw]');
  on('beforeinput', (control) => unsaved.has(control) || originals.set(control, control.value));
  on('input', (control) => isTextControl(control) && unsaved.add(control));
  on('change', (control) => isTextControl(control) || void save(sheet, control));
  on('keydown', (control, event) => isTextControl(control) && onKey(sheet, control, event));
  on('focusin', (control) => {
    if (control.dataset.raw === undefined || unsaved.has(control) || !isTextControl(control)) return;
    control.value = control.dataset.raw;
    control.select();
  });
  on('focusout', (control) => {
    // A control that is still focused here has only lost the focus to another program, and the user will be
    // back.
    if (!isTextControl(control) || isFocused(control)) return;
    if (unsaved.has(control)) void save(sheet, control);
    else control.value = control.defaultValue;
  });
}

/** Dots, tracks, the members of a set or a list, and a copy's own fields. */
export const VALUE_CLICKS: Clicks<LiveSheet> = {
  pip({ drawing, actor }, button) {
    const tile = drawing?.tileAt(button);
    const number = Number(button.dataset.number);
    if (!tile) return undefined;
    const saved = Number(tile.member.input?.value ?? 0);
    // Clicking the last filled pip clears it. Filling a track is sent as an adjustment, so that it overflows
    // as the rules say.
    const value = number === saved ? number - 1 : number;
    const overflows =
      value === tile.member.length && drawing?.state.definitions.fields[tile.member.id]?.overflow;
    return changeActor(actor, [changeFor(tile, overflows ? { by: value - saved } : { value })]);
  },
  dropMember({ drawing, actor }, button) {
    const tile = drawing?.tileAt(button);
    if (!tile) return undefined;
    // A list's chips are its members in order. A set's include those that effects have added.
    const { member, at } = button.dataset;
    const stays = (id: unknown, place: number) =>
      tile.member.type === 'list' ? place !== Number(at) : id !== member;
    return changeActor(actor, [changeFor(tile, { value: savedList(tile).filter(stays) })]);
  },
  dropOverride({ drawing, actor }, button) {
    const tile = drawing?.tileAt(button);
    const field = tile?.member.id;
    return field && keepingOverrides(actor, field, () => overrideValue(actor, field, null));
  },
  resetField({ drawing, actor }, button) {
    const { member, owner } = drawing?.tileAt(button) ?? {};
    return (
      member &&
      owner &&
      changeActor(actor, [{ type: 'setField', entry: owner.id, key: member.id, value: null }])
    );
  },
};
