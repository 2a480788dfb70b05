import { join, posix } from 'node:path';
import * as v from 'valibot';
import { isGamemaster, type Manifest, type Source } from '../shared/index.ts';
import { writeAtomically } from './atomic-write.ts';

const UPLOADABLE = /\.(json|ya?ml|md|txt|csv|png|jpe?g|webp)$/i;

const UploadShape = v.object({
  moduleId: v.string(),
  folder: v.string(),
  name: v.string(),
  content: v.instance(Uint8Array),
});

/** Where a world keeps a module's `storage/` folder. */
export function storageFolder(worldDir: string, moduleId: string): string {
  return join(worldDir, 'storage', moduleId);
}

/** Writes an upload to a module's persistent storage, and gives the path that serves it. */
export async function storeUpload(
  worldDir: string,
  modules: Manifest[],
  user: Source,
  payload: unknown,
): Promise<string> {
  const { moduleId, folder, name, content } = v.parse(UploadShape, payload);
  if (!isGamemaster(user)) throw new Error(`User ${String(user.name)} lacks permission to upload files.`);
  if (!modules.some(({ id, persistentStorage }) => id === moduleId && persistentStorage)) {
    throw new Error(`The package "${moduleId}" does not have persistent storage.`);
  }
  if (!UPLOADABLE.test(name)) throw new Error(`"${name}" is not of a type that can be uploaded.`);
  const segments = [...folder.split('/').filter(Boolean), name];
  if (segments.some((segment) => /^\.|[/\\:\0]/.test(segment))) {
    throw new Error(`"${segments.join('/')}" is not a path inside the storage folder.`);
  }
  await writeAtomically(join(storageFolder(worldDir, moduleId), ...segments), content);
  return posix.join('modules', moduleId, 'storage', ...segments);
}
