import { isClutter } from '../../../sources/files.ts';
import { reporting } from '../base/index.ts';
import type { PickedFile } from './files.ts';

async function filesIn(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (isClutter(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const folder = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[] = [];
  // The browser lists a folder in batches. An empty batch marks the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      folder.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

/** Calls a function with the files and folders that are dropped on an element. Other drops go on to Foundry. */
export function listenForFiles(element: HTMLElement, take: (files: PickedFile[]) => unknown): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;
  element.addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  const onDrop = (event: DragEvent) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const dropped = [...(event.dataTransfer?.items ?? [])].map((item) => {
      const entry = item.webkitGetAsEntry();
      const file = item.getAsFile();
      return entry?.isDirectory ? filesIn(entry) : file ? [{ file, path: file.name }] : [];
    });
    void reporting(async () => take((await Promise.all(dropped)).flat()));
  };
  element.addEventListener('drop', onDrop, { capture: true });
}
