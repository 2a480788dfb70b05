import { isCharacter, logFailure, reporting } from '../../core/base/index.ts';
import { packsLoaded } from '../../core/registry/index.ts';
import { knownStateOf, sightOf } from '../../core/secrecy/index.ts';
import { watchActor } from '../../core/state/index.ts';
import { listenForClicks } from '../../core/ui/clicks.ts';
import { Explainer } from '../../core/ui/explainer.ts';
import { drawParts, prepareParts, type Part } from '../../core/ui/parts.ts';
import { placeOf, previewOf, Previews } from '../actions/index.ts';
import { takeFreshCopy } from '../foes/index.ts';
import { readNotes } from '../notes/index.ts';
import { Drawing } from './drawing.ts';
import { BUILD_CLICKS } from './events/building.ts';
import { dropOnOthersSheet, dropOnSheet, listenForDrags } from './events/dragging.ts';
import { ENTRY_CLICKS } from './events/entries.ts';
import { explain } from './events/explaining.ts';
import { FRAME_CLICKS, listenToFrame } from './events/frame.ts';
import { listenToTiles, TILE_CLICKS } from './events/tiles.ts';
import { listenToControls, VALUE_CLICKS } from './events/values.ts';
import { keepColumnsPacked, packColumns } from './masonry.ts';
import { characterPart } from './parts/character.ts';
import { itemPart, limitedPart, readOnlyPart } from './parts/other-views.ts';
import { newUiState, opensCompact, SIZES, type UiState } from './ui-state.ts';

/** What a live sheet needs of its window. */
export interface SheetWindow {
  readonly document: Actor | Item;
  readonly isEditable: boolean;
  readonly title: string;
  render(options: { window: { title: string }; position?: object }): Promise<unknown>;
}

const CLICKS = { ...FRAME_CLICKS, ...TILE_CLICKS, ...VALUE_CLICKS, ...ENTRY_CLICKS, ...BUILD_CLICKS };

/** Keeps one window in step with its character, and takes what the user does there. */
export class LiveSheet {
  readonly ui: UiState;
  #drawing?: Drawing;
  #explainer?: Explainer;
  #previews?: Previews;
  #stopWatching?: () => void;
  #stopPacking?: () => void;

  constructor(private readonly window: SheetWindow) {
    this.ui = newUiState(opensCompact(window.document));
    if (takeFreshCopy(window.document.uuid)) this.ui.mode = 'edit';
  }

  get #character(): Actor.Stored | undefined {
    const { document } = this.window;
    return [document, document.parent].find(isCharacter);
  }

  /** The character. The sheet of a copy that is on no character has no buttons, so this is never read for one. */
  get actor(): Actor.Stored {
    if (!this.#character) throw new Error('This sheet has no character.');
    return this.#character;
  }

  /** What is on the page now. */
  get drawing(): Drawing | undefined {
    return this.#drawing;
  }

  #describe(): Part {
    const { document, isEditable } = this.window;
    const actor = this.#character;
    const state = actor && knownStateOf(actor);
    const isOpen = actor && state?.ok && sightOf(actor).sheet;
    this.#drawing = isOpen ? new Drawing(actor, state, this.ui, isEditable) : undefined;
    if (document instanceof foundry.documents.Item) return itemPart(document, this.#drawing);
    if (this.#drawing) return characterPart(this.#drawing);
    return state && !state.ok && sightOf(this.actor).sheet
      ? readOnlyPart(this.actor, state, isEditable)
      : limitedPart(this.actor);
  }

  async prepare(): Promise<Part> {
    await packsLoaded();
    const actor = this.#character;
    this.#stopWatching ??= actor && watchActor(actor, () => void this.redraw());
    if (actor && this.ui.tab === 'notes') this.ui.notes = await readNotes(actor);
    const part = this.#describe();
    await prepareParts(part);
    return part;
  }

  draw(part: Part, content: HTMLElement): void {
    drawParts(content, part);
    packColumns(content);
    this.#previews ??= new Previews(content, (key) => this.#previewAt(key));
    this.#previews.refresh();
    this.#explainer?.refresh();
    if (this.#explainer) return;
    this.#stopPacking = keepColumnsPacked(content);
    this.#explainer = new Explainer(content, (key) => this.#drawing && explain(this.#drawing, key));
    listenForClicks(content, this, CLICKS);
    for (const listen of [listenToFrame, listenToTiles, listenToControls, listenForDrags])
      listen(content, this);
  }

  #previewAt(key: string) {
    const member = this.#drawing?.actions.get(key);
    if (!this.#drawing || !member) return undefined;
    const { state } = this.#drawing;
    const { id, entry, source, section } = placeOf(state, member);
    return { ...previewOf(state, { action: { id, entry, source } }), section };
  }

  /** Draws the stat block or the full sheet, in a window of its size. */
  setCompact(isCompact: boolean): Promise<void> {
    if (isCompact === this.ui.isCompact) return this.redraw();
    Object.assign(this.ui, { isCompact, mode: 'play' });
    return this.redraw({ ...(isCompact ? SIZES.compact : SIZES.full) });
  }

  async redraw(position?: object): Promise<void> {
    await this.window
      .render({ window: { title: this.window.title }, ...(position && { position }) })
      .catch((error: unknown) => logFailure(`The sheet of ${this.window.document.uuid} failed`, error));
  }

  /** Takes what was dropped on the sheet, and tells whether it was ours to take. */
  async drop(event: DragEvent): Promise<boolean> {
    if (!this.window.isEditable) {
      await reporting(() => dropOnOthersSheet(this.actor, event));
      return true;
    }
    return (await reporting(() => this.#drawing && dropOnSheet(this.#drawing, event))) ?? true;
  }

  stop(): void {
    this.#stopWatching?.();
    this.#stopPacking?.();
    this.#explainer?.hide();
    this.#previews?.stop();
    this.#previews = undefined;
    this.#stopWatching = undefined;
    this.#explainer = undefined;
    this.#drawing = undefined;
  }
}
