import { viewCard, viewFormulaInputs, type ValueMember } from '../../../../display/index.ts';
import { getOwn } from '../../../../engine/index.ts';
import { localize } from '../../../core/base/index.ts';
import { markdownHtml } from '../../../core/ui/card.ts';
import type { Explanation } from '../../../core/ui/explainer.ts';
import type { Drawing } from '../drawing.ts';
import { breakdownOf } from '../parts/overrides.ts';

/** The fields that a formula reads are listed only up to this many. A sum over all skills gets no list. */
const MOST_INPUTS = 8;

/** A value's base, the fields that its formula reads, and each effect on it. */
function linesOf(drawing: Drawing, member: ValueMember) {
  const { state, viewOptions } = drawing;
  const { kind, id, baseText } = member;
  const breakdown = breakdownOf(drawing, member);
  const inputs =
    kind === 'field' ? viewFormulaInputs(state.ruleset, state.file, id, state.text, viewOptions) : [];
  const read = (inputs.length > MOST_INPUTS ? [] : inputs).filter(({ valueText }) => valueText !== '');
  // An effect that sets the value takes the place of all that came before it.
  const lastSet = breakdown.findLastIndex(({ op }) => op === 'set');
  const struck = lastSet >= 0;
  return [
    ...(baseText === undefined
      ? []
      : [{ label: localize('OCF.Sheet.Base'), text: baseText || localize('OCF.Ui.Unset'), struck }]),
    ...(baseText === undefined && read.length > 0
      ? [{ label: localize('OCF.Sheet.WorkedOut'), text: '' }]
      : []),
    ...read.map(({ label, valueText }) => ({ label, text: valueText, minor: true, struck })),
    ...breakdown.map(({ label, text }, at) => ({ label, text, struck: at < lastSet })),
  ];
}

function explainValue(drawing: Drawing, member: ValueMember): Explanation | undefined {
  const { label, text, description, error, type, input, widget, companions = {} } = member;
  const ofCompanions = Object.values(companions).flatMap((companion) => [
    { label: companion.label, text: companion.text, apart: true },
    ...(companion.breakdown ? linesOf(drawing, companion) : []).map((line) => ({ ...line, minor: true })),
  ]);
  const lines = [...linesOf(drawing, member), ...ofCompanions];
  const isNumber = type === 'integer' || type === 'decimal';
  if (!isNumber && lines.length === 0 && !description && !error) return undefined;
  const isTyped =
    isNumber &&
    input &&
    widget === 'number' &&
    drawing.editable &&
    (drawing.isEditing || !member.rolls || member.max !== undefined);
  const hint = error ?? (isTyped ? localize('OCF.Sheet.TypingHint') : undefined);
  return {
    title: label,
    value: isNumber ? text : undefined,
    lines,
    descriptionHtml: markdownHtml(description),
    hint,
  };
}

function explainItem({ state, viewOptions }: Drawing, id: string): Explanation | undefined {
  const card = viewCard(state.definitions, id, state.text, viewOptions);
  const source = [card?.block, card?.description].filter(Boolean).join('\n\n');
  if (card && source) return { title: card.label, descriptionHtml: markdownHtml(source) };
  const description = getOwn(state.definitions.fields, id) && state.text.fieldDescription(id);
  return description
    ? { title: state.text.field(id), descriptionHtml: markdownHtml(description) }
    : undefined;
}

/** What there is to say about the tile, the action or the option with a key. */
export function explain(drawing: Drawing, key: string): Explanation | undefined {
  const tile = drawing.tiles.get(key);
  const action = drawing.actions.get(key);
  if (tile) return explainValue(drawing, tile.member);
  const option = drawing.options.get(key);
  if (option) return { title: option.label, descriptionHtml: markdownHtml(option.description) };
  if (!action) return explainItem(drawing, key);
  const own = action.description
    ? { title: action.label, descriptionHtml: markdownHtml(action.description) }
    : undefined;
  const item =
    action.source ??
    drawing.state.sheet.activations.find(({ entry }) => entry !== undefined && entry === action.entry)?.item;
  return (item === undefined ? undefined : explainItem(drawing, item)) ?? own;
}
