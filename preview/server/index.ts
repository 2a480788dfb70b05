import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Seed } from '../shared/index.ts';
import { serveFiles } from './files.ts';
import { readManifest } from './manifest.ts';
import { PACK_MODULE, packModuleScript } from './pack-module.ts';
import { openSockets } from './sockets.ts';
import { storageFolder } from './storage.ts';
import { WorldStore } from './world-store.ts';

/** What a table serves. `characters` and `scene` fill a new world, and are ignored for a saved one. */
export interface TableOptions extends Seed {
  /** Pack bundles to offer to the module, beside those that come with it. */
  packs: object[];
  /** The built module, with its `module.json`. */
  moduleDir: string;
  /** The built client of the table. */
  clientDir: string;
  /** Where the world is kept. Without it, the world lasts until the table closes. */
  worldDir?: string | undefined;
  /** 0 takes any free port. */
  port: number;
}

/** A running table. */
export interface Table {
  url: string;
  /** Saves the world and stops serving. */
  close(): Promise<void>;
  /** Serves these packs from now on, and reloads every open page. */
  reloadPacks(packs: object[]): void;
}

/** Serves the preview table on 127.0.0.1. */
export async function startTable(options: TableOptions): Promise<Table> {
  const manifest = await readManifest(options.moduleDir);
  const worldDir = options.worldDir ?? (await mkdtemp(join(tmpdir(), 'ocf-sheets-world-')));
  const removeTemporaryWorld = async () => {
    if (options.worldDir === undefined) await rm(worldDir, { recursive: true, force: true });
  };
  let { packs } = options;
  const http = createServer(
    serveFiles([
      { prefix: `/modules/${PACK_MODULE.id}/`, script: () => packModuleScript(packs) },
      { prefix: `/modules/${manifest.id}/storage/`, folder: storageFolder(worldDir, manifest.id) },
      { prefix: `/modules/${manifest.id}/`, folder: options.moduleDir },
      { prefix: '/', folder: options.clientDir },
    ]),
  );

  try {
    const seed = { characters: options.characters, scene: options.scene };
    const store = await WorldStore.open(worldDir, seed);
    const sockets = openSockets(http, { store, seed, worldDir, modules: [manifest, PACK_MODULE] });
    await once(http.listen(options.port, '127.0.0.1'), 'listening');
    const address = http.address();
    return {
      url: `http://127.0.0.1:${typeof address === 'object' && address ? address.port : options.port}/`,
      async close() {
        const closed = sockets.close();
        http.closeAllConnections();
        await closed;
        await store.save();
        await removeTemporaryWorld();
      },
      reloadPacks(changed) {
        packs = changed;
        sockets.emit('reload');
      },
    };
  } catch (error) {
    await removeTemporaryWorld();
    throw error;
  }
}
