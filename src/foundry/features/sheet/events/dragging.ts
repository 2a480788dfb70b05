import type { ActionMember } from '../../../../display/index.ts';
import type { Entry } from '../../../../engine/index.ts';
import { actorAt, isCharacter, Refusal } from '../../../core/base/index.ts';
import { definitionOf, isHomebrew } from '../../../core/homebrew/index.ts';
import { COPY_TYPE, toCopy, type CopySystem } from '../../../core/mapping/index.ts';
import { pictureFor } from '../../../core/pictures/index.ts';
import { sightOf } from '../../../core/secrecy/index.ts';
import { readActor } from '../../../core/state/index.ts';
import { around } from '../../../core/ui/clicks.ts';
import { dragOf, placeOf } from '../../actions/index.ts';
import { addCopy, dropOn, linkWithCare } from '../../building/index.ts';
import {
  applyDropped,
  contentDragData,
  findDefinition,
  howDropApplies,
  readDrag,
  type Drag,
} from '../../effects/index.ts';
import type { Drawing } from '../drawing.ts';
import type { LiveSheet } from '../live-sheet.ts';

/** The drag data with which a row that is dropped on the hotbar becomes a macro of its action. */
function forHotbar({ actor, state, editable }: Drawing, action?: ActionMember) {
  if (!action || !editable) return undefined;
  const { id, entry, source, item = id, label, detail = label } = placeOf(state, action);
  return dragOf(
    actor,
    { action: { id, entry, source } },
    detail,
    pictureFor(actor, state, { id: item, entry }),
  );
}

/**
 * Sets the data of a dragged row: its Item for a copy, and otherwise its content with this character as the
 * source.
 */
export function listenForDrags(content: HTMLElement, sheet: LiveSheet): void {
  content.addEventListener('dragstart', (event) => {
    const { drawing } = sheet;
    const row = around(event, '[draggable="true"]');
    const member = row && drawing?.entryAt(row);
    const listed = row?.dataset.listing === undefined ? undefined : drawing?.actions.get(row.dataset.listing);
    const item = member?.item ?? listed?.source;
    if (!drawing || !(item ?? listed)) return;
    const document = member ? drawing.documentOf(member) : undefined;
    const content = item === undefined ? {} : (JSON.parse(contentDragData(item, drawing.actor)) as object);
    const data = {
      ...(document?.toDragData() ?? content),
      ...forHotbar(drawing, listed ?? member?.actions?.[0]),
    };
    event.dataTransfer?.setData('text/plain', JSON.stringify(data));
  });
}

function slotFor({ state }: Drawing, event: DragEvent): string | undefined {
  const slots = Object.keys(state.definitions.rules.links);
  return around(event, '[data-slot]')?.dataset.slot ?? (slots.length === 1 ? slots[0] : undefined);
}

/**
 * Adds a dropped copy with its state, templates and picks. With `moves` (Shift), it is deleted where it came
 * from.
 */
async function takeCopy({ actor }: Drawing, item: Item, moves: boolean): Promise<void> {
  if (item.parent === actor) return;
  if (isCharacter(item.parent) && !sightOf(item.parent).sheet) throw new Refusal('OCF.Sheet.CannotTake');
  const {
    item: id,
    equipped: _,
    ...details
  } = toCopy({ id: '', system: item._source.system as CopySystem }) as Entry;
  const giver = isCharacter(item.parent) ? readActor(item.parent) : undefined;
  const definition = definitionOf(giver?.ok ? giver.file.homebrew : undefined, [id, details]);
  if ((await addCopy(actor, id, details, definition)) && moves && item.isOwner && item.parent)
    await item.delete();
}

async function takeContent({ actor, ui }: Drawing, drag: Drag): Promise<void> {
  const { item, source } = drag;
  const how = howDropApplies(actor, drag);
  const isFromOther = source !== undefined && source !== actor;
  if (how === 'always' || (how !== 'never' && (isFromOther || ui.tab === 'effects')))
    await applyDropped(actor, drag);
  else if (source !== actor)
    await addCopy(actor, item, {}, isHomebrew(item) ? findDefinition(item, [source, actor]) : undefined);
}

/** Takes what is dropped on the sheet of a character that the user does not own. */
export async function dropOnOthersSheet(actor: Actor.Stored, event: DragEvent): Promise<void> {
  const drag = readDrag(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
  if (drag) await dropOn(actor, drag);
}

/** Takes a dropped actor into a link slot, a copy, or content. Tells whether the drop was one of these. */
export async function dropOnSheet(drawing: Drawing, event: DragEvent): Promise<boolean> {
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const { type, uuid } = data as { type?: string; uuid?: string };
  const linked = type === 'Actor' ? actorAt(uuid) : undefined;
  const slot = slotFor(drawing, event);
  const dropped: unknown = type === 'Item' && uuid ? await fromUuid(uuid) : undefined;
  const content = readDrag(data);
  if (linked && !linked.pack && slot !== undefined) await linkWithCare(drawing.actor, slot, linked);
  else if (dropped instanceof foundry.documents.Item && dropped.type === COPY_TYPE)
    await takeCopy(drawing, dropped as Item, event.shiftKey);
  else if (
    content &&
    (type !== 'ActiveEffect' || (isHomebrew(content.item) && content.holder !== drawing.actor))
  )
    await takeContent(drawing, content);
  else return false;
  return true;
}
