import { basename, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

// Runs a TypeScript file bundled as the library is. `tsx` names each closure as it is made, which would distort timings.
const [entry = ''] = process.argv.splice(2, 1);
// Two folders deep, like tests/support, whose files find the project's top from their own place.
const outDir = `.cache/${basename(dirname(entry))}`;

await build({
  configFile: false,
  logLevel: 'error',
  publicDir: false,
  build: {
    ssr: entry,
    outDir,
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'main.js', chunkFileNames: '[name].js' } },
  },
});
await import(pathToFileURL(resolve(outDir, 'main.js')).href);
