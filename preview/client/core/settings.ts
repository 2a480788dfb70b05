import { childrenOf, type Data, deepClone } from '../../shared/index.ts';
import { DataField } from '../data/fields.ts';
import { replica } from '../documents/replica.ts';
import { game } from './globals.ts';
import { guarded, Hooks } from './hooks.ts';
import { strict } from './strict.ts';

/** What `register` takes. */
export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: 'world' | 'user' | 'client';
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId?: string) => void;
}

/** What `registerMenu` takes. */
export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options: { force: boolean }): unknown };
}

interface Named {
  namespace: string;
  key: string;
}

const registered = new Map<string, SettingConfig & Named>();
const menus = new Map<string, MenuConfig & Named>();

function configOf(id: string): SettingConfig {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

const ownerOf = ({ scope }: SettingConfig) => (scope === 'user' ? game.userId : null);

function storedSetting(id: string, config: SettingConfig) {
  return childrenOf(replica.world, 'Setting').find(({ key, user }) => key === id && user === ownerOf(config));
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value == null) return value;
  return [String, Number, Boolean].find((primitive) => primitive === type)?.(value) ?? value;
}

function read(id: string): unknown {
  const config = configOf(id);
  const text = config.scope === 'client' ? localStorage.getItem(id) : storedSetting(id, config)?.value;
  return cast(config, typeof text === 'string' ? JSON.parse(text) : deepClone(config.default));
}

async function write(id: string, value: unknown, options: Data): Promise<void> {
  const config = configOf(id);
  if (config.type instanceof DataField) config.type.validate(config.type.clean(value), id);
  const text = JSON.stringify(value ?? config.default ?? null);
  if (config.scope === 'client') {
    if (localStorage.getItem(id) === text) return;
    localStorage.setItem(id, text);
    config.onChange?.(read(id), options);
    Hooks.callAll('clientSettingChanged', id, read(id), options);
    return;
  }
  if (!game.ready) throw new Error(`The setting "${id}" cannot be set before the game is ready.`);
  const setting = game.collections.get('Setting');
  const stored = setting?.get(storedSetting(id, config)?._id);
  if (stored) await stored.update({ value: text }, options);
  else await setting?.documentClass.create({ key: id, value: text, user: ownerOf(config) }, options);
}

/** Tells a setting's owner that its document was written. */
export function announceSetting(id: string, user: string | null, options: Data, userId: string): void {
  const config = registered.get(id);
  if (config && user === ownerOf(config)) guarded(id, () => config.onChange?.(read(id), options, userId));
}

/** Foundry's `game.settings`. */
export const settings = strict('game.settings', {
  settings: registered,
  menus,
  register(namespace: string, key: string, config: SettingConfig): void {
    registered.set(`${namespace}.${key}`, { scope: 'client', ...config, namespace, key });
  },
  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  },
  get: (namespace: string, key: string) => read(`${namespace}.${key}`),
  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    await write(`${namespace}.${key}`, value, options);
    return read(`${namespace}.${key}`);
  },
});
