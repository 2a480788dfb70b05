import { remembered, SPEC_VERSION, type Pin } from '../../../engine/index.ts';
import type { PackBundle } from '../../../sources/index.ts';
import { defineSetting, localize, messageOf, notify } from '../../core/base/index.ts';
import { packsArrived, setPackSource, type PackSource } from '../../core/registry/index.ts';
import { fetchStoredPack, isElsewhere, uploadPack, type StoredPack } from './pack-files.ts';

const WORLD: PackSource = { origin: 'world' };

/** The world's own packs. Each is a file in the world's folder, so the setting stays a few lines long. */
export const storedPacks = defineSetting<StoredPack[]>('packs', {
  scope: 'world',
  default: [],
  onChange: loadStoredPacks,
});

/**
 * What Revert All needs to know of the last bulk change: the campaign's add-ons before it, and the pins that it gave
 * each actor.
 */
export const lastUpgrade = defineSetting<{
  before?: { game: string; addOns: string[] };
  actors?: [uuid: string, pins: Pin[]][];
}>('lastUpgrade', { scope: 'world', default: {} });

/** The server of npm packages that packs are fetched from. */
export const packAddress = defineSetting<string>('packAddress', {
  scope: 'world',
  default: 'https://cdn.jsdelivr.net/npm/',
  text: 'OCF.Fetching.Address',
});

/** The languages that the players read besides the GM's, with commas between them. */
export const packLanguages = defineSetting<string>('packLanguages', {
  scope: 'world',
  default: '',
  text: 'OCF.Fetching.Languages',
});

const fetched = new Map<string, Promise<PackBundle>>();

/** A file is never rewritten, so each is fetched once. */
const bundleOf = (stored: StoredPack) => remembered(fetched, stored.file, () => fetchStoredPack(stored));

/** Hands the world's packs to the registry. */
export function loadStoredPacks(): void {
  const all = storedPacks.get();
  for (const file of fetched.keys()) if (!all.some((stored) => stored.file === file)) fetched.delete(file);
  void setPackSource(
    WORLD,
    all.map(async (stored) => ({ ...(await bundleOf(stored)), isChecked: stored.checked === SPEC_VERSION })),
  );
}

const isSame = (a: Pin, b: Pin) => a.id === b.id && a.version === b.version;

async function upload(given: PackBundle): Promise<StoredPack> {
  const { stored, bundle } = await uploadPack(given);
  fetched.set(stored.file, Promise.resolve(bundle));
  return stored;
}

/** Adds packs that have been checked to the world, in place of any of the same version. The world changes only once all are uploaded. */
export async function storePacks(bundles: readonly PackBundle[]): Promise<void> {
  const added = await Promise.all(bundles.map(upload));
  await storedPacks.set([
    ...storedPacks.get().filter((old) => !added.some((pin) => isSame(old, pin))),
    ...added.map((stored) => ({ ...stored, checked: SPEC_VERSION })),
  ]);
  await packsArrived();
}

/** Takes a pack out of the world. Foundry has no way to delete its file. */
export const dropPack = (pin: Pin) => storedPacks.set(storedPacks.get().filter((old) => !isSame(old, pin)));

/** Copies into the world each pack whose file is elsewhere. One that fails stays as it is, until the next start. */
export async function movePacksIntoWorld(): Promise<void> {
  const moved = new Map<string, StoredPack>();
  for (const stored of storedPacks.get().filter(isElsewhere)) {
    // The registry has told the GM of a file that is gone.
    const bundle = await bundleOf(stored).catch(() => undefined);
    try {
      if (bundle) moved.set(stored.file, await upload(bundle));
    } catch (error) {
      const pack = `${stored.id} ${stored.version}`;
      notify('warn', localize('OCF.PackList.NotMoved', { pack, reason: messageOf(error) }));
    }
  }
  // The list is read again, as a pack may have been added or removed meanwhile.
  if (moved.size > 0) await storedPacks.set(storedPacks.get().map((old) => moved.get(old.file) ?? old));
}
