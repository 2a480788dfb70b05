import * as v from 'valibot';
import { actorAt, isCharacter } from '../../core/base/index.ts';
import { APPLIED_TYPE, COPY_TYPE, type AppliedSystem, type CopySystem } from '../../core/mapping/index.ts';

const DRAG_TYPE = 'ocf-sheets.content';

const dragged = v.variant('type', [
  v.object({ type: v.literal(DRAG_TYPE), item: v.string(), source: v.optional(v.string()) }),
  v.object({ type: v.picklist(['Item', 'ActiveEffect']), uuid: v.string() }),
]);

/** What a drag of content carries as `text/plain`. Dropped on a token, the content is applied by `source`. */
export function contentDragData(item: string, source?: Actor): string {
  return JSON.stringify({ type: DRAG_TYPE, item, source: source?.uuid });
}

/** Dragged content. */
export interface Drag {
  item: string;
  /** Who applies it. */
  source?: Actor.Stored;
  /** For a copy or an applied entry: the character that has it, and the ID of its document. */
  holder?: Actor.Stored;
  document?: string | null;
  isApplied?: boolean;
}

/**
 * Reads drag data: from `contentDragData`, or Foundry's own for a copy's Item or an applied entry's
 * ActiveEffect.
 */
export function readDrag(data: unknown): Drag | undefined {
  const { success, output } = v.safeParse(dragged, data);
  if (!success) return undefined;
  if (output.type === DRAG_TYPE) return { item: output.item, source: actorAt(output.source) };
  if (output.uuid.startsWith('Compendium.')) return undefined;

  const document = fromUuidSync(output.uuid) as Item | ActiveEffect | null;
  const holder = isCharacter(document?.parent) ? document.parent : undefined;
  if (document?.type === APPLIED_TYPE)
    return { item: (document._source.system as AppliedSystem).source, holder, isApplied: true };
  if (document?.type !== COPY_TYPE) return undefined;
  return {
    item: (document._source.system as CopySystem).item,
    source: holder,
    holder,
    document: document.id,
  };
}

/** The character whose token is under a drop on the canvas. */
export function characterUnder({ x = NaN, y = NaN }: { x?: number; y?: number }): Actor.Stored | undefined {
  const actor = canvas.tokens?.placeables.findLast(
    (token) => token.isVisible && token.bounds.contains(x, y),
  )?.actor;
  return isCharacter(actor) ? actor : undefined;
}
