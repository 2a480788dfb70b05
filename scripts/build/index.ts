import { rm } from 'node:fs/promises';
import { buildIcons } from './icons.ts';
import { buildLibrary, buildTypes } from './library.ts';
import { writeManifests, writeRelease } from './manifests.ts';
import { buildModule } from './module.ts';
import { buildPacks } from './packs.ts';
import { buildPreview } from './preview.ts';

/** With `--table`, only what the preview table needs: no type declarations and no zips. */
const whole = !process.argv.includes('--table');

await rm('dist', { recursive: true, force: true });
await Promise.all([
  buildModule(),
  buildIcons(),
  writeManifests(),
  buildPacks(),
  buildLibrary(),
  buildPreview(),
  whole && buildTypes(),
]);
if (whole) await writeRelease();
