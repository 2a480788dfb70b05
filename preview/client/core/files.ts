import { request } from './connection.ts';
import { game } from './globals.ts';
import { escapeHTML } from './html.ts';
import { notifications } from './notifications.ts';
import { strictInstances } from './strict.ts';

/** Foundry's `FilePicker`, which here only asks for a path. As there, a refused upload is reported and gives `false`. */
export class FilePicker {
  static readonly implementation = FilePicker;

  constructor(private readonly options: { current?: string; callback?: (path: string) => void } = {}) {}

  async browse(): Promise<void> {
    if (!game.user.can('FILES_BROWSE')) return;
    const path = prompt('The path of the file', this.options.current);
    if (path) this.options.callback?.(path);
  }

  static async upload(source: string, folder: string, file: File, _body = {}, { notify = true } = {}) {
    if (source !== 'data') throw new Error(`The preview table has no file source "${source}".`);
    const upload = { folder, name: file.name, content: await file.arrayBuffer() };
    try {
      const path = await request('upload', upload, (result) => result);
      const message = `${file.name} saved to ${path}`;
      if (notify) notifications.info(escapeHTML(message));
      return { status: 'success', path, message };
    } catch (error) {
      notifications.error(escapeHTML(error));
      return false;
    }
  }
}
strictInstances(FilePicker);
