import type { Data } from '../../shared/index.ts';
import { ApplicationV2 } from '../applications/application.ts';
import type { FormDataExtended } from '../applications/form-data.ts';
import { HandlebarsApplicationMixin } from '../applications/handlebars-mixin.ts';
import { game } from '../core/globals.ts';
import { i18n } from '../core/i18n.ts';
import { DataField } from '../data/fields.ts';
import { renderFields } from './document-dialogs.ts';
import { AbstractSidebarTab } from './sidebar.ts';

const editableSettings = () =>
  [...game.settings.settings].filter(
    ([, { config, scope }]) => config && (scope !== 'world' || game.user.isGM),
  );

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  const changed = editableSettings().filter(
    ([id, { namespace, key }]) => object[id] !== game.settings.get(namespace, key),
  );
  for (const [id, { namespace, key }] of changed) await game.settings.set(namespace, key, object[id]);
  if (changed.some(([, { requiresReload }]) => requiresReload)) location.reload();
}

async function category(id: string, title: string) {
  const fields = editableSettings()
    .filter(([, { namespace }]) => namespace === id)
    .map(([name, setting]) => ({
      name,
      label: i18n.localize(setting.name ?? name),
      hint: i18n.localize(setting.hint ?? ''),
      value: game.settings.get(id, setting.key),
      choices:
        setting.choices ??
        (setting.type instanceof DataField
          ? (setting.type.options.choices as Record<string, string>)
          : undefined),
    }));
  const menus = [...game.settings.menus.values()].filter(
    ({ namespace, restricted }) => namespace === id && (!restricted || game.user.isGM),
  );
  return fields.length + menus.length > 0 ? [{ title, menus, fields: await renderFields(fields) }] : [];
}

/** The window of all settings and their menus. */
export class SettingsConfig extends HandlebarsApplicationMixin(ApplicationV2) {
  static override PARTS = { form: { template: 'templates/settings-config.hbs', root: true } };
  static override DEFAULT_OPTIONS: Data = {
    id: 'settings-config',
    tag: 'form',
    position: { width: 620 },
    window: { title: 'Game Settings', icon: 'fa-solid fa-gears', contentClasses: ['standard-form'] },
    form: { handler: save, closeOnSubmit: true },
    actions: {
      openSubmenu(_event: Event, { dataset }: HTMLElement) {
        const menu = game.settings.menus.get(dataset.key ?? '');
        return menu && new menu.type().render({ force: true });
      },
    },
  };

  override async _prepareContext(): Promise<Data> {
    const packages = [{ id: 'core', title: 'Core' }, ...game.modules];
    return { categories: (await Promise.all(packages.map(({ id, title }) => category(id, title)))).flat() };
  }
}

/** Foundry's `ui.settings`, with the keys and a way to pass game time. */
export class Settings extends AbstractSidebarTab {
  static override PARTS = { settings: { template: 'templates/settings.hbs' } };
  static override DEFAULT_OPTIONS: Data = {
    id: 'settings',
    window: { title: 'Settings', icon: 'fa-solid fa-gears' },
    actions: {
      configure: () => new SettingsConfig().render({ force: true }),
      advanceTime: (_event: Event, { dataset }: HTMLElement) => game.time.advance(Number(dataset.seconds)),
    },
  };

  override async _prepareContext(): Promise<Data> {
    const keys = [...game.keybindings.actions.values()].flatMap(({ name, editable = [] }) =>
      editable.slice(0, 1).map(({ key, modifiers = [] }) => ({
        name,
        keys: [...modifiers, key.replace(/^(Key|Digit)|Left$/, '')],
      })),
    );
    return { keys, isGM: game.user.isGM, modules: game.modules.contents };
  }
}
