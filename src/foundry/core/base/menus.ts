import { MODULE_ID } from './module.ts';
import { reporting } from './notify.ts';

/** A button in the module's settings. Its text is `<text>.Title` and `<text>.Hint`. */
export interface Menu {
  text: string;
  icon: string;
  restricted: boolean;
  open(): unknown;
}

/**
 * Adds a button to the module's settings. Foundry needs a window class at once, so it gets one that only calls `open`.
 */
export function addMenu(key: string, { text, icon, restricted, open }: Menu): void {
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await reporting(open);
      return this;
    }
  }
  const words = { name: `${text}.Title`, label: `${text}.Title`, hint: `${text}.Hint` };
  game.settings.registerMenu(MODULE_ID, key, {
    ...words,
    icon: `fa-solid ${icon}`,
    restricted,
    type: Launcher,
  });
}
