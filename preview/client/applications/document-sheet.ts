import { type Data, DOCUMENT_OWNERSHIP_LEVELS, expandObject, getProperty } from '../../shared/index.ts';
import { game } from '../core/globals.ts';
import { Hooks } from '../core/hooks.ts';
import { i18n } from '../core/i18n.ts';
import { Actor } from '../documents/actor.ts';
import { Document } from '../documents/document.ts';
import { fromUuid } from '../documents/uuid.ts';
import { ApplicationV2 } from './application.ts';
import { DragDrop } from './drag-drop.ts';
import type { FormDataExtended } from './form-data.ts';
import type { Configuration, HeaderControl, RenderOptions } from './options.ts';
import { TextEditor } from './text-editor.ts';

/** A window on a document. It opens for anyone with LIMITED ownership, and hides nothing from them. */
export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: '{id}',
    classes: ['sheet'],
    tag: 'form',
    viewPermission: DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    form: {
      handler(this: DocumentSheetV2, event: Event, form: HTMLFormElement, formData: FormDataExtended) {
        return (
          this.isEditable &&
          this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData))
        );
      },
    },
  };

  get document(): Document {
    const { document } = this.options;
    if (!(document instanceof Document))
      throw new Error(`${this.constructor.name} must be given a document.`);
    return document;
  }

  override get title(): string {
    const { documentName, _source: source } = this.document;
    const label = source.type ? i18n.localize(`TYPES.${documentName}.${String(source.type)}`) : documentName;
    return `${label}: ${String(source.name)}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, Number(this.options.viewPermission));
  }

  get isEditable(): boolean {
    return this.document.testUserPermission(game.user, Number(this.options.editPermission));
  }

  override _initializeApplicationOptions(given: Data): Configuration {
    const uniqueId = `${this.constructor.name}-${String(getProperty(given, 'document.uuid')).replaceAll('.', '-')}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  override *_headerControlButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlButtons()) {
      if (this.document.testUserPermission(game.user, control.ownership ?? 0)) yield control;
    }
  }

  override _canRender(): undefined {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (getProperty(options.renderData, 'name')) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  override async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.window.content?.querySelectorAll(
      'button, input, select, textarea, fieldset',
    ) ?? []) {
      control.toggleAttribute('disabled', disabled);
    }
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    return this._processFormData(event, form, formData);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<unknown> {
    return { updated: await this.document.update(changes) };
  }
}

/** What the sheets of actors and items share: rows that drag, and drops that copy documents. */
class DroppableSheet extends DocumentSheetV2 {
  readonly _dragDrop = new DragDrop({
    dragSelector: '.draggable',
    permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
    callbacks: {
      dragstart: (event) => this._onDragStart(event),
      dragover: (event) => this._onDragOver(event),
      drop: (event) => this._onDrop(event),
    },
  });

  override async _onRender(): Promise<void> {
    await super._onRender();
    this._dragDrop.bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart({ currentTarget: row, dataTransfer }: DragEvent): Promise<void> {
    const { itemId, effectId } = row instanceof HTMLElement ? row.dataset : {};
    const { items, effects } = this.document.collections;
    const dragged = effects?.get(effectId) ?? items?.get(itemId);
    if (dragged) dataTransfer?.setData('text/plain', JSON.stringify(dragged.toDragData()));
  }

  _onDragOver(_event: DragEvent): undefined {
    return undefined;
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    const dropped = await fromUuid(data.uuid);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    return dropped.documentName === 'ActiveEffect' ? this._onDropActiveEffect(event, dropped) : null;
  }

  _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    return this._copyHere(effect);
  }

  async _copyHere(dropped: Document): Promise<Document | null> {
    if (!this.document.isOwner || dropped.parent === this.document) return null;
    return (await this.document.createEmbeddedDocuments(dropped.documentName, [dropped]))[0] ?? null;
  }
}

/** The sheet of an actor. */
export class ActorSheetV2 extends DroppableSheet {
  get actor(): Document {
    return this.document;
  }

  get token(): Document | null {
    return this.document.parent;
  }

  override async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped instanceof Actor) return this._onDropActor(event, dropped);
    return dropped.documentName === 'Item'
      ? this._onDropItem(event, dropped)
      : super._onDropDocument(event, dropped);
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return null;
  }

  _onDropItem(_event: DragEvent, item: Document): Promise<unknown> {
    return this._copyHere(item);
  }
}

/** The sheet of an item. */
export class ItemSheetV2 extends DroppableSheet {
  get item(): Document {
    return this.document;
  }

  get actor(): Document | null {
    return this.document.parent;
  }
}
