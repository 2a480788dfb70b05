import { readFile } from 'node:fs/promises';
import { zipSync } from 'fflate';
import { filesUnder, readJson, write, writeJson } from './files.ts';
import { MODULE_DIR } from './module.ts';

const SYSTEM_DIR = 'dist/system';

interface FoundryManifest {
  id: string;
  authors: object[];
  compatibility: object;
}

/** Where Foundry will find a package, if the build is told where it gets published. */
function addresses(manifestName: string, id: string): { manifest?: string; download?: string } {
  const version = process.env.OCF_SHEETS_DOWNLOAD_URL;
  const latest = process.env.OCF_SHEETS_LATEST_URL;
  if (!version) return {};
  const inFolder = (folder: string, name: string) => new URL(name, folder.replace(/\/*$/, '/')).href;
  return { manifest: inFolder(latest || version, manifestName), download: inFolder(version, `${id}.zip`) };
}

/** The module's manifest, and the host system: a manifest alone, for worlds whose system refuses module actors. */
export async function makeManifests() {
  const { version } = await readJson<{ version: string }>('package.json');
  const source = await readJson<FoundryManifest>('module.json');
  const module = { ...source, version, ...addresses('module.json', source.id) };
  const id = `${module.id}-host`;
  const system = {
    id,
    title: 'OCF Sheets Host',
    description: 'An empty game system, for worlds in which the OCF Sheets module supplies the game.',
    version,
    authors: module.authors,
    compatibility: module.compatibility,
    // What a new scene starts with: squares, and a unit for the ruler.
    grid: { type: 1, distance: 5, units: 'ft' },
    // Foundry rolls this for a combatant that is no character, and throws without it.
    initiative: '1d20',
    relationships: {
      requires: [
        { id: module.id, type: 'module', manifest: module.manifest, compatibility: { minimum: version } },
      ],
    },
    ...addresses('system.json', id),
  };
  return { module, system };
}

/** Writes both manifests. */
export async function writeManifests(): Promise<void> {
  const { module, system } = await makeManifests();
  await writeJson(`${MODULE_DIR}/module.json`, module);
  await writeJson(`${SYSTEM_DIR}/system.json`, system);
}

async function zipFolder(folder: string, id: string): Promise<void> {
  const names = await filesUnder(folder);
  const entries = await Promise.all(
    names.map(async (name) => [name, await readFile(`${folder}/${name}`)] as const),
  );
  await write(`dist/release/${id}.zip`, zipSync(Object.fromEntries(entries)));
}

/** Writes what is published, to dist/release: a zip and a manifest for the module, and for the host system. */
export async function writeRelease(): Promise<void> {
  const { module, system } = await makeManifests();
  await zipFolder(MODULE_DIR, module.id);
  await zipFolder(SYSTEM_DIR, system.id);
  await writeJson('dist/release/module.json', module);
  await writeJson('dist/release/system.json', system);
}
