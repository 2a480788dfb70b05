import { packsLoaded } from '../registry/index.ts';

/** Opens the list of packs, whose code is loaded on first use. */
export async function openPacks(): Promise<void> {
  const [{ showPacks }] = await Promise.all([import('./list.ts'), packsLoaded()]);
  await showPacks();
}
