import { execFile } from 'node:child_process';
import { chmod } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { build } from 'vite';

/** Writes the library and the command to dist/lib. */
export async function buildLibrary(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      ssr: true,
      outDir: 'dist/lib',
      target: 'node20',
      rolldownOptions: {
        input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
        // One folder, so that the command finds dist/ from any of its chunks.
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
  await chmod('dist/lib/cli.js', 0o755);
}

/** Writes the library's type declarations to dist/types. */
export async function buildTypes(): Promise<void> {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  await promisify(execFile)(process.execPath, [tsc, '-p', 'tsconfig.types.json']);
}
