// Where the file of a world's pack is, and how it gets there.
import { isRecord, type Pin } from '../../../engine/index.ts';
import type { PackBundle } from '../../../sources/index.ts';
import { fetchJson, messageOf, modulePath, Refusal } from '../../core/base/index.ts';

/** A pack of the world's, as the setting lists it. */
export interface StoredPack extends Pin {
  /** The file's name alone, since the world's folder may be renamed. */
  file: string;
  /** Absent for a file that is in the module's storage, where release 0.1.0 put it. */
  inWorld?: true;
  /** The spec version of the engine whose checks it passed when it was added. Loading it again can skip those. */
  checked?: string;
  /** For a host that keeps uploads apart from the world: the address that it gave, and the host's own origin. */
  hosted?: { url: string; by: string };
}

const worldFolder = () => `worlds/${game.world.id}`;

/**
 * Fetches a pack's file. If a host's address for it fails, it tries the world's folder, where the file may be after a
 * move.
 */
export function fetchStoredPack({ file, inWorld, hosted }: StoredPack): Promise<PackBundle> {
  const fromFolder = () =>
    fetchJson<PackBundle>(inWorld ? `${worldFolder()}/${file}` : modulePath(`storage/${file}`));
  return hosted ? fetchJson<PackBundle>(hosted.url).catch(fromFolder) : fromFolder();
}

/** Whether a pack's file is in the module's storage, or with a host that the world has left. */
export const isElsewhere = ({ inWorld, hosted }: StoredPack) =>
  !inWorld || (hosted !== undefined && hosted.by !== location.origin);

/** Uploads a pack to the world's folder and reads it back, so that the world never lists a file that it cannot load. */
export async function uploadPack(bundle: PackBundle): Promise<{ stored: StoredPack; bundle: PackBundle }> {
  const { id, version } = bundle.release.manifest;
  const pack = `${id} ${version}`;
  // Foundry overwrites no data file, and browsers cache them, so each upload has a new name.
  const name = `ocf-${id}-${version}-${foundry.utils.randomID(8)}.json`.replace(/[^\w.-]/g, '-');
  const file = new File([JSON.stringify(bundle)], name, { type: 'application/json' });
  const { implementation } = foundry.applications.apps.FilePicker;
  const result: unknown = await implementation.upload('data', worldFolder(), file, {}, { notify: false });
  const url = isRecord(result) ? result.path : undefined;
  if (typeof url !== 'string')
    throw new Refusal('OCF.PackList.UploadFailed', { pack, size: Math.ceil(file.size / 1e6) });

  const stored: StoredPack = { id, version, file: name, inWorld: true };
  if (url !== `${worldFolder()}/${name}`) stored.hosted = { url, by: location.origin };
  try {
    return { stored, bundle: await fetchStoredPack(stored) };
  } catch (error) {
    throw new Refusal('OCF.PackList.Unreadable', { pack, reason: messageOf(error) });
  }
}
