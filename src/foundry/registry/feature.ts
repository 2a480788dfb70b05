import type { PackBundle } from '../../sources/index.ts';
import { fetchJson, modulePath } from '../base/index.ts';
import { setPackSource, type PackRegistration } from './registry.ts';

async function bundledPacks(): Promise<PackRegistration[]> {
  const index = await fetchJson<{ file: string }[]>(modulePath('ocf-packs/index.json'));
  return index.map(({ file }) => fetchJson<PackBundle>(modulePath(`ocf-packs/${file}`)));
}

/** Starts loading the bundled packs, and asks other modules for theirs. */
export function setup(): void {
  void setPackSource('bundled', bundledPacks());
  const registered: PackRegistration[] = [];
  let asked = false;
  const publish = () => void setPackSource('modules', [...registered]);
  Hooks.callAll('ocf-sheets.registerPacks', (pack) => {
    registered.push(pack);
    // An async listener registers after the hook has returned.
    if (asked) publish();
  });
  asked = true;
  publish();
}
