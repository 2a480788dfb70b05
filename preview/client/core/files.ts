import { request } from './connection.ts';
import { element, escapeHTML } from './html.ts';
import { notifications } from './notifications.ts';
import { strict } from './strict.ts';

/** The statics of Foundry's `FilePicker`. As there, a refused upload is reported and gives `false`. */
export const FilePicker = strict('FilePicker', {
  get implementation(): object {
    return FilePicker;
  },
  async uploadPersistent(moduleId: string, folder: string, file: File, _body = {}, { notify = true } = {}) {
    const upload = { moduleId, folder, name: file.name, content: await file.arrayBuffer() };
    try {
      const path = await request('upload', upload, (result) => result);
      const message = `${file.name} saved to ${path}`;
      if (notify) notifications.info(escapeHTML(message));
      return { status: 'success', path, message };
    } catch (error) {
      notifications.error(escapeHTML(error));
      return false;
    }
  },
});

/** Gives the user a file. */
export function saveDataToFile(data: BlobPart, type: string, download: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(element('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}
