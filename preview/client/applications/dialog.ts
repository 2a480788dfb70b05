import { asData, type Data } from '../../shared/index.ts';
import { cleanHTML, element } from '../core/html.ts';
import { i18n } from '../core/i18n.ts';
import { ApplicationV2 } from './application.ts';
import { FormDataExtended } from './form-data.ts';
import { type Configuration, mergeOptions } from './options.ts';

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: 'submit' | 'button';
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

/** Foundry's `DialogV2`. Its ways of asking give null when it is dismissed. */
export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: 'dialog-{id}',
    classes: ['dialog'],
    tag: 'dialog',
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare readonly options: Configuration & DialogConfig;

  static wait({ rejectClose = false, render, close, ...config }: DialogConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener('render', (event) => render?.(event, dialog));
      dialog.addEventListener('close', (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error('Dialog was dismissed without pressing a button.'));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static #ask(buttons: Button[], config: DialogConfig): Promise<unknown> {
    return this.wait(mergeOptions({ position: { width: 400 }, buttons }, config));
  }

  static confirm({ yes, no, ...config }: DialogConfig = {}): Promise<unknown> {
    const buttons = [
      { action: 'yes', label: 'Yes', icon: 'fa-solid fa-check', callback: () => true, ...asData(yes) },
      {
        action: 'no',
        label: 'No',
        icon: 'fa-solid fa-xmark',
        default: true,
        callback: () => false,
        ...asData(no),
      },
    ];
    return DialogV2.#ask(buttons, config);
  }

  static prompt({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    return DialogV2.#ask(
      [{ action: 'ok', label: 'Confirm', icon: 'fa-solid fa-check', default: true, ...asData(ok) }],
      config,
    );
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement) =>
      form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...asData(ok) } });
  }

  /** Text is sanitized. An element is trusted, but only its markup is used, so its listeners are lost. */
  override _renderHTML(): HTMLFormElement {
    const { content = '', buttons = [] } = this.options;
    if (buttons.length === 0) throw new Error('You must define at least one entry in config.buttons');
    if (typeof content !== 'string' && (content.tagName !== 'DIV' || content.attributes.length > 0)) {
      throw new Error('config.content must be a <div> element with no attributes');
    }
    const body = element('div', 'dialog-content standard-form');
    body.innerHTML = typeof content === 'string' ? cleanHTML(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = element(
      'footer',
      'form-footer',
      ...buttons.map((button) => this.#button(button, button === preferred)),
    );
    const form = element('form', 'dialog-form standard-form', body, footer);
    form.addEventListener('submit', (event) => event.preventDefault());
    return form;
  }

  #button(config: Button, autofocus: boolean): HTMLButtonElement {
    const { action, label, icon, type = 'submit', disabled = false, callback } = config;
    const picture = icon ? Object.assign(element('i', icon), { ariaHidden: 'true' }) : '';
    const button = element('button', config.class, picture, element('span', '', i18n.localize(label)));
    button.dataset.action = action;
    button.addEventListener('click', async (event) => {
      event.preventDefault();
      event.stopPropagation();
      const result = (await callback?.(event, button, this)) ?? action;
      await this.options.submit?.(result, this);
      if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
    });
    return Object.assign(button, { type, disabled, autofocus });
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(): Promise<void> {
    if (this.element instanceof HTMLDialogElement) this.element[this.options.modal ? 'showModal' : 'show']();
    this.element.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }
}
