import { openPacks } from '../../src/cli/open-packs.ts';
import { write, writeJson } from './files.ts';
import { MODULE_DIR } from './module.ts';

/** The packs that come with the module. Characters pin a version, so a released one stays listed for good. */
const BUNDLED = ['packs/starter'];

/** Writes each bundled pack, with its ready-made characters, and their index. */
export async function buildPacks(): Promise<void> {
  const index = [];
  for (const folder of BUNDLED) {
    for (const { bundle } of openPacks([folder])) {
      const { id, version } = bundle.release.manifest;
      const file = `${id}-${version}.json`;
      await write(`${MODULE_DIR}/ocf-packs/${file}`, JSON.stringify(bundle));
      index.push({ id, version, file });
    }
  }
  await writeJson(`${MODULE_DIR}/ocf-packs/index.json`, index);
}
