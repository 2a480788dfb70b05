// The packs that come with the module. A version that a newer one supersedes is fetched only when something needs it.
import { satisfies } from '../../../engine/load/ranges.ts';
import type { Pin } from '../../../engine/index.ts';
import type { PackBundle } from '../../../sources/index.ts';
import { fetchJson, modulePath } from '../base/index.ts';
import { isLoading, packsLoaded, pinKey, registeredPacks, setPackSource } from './registry.ts';

interface Listed extends Pin {
  file: string;
  superseded?: boolean;
}

const unfetched = new Map<string, Listed>();

const fetchBundle = ({ file }: Listed) => fetchJson<PackBundle>(modulePath(`ocf-packs/${file}`));

/** Starts to fetch the superseded versions among some pins. The registry is loading until they are there. */
export function fetchSuperseded(pins: readonly Pin[]): void {
  for (const listed of pins.flatMap((pin) => unfetched.get(pinKey(pin)) ?? [])) {
    unfetched.delete(pinKey(listed));
    void setPackSource({ origin: 'bundled' }, [fetchBundle(listed)]);
  }
}

/** Like `packsLoaded`, but also fetches any superseded versions among some pins, such as those of a file to import. */
export async function pinsLoaded(pins: readonly Pin[]): Promise<void> {
  await packsLoaded();
  fetchSuperseded(pins);
  await packsLoaded();
}

/** Fetches the superseded versions that a pack depends on, where no other version will do. */
export function fetchDependencies(): void {
  // While other sources are on their way, one of them may still bring a version that fits.
  if (isLoading()) return;
  const manifests = registeredPacks().map(({ release }) => release.manifest);
  for (const [id, range] of manifests.flatMap(({ dependencies = {} }) => Object.entries(dependencies))) {
    const fits = (pin: Pin) => pin.id === id && satisfies(pin.version, range);
    if (!manifests.some(fits)) fetchSuperseded([...unfetched.values()].filter(fits));
  }
}

/** The superseded versions that are not registered, for checking a pack that may depend on one. */
export const supersededBundles = (): Promise<PackBundle[]> =>
  Promise.all([...unfetched.values()].map(fetchBundle));

/** The pins of the world's actors, and of the unlinked tokens that have their own. */
function pinsInWorld(): Pin[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const stored = [
    ...game.actors.map(({ _source }) => _source),
    ...tokens.map(({ _source }) => _source.delta),
  ];
  return stored.flatMap((data) => {
    const { packs } = (data?.system ?? {}) as { packs?: unknown };
    return Array.isArray(packs) ? (packs as Pin[]).filter(Boolean) : [];
  });
}

/** Fetches the newest version of each bundled pack, and beside them the earlier ones that the world pins. */
export async function fetchBundled(): Promise<Promise<PackBundle>[]> {
  const index = await fetchJson<Listed[]>(modulePath('ocf-packs/index.json'));
  for (const listed of index) if (listed.superseded) unfetched.set(pinKey(listed), listed);
  fetchSuperseded(pinsInWorld());
  return index.filter(({ superseded }) => !superseded).map(fetchBundle);
}
