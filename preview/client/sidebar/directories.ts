import type { Data } from '../../shared/index.ts';
import { ContextMenu, type MenuEntry } from '../applications/context-menu.ts';
import { DragDrop } from '../applications/drag-drop.ts';
import { game } from '../core/globals.ts';
import { Hooks } from '../core/hooks.ts';
import type { Document } from '../documents/document.ts';
import type { DocumentCollection } from '../documents/document-collection.ts';
import type { Written } from '../documents/replica.ts';
import { configureOwnership, confirmDeletion, createDialog } from './document-dialogs.ts';
import { AbstractSidebarTab } from './sidebar.ts';

const ROW = '[data-entry-id]';

/** As in Foundry, an update redraws a directory only if it has one of the `renderUpdateKeys`: what a row shows. */
const RENDER_UPDATE_KEYS = ['name', 'img', 'ownership'];

const changesRows = ({ action, entries }: Written) =>
  action !== 'update' || entries.some((entry) => RENDER_UPDATE_KEYS.some((key) => key in entry));

/** A list of the world's documents of one kind. */
abstract class DocumentDirectory extends AbstractSidebarTab {
  static override PARTS = {
    header: { template: 'templates/directory-header.hbs' },
    directory: { template: 'templates/directory.hbs', scrollable: [''] },
    footer: { template: 'templates/directory-footer.hbs' },
  };

  static override DEFAULT_OPTIONS: Data = {
    classes: ['directory'],
    actions: {
      createEntry(this: DocumentDirectory) {
        return createDialog(this.collection.documentClass);
      },
      activateEntry(this: DocumentDirectory, _event: Event, target: HTMLElement) {
        return this.#entryOf(target)?.sheet?.render({ force: true });
      },
    },
  };

  abstract readonly collection: DocumentCollection;
  #query = '';

  #entryOf(target: EventTarget | null): Document | undefined {
    return target instanceof Element
      ? this.collection.get(target.closest<HTMLElement>(ROW)?.dataset.entryId)
      : undefined;
  }

  override async _prepareContext(): Promise<Data> {
    const entries = this.collection
      .filter((entry) => entry.visible)
      .map(({ id, _source: { name, img } }) => ({ id, img, name: String(name) }))
      .filter(({ name }) => name.toLowerCase().includes(this.#query.toLowerCase()))
      .sort((a, b) => a.name.localeCompare(b.name));
    return {
      entries,
      title: this.title,
      noun: this.options.noun,
      canCreate: game.user.isGM,
      query: this.#query,
    };
  }

  #menuEntries(): MenuEntry[] {
    const entry = (label: string, icon: string, run: (document: Document) => unknown): MenuEntry => ({
      label,
      icon: `fa-solid ${icon}`,
      visible: game.user.isGM,
      onClick: (_event, row) => [this.#entryOf(row)].map((document) => document && run(document)),
    });
    return [
      entry('Configure Ownership', 'fa-lock', configureOwnership),
      entry('Duplicate', 'fa-copy', (document) =>
        document.clone({ name: `${String(document._source.name)} (Copy)` }, { save: true }),
      ),
      entry('Delete', 'fa-trash', confirmDeletion),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    const entries = this.#menuEntries();
    const { documentName } = this.collection;
    Hooks.callAll(`get${documentName}ContextOptions`, this, entries);
    new ContextMenu(this.element, ROW, entries);
    this.follow((written) => written.documentName === documentName && changesRows(written));
    this.element.addEventListener('input', ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.name !== 'search') return;
      this.#query = target.value;
      void this.render({ parts: ['directory'] });
    });
  }

  override async _onRender(): Promise<void> {
    const dragstart = ({ currentTarget, dataTransfer }: DragEvent) =>
      dataTransfer?.setData('text/plain', JSON.stringify(this.#entryOf(currentTarget)?.toDragData()));
    new DragDrop({ dragSelector: ROW, callbacks: { dragstart } }).bind(this.element);
  }
}

/** Foundry's `ui.actors`. */
export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = {
    id: 'actors',
    noun: 'Actor',
    window: { title: 'Actors', icon: 'fa-solid fa-user' },
  };
  readonly collection = game.actors;
}

/** Foundry's `ui.journal`. */
export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = {
    id: 'journal',
    noun: 'Entry',
    window: { title: 'Journal', icon: 'fa-solid fa-book-open' },
  };
  readonly collection = game.journal;
}
