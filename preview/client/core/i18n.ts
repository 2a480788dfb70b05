import { asData, type Data, expandObject, getProperty, merged } from '../../shared/index.ts';
import { strict } from './strict.ts';

/** Foundry's `game.i18n`. */
export const i18n = strict('game.i18n', {
  lang: 'en',
  translations: {} as Data,

  has(key: string): boolean {
    return typeof getProperty(i18n.translations, key) === 'string';
  },

  localize(key: string, data?: Data): string {
    const text = i18n.has(key) ? String(getProperty(i18n.translations, key)) : key;
    return data ? text.replace(/\{([^}]+)\}/g, (_match, name: string) => String(data[name])) : text;
  },

  format(key: string, data: Data = {}): string {
    return i18n.localize(key, data);
  },

  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(i18n.lang, { style: 'long', type: 'conjunction', ...options });
  },
});

/** Adds a language file to the translations, over those that it has. */
export async function loadTranslations(path: string): Promise<void> {
  const response = await fetch(path);
  i18n.translations = merged(i18n.translations, expandObject(asData(await response.json())));
}
