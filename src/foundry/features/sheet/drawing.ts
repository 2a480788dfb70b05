import type { ActionMember, ContentMember, ValueMember, ViewOptions } from '../../../display/index.ts';
import { pictureFor } from '../../core/pictures/index.ts';
import { starsOf } from '../../core/stars/index.ts';
import type { CharacterState } from '../../core/state/index.ts';
import { dataAround } from '../../core/ui/clicks.ts';
import { viewOptionsFor } from '../../core/viewing/index.ts';
import { describeApplied, type AppliedDetails } from '../effects/index.ts';
import type { UiState } from './ui-state.ts';

/** A value on the sheet. A state key or an item field belongs to some content, its `owner`. */
export interface Tile {
  member: ValueMember;
  owner?: ContentMember;
}

/** A key for a copy, pick, grant or applied entry that stays the same from one drawing to the next. */
export const entryKey = ({ kind, id, entry = '', origin = '', path = [] }: ContentMember) =>
  [kind, entry, id, origin, ...path].join(' ');

/** One drawing of a character's sheet, and the members that its elements stand for, by the keys that they carry. */
export class Drawing {
  readonly tiles = new Map<string, Tile>();
  readonly entries = new Map<string, ContentMember>();
  readonly actions = new Map<string, ActionMember>();
  /** The listed options of a choice that are no content, and have their own description in Markdown. */
  readonly options = new Map<string, { label: string; description: string }>();
  readonly viewOptions: ViewOptions;
  readonly stars: string[];
  #applied?: Map<string, AppliedDetails>;

  constructor(
    readonly actor: Actor.Stored,
    readonly state: CharacterState,
    readonly ui: UiState,
    readonly editable: boolean,
  ) {
    const cards = (member: ContentMember) => ui.expanded.has(entryKey(member));
    this.viewOptions = {
      ...viewOptionsFor(state),
      view: ui.mode,
      cards,
      facts: ui.tab === 'inventory',
    };
    this.stars = starsOf(actor);
  }

  /** Whether every input is offered, and not only those that change in play. */
  get isEditing(): boolean {
    return this.editable && this.ui.mode === 'edit';
  }

  get applied(): Map<string, AppliedDetails> {
    return (this.#applied ??= describeApplied(this.actor));
  }

  /** The address of some content's picture. */
  pictureOf({ kind, id, item, entry }: ContentMember): string | undefined {
    return kind === 'applied'
      ? this.applied.get(id)?.img
      : pictureFor(this.actor, this.state, { id: item, entry });
  }

  tileAt(element: Element): Tile | undefined {
    return this.tiles.get(dataAround(element, 'tile'));
  }

  entryAt(element: Element): ContentMember | undefined {
    return this.entries.get(dataAround(element, 'entry'));
  }

  /** The Item of a copy. A copy that the pack gives every character has none until it is changed. */
  documentOf({ kind, id }: ContentMember): Item | undefined {
    const stored = kind === 'copy' ? this.state.stored.copies.find((copy) => copy.id === id) : undefined;
    return stored && this.actor.items.get(stored.documentId);
  }
}
