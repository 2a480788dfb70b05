import type { Data } from '../../shared/index.ts';
import { ApplicationV2 } from '../applications/application.ts';
import { HandlebarsApplicationMixin } from '../applications/handlebars-mixin.ts';
import { Hooks } from '../core/hooks.ts';
import { element, required } from '../core/html.ts';
import { strict } from '../core/strict.ts';
import { replica, type Written } from '../documents/replica.ts';

/** One tab of the sidebar. */
export class AbstractSidebarTab extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    tag: 'section',
    classes: ['sidebar-tab'],
    window: { frame: false, positioned: false },
  };
  #isQueued = false;

  get active(): boolean {
    return required('#sidebar').dataset.tab === this.id;
  }

  activate(): void {
    required('#sidebar').dataset.tab = this.id;
    for (const button of document.querySelectorAll<HTMLElement>('#sidebar-tabs button')) {
      button.ariaPressed = String(button.dataset.tab === this.id);
    }
    for (const tab of AbstractSidebarTab.instances()) tab.classList.toggle('active', tab === this);
    Hooks.callAll('changeSidebarTab', this);
  }

  override _insertElement(root: HTMLElement): void {
    required('#sidebar-content').append(root);
  }

  /** Renders once after any number of the writes that it shows in one batch. */
  protected follow(shows: (written: Written) => boolean): void {
    replica.watchers.add((written) => {
      if (!shows(written) || this.#isQueued) return;
      this.#isQueued = true;
      queueMicrotask(() => {
        this.#isQueued = false;
        void this.render();
      });
    });
  }
}

function tabButton(tab: AbstractSidebarTab): HTMLElement {
  const button = Object.assign(element('button', tab.options.window.icon), { ariaLabel: tab.title });
  Object.assign(button.dataset, { tab: tab.id, tooltip: '' });
  button.addEventListener('click', () => tab.activate());
  return button;
}

/** Foundry's `ui.sidebar`, over some tabs. */
export function createSidebar(tabs: AbstractSidebarTab[]) {
  required('#sidebar-tabs').append(...tabs.map(tabButton));
  return strict('ui.sidebar', {
    changeTab: (id: string) => tabs.find((tab) => tab.id === id)?.activate(),
    render: () => Promise.all(tabs.map((tab) => tab.render({ force: true }))),
  });
}
