import * as v from 'valibot';
import bundled from '../../../../assets/status-icons.json';
import { HOMEBREW, localIdOf, packOf } from '../../../engine/index.ts';
import type { Text } from '../../../text/index.ts';
import { defineSetting, fetchJson, localize, messageOf, modulePath, notify } from '../base/index.ts';
import { fallbackIcon, matchIcon, type IconTable } from './icon-match.ts';

/** The bundled pictures of conditions. */
export const statusIcons: IconTable = new Map(Object.entries(bundled));
let ownIcons: IconTable = new Map();

/** The names of the bundled icons. */
export const bundledNames: ReadonlySet<string> = new Set(statusIcons.values());

/** An image's path, or the name of a bundled icon. */
export const pictureShape = v.pipe(
  v.string(),
  v.check(
    (name) => bundledNames.has(name) || /\.(svg|png|webp|jpe?g|avif|gif)$/i.test(name),
    ({ input }) => `"${input}" is not an image`,
  ),
);

/** The address of the GM's own table of icons. */
export const iconFile = defineSetting<string>('iconFile', {
  scope: 'world',
  default: '',
  text: 'OCF.Statuses.IconFile',
  filePicker: 'any',
  onChange: () => void loadOwnIcons(),
});

const listeners: (() => void)[] = [];

/** Calls a function whenever the GM's table has been read. */
export function onIconsChanged(listener: () => void): void {
  listeners.push(listener);
}

/** Reads the GM's table. One that cannot be read leaves the bundled icons, and the GM is told. */
export async function loadOwnIcons(): Promise<void> {
  const file = iconFile.get();
  try {
    ownIcons = new Map(
      Object.entries(file ? v.parse(v.record(v.string(), pictureShape), await fetchJson(file)) : {}),
    );
  } catch (error) {
    ownIcons = new Map();
    if (game.user.isGM)
      notify('error', localize('OCF.Statuses.BadIconFile', { file, reason: messageOf(error) }));
  }
  for (const listener of listeners) listener();
}

/** The address of a picture that is given by its path, or by the name of a bundled icon. */
export const pictureAt = (name: string) => (name.includes('.') ? name : modulePath(`icons/${name}.svg`));

/** The ID whose words pick an item's picture. The homebrew form gives an item a random one, so its name stands in. */
export const wordedId = (item: string, text?: Text) =>
  text && /^homebrew:.*items\.\w+$/.test(item) ? text.content(item).replaceAll(/[\s:.]+/g, '-') : item;

/** The picture that someone chose for an item: in homebrew's own `text`, or in the GM's table. */
export function chosenIconOf(item: string, text?: Text): string | undefined {
  const chosen = packOf(item) === HOMEBREW && text?.message(HOMEBREW, `${localIdOf(item)}.icon`);
  return chosen && v.is(pictureShape, chosen) ? chosen : matchIcon(ownIcons, wordedId(item, text));
}

/** The address of the icon of content that is applied. */
export function iconOf(item: string, text?: Text): string {
  const id = wordedId(item, text);
  return pictureAt(chosenIconOf(item, text) ?? matchIcon(statusIcons, id) ?? fallbackIcon(id));
}
