import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout's top folder. */
export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

const sharedRoot = resolve(projectRoot, '../shared');

/** Whether the official OCF files and the CHOOSE corpus lie beside the checkout. Use with `describe.skipIf`. */
export const hasShared = existsSync(join(sharedRoot, 'ocf-0.1'));

if (!hasShared && process.env.CI) throw new Error(`CI needs the shared test material at ${sharedRoot}.`);

/** A path in the shared material, which tests read in place. */
export const sharedPath = (...parts: string[]) => join(sharedRoot, ...parts);
