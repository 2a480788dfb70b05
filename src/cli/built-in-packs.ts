import { existsSync, readFileSync } from 'node:fs';
import type { Pin } from '../engine/index.ts';
import type { PackBundle } from '../sources/index.ts';
import { distPath } from './disk.ts';

const pathOf = (file: string) => distPath('module', 'ocf-packs', file);
const read = (file: string): unknown => JSON.parse(readFileSync(pathOf(file), 'utf8'));

/** The wanted ones among the packs that come with the module. There are none where the module has not been built. */
export function builtInPacks(isWanted: (pin: Pin) => boolean): PackBundle[] {
  const index = existsSync(pathOf('index.json')) ? (read('index.json') as (Pin & { file: string })[]) : [];
  return index.filter(isWanted).map(({ file }) => read(file) as PackBundle);
}
