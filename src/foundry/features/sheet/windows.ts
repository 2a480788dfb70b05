import type { Part } from '../../core/ui/parts.ts';
import type { LiveSheet, SheetWindow } from './live-sheet.ts';
import { opensCompact, SIZES } from './ui-state.ts';

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

const CLASSES = ['ocf', 'ocf-panel', 'ocf-sheet'];

/**
 * Whether a render is Foundry's own, after a change to the document. Those are skipped, as the sheet watches
 * its character's state. The first render of a new actor has a `renderContext` too, but is forced.
 */
const isFoundrysRedraw = (options: { renderContext?: unknown; force?: boolean }) =>
  Boolean(options.renderContext) && !options.force;

/** The code that draws sheets is loaded when the first one opens. */
const liveSheetFor = async (window: SheetWindow) => new (await import('./live-sheet.ts')).LiveSheet(window);

/** A character's window. */
export class OcfActorSheet extends ActorSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: CLASSES,
    position: SIZES.full,
    window: { resizable: true },
  };

  #live?: LiveSheet;

  /** A stat block stands at the side, and leaves the middle of the map in view. */
  constructor(options: NonNullable<ConstructorParameters<typeof ActorSheetV2>[0]>) {
    const position = { ...SIZES.compact, left: 120, top: 80, ...options.position };
    super(opensCompact(options.document) ? { ...options, position } : options);
  }

  override get title(): string {
    return this.actor.token?.name ?? this.actor.name;
  }

  protected override _canRender(
    options: Parameters<foundry.applications.sheets.ActorSheetV2['_canRender']>[0],
  ): false | undefined {
    return isFoundrysRedraw(options) || super._canRender(options) === false ? false : undefined;
  }

  /**
   * A stat block's height is `auto`, and the full sheet's is not. Foundry goes by the height that a window was made
   * with, so it would stretch a full sheet that began as a stat block, and let the reverse grow off the screen.
   */
  protected override _configureRenderOptions(
    options: Parameters<foundry.applications.sheets.ActorSheetV2['_configureRenderOptions']>[0],
  ): void {
    const { height } = this.position;
    if (this.rendered && [height, this.options.position.height].includes('auto'))
      options.position = { height, ...options.position };
    super._configureRenderOptions(options);
  }

  protected override async _renderHTML(): Promise<Part> {
    return (this.#live ??= await liveSheetFor(this)).prepare();
  }

  protected override _replaceHTML(part: Part, content: HTMLElement): void {
    this.#live?.draw(part, content);
  }

  /**
   * Foundry would disable every control for an observer, who still needs the tabs and the search. Controls
   * that write are not drawn for them.
   */
  protected override _toggleDisabled(): undefined {
    return undefined;
  }

  /** Anyone may drop an item here, to give it. The writer decides whether it arrives. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    if (!(await this.#live?.drop(event))) await super._onDrop(event);
  }

  protected override _tearDown(options: foundry.applications.api.ApplicationV2.ClosingOptions): void {
    this.#live?.stop();
    super._tearDown(options);
  }
}

/** A copy's window: its card from the character's sheet. */
export class OcfItemSheet extends ItemSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: CLASSES,
    position: { width: 440 },
    window: { resizable: true },
  };

  #live?: LiveSheet;

  protected override async _renderHTML(): Promise<Part> {
    return (this.#live ??= await liveSheetFor(this)).prepare();
  }

  protected override _replaceHTML(part: Part, content: HTMLElement): void {
    this.#live?.draw(part, content);
  }

  protected override _toggleDisabled(): undefined {
    return undefined;
  }

  protected override _tearDown(options: foundry.applications.api.ApplicationV2.ClosingOptions): void {
    this.#live?.stop();
    super._tearDown(options);
  }
}
