import type { Part } from '../../../core/ui/parts.ts';
import type { Drawing } from '../drawing.ts';

/** The Notes tab: a part for the notes, and for the GM another. */
export const notesParts = ({ ui, editable }: Drawing): Part[] =>
  (ui.notes ?? []).map((note) => ({
    id: `notes/${note.flag}`,
    template: 'notes/note',
    context: { ...note, editable },
  }));
