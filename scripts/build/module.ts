import { existsSync } from 'node:fs';
import { cp, readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { build, type Plugin } from 'vite';
import { isRecord } from '../../src/engine/index.ts';
import { filesUnder, readJson, write, writeJson } from './files.ts';
import { lateChecks, lateParser, leanStart } from './start-up.ts';

export const MODULE_DIR = 'dist/module';

/** Besides an entry, one file does anything by being loaded. So what start-up doesn't use can wait in another chunk. */
const treeshake = { moduleSideEffects: (id: string) => id.endsWith('/load-parser.ts') };

const STORAGE_NOTE =
  'Release 0.1.0 kept the packs of all worlds here. A world copies its own when a GM opens it.\n';

const CLASS_NAMES = { class: true, function: false };

/** The Markdown parser's browser build decodes entities through the DOM, which a worker lacks. */
const withoutDom: Plugin = {
  name: 'without-dom',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^decode-named-character-reference$/ },
    handler: (id, importer) => createRequire(importer ?? import.meta.url).resolve(id),
  },
};

/**
 * The script that the manifest names only imports the real one. A host may load it from another address than its
 * chunks would import it by, and the module would then run twice.
 */
const oneLineEntry: Plugin = {
  name: 'one-line-entry',
  generateBundle(_options, bundle) {
    const main = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
    if (!main) throw new Error('The build has no entry chunk.');
    const source = `import './${basename(main.fileName)}';\n`;
    this.emitFile({ type: 'asset', fileName: 'scripts/ocf-sheets.js', source });
  },
};

async function buildScript(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    // Foundry may serve the module under any prefix.
    base: './',
    plugins: [oneLineEntry, leanStart, lateParser, await lateChecks()],
    worker: {
      format: 'es',
      plugins: () => [withoutDom],
      rolldownOptions: { treeshake, output: { entryFileNames: 'scripts/[name]-[hash].js' } },
    },
    build: {
      outDir: MODULE_DIR,
      emptyOutDir: false,
      target: 'es2023',
      sourcemap: true,
      // As a library, the script gets none of Vite's code for preloading into a page of its own.
      lib: { entry: 'src/foundry/main.ts', formats: ['es'] },
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      rolldownOptions: {
        treeshake,
        preserveEntrySignatures: false,
        output: {
          entryFileNames: 'scripts/[name]-[hash].js',
          chunkFileNames: 'scripts/[name]-[hash].js',
          // Foundry names sheets and their hooks after the class.
          keepNames: true,
          comments: { legal: true, annotation: false, jsdoc: false },
          minify: {
            compress: { keepNames: CLASS_NAMES },
            mangle: { toplevel: true, keepNames: CLASS_NAMES },
            codegen: true,
          },
        },
      },
    },
  });
}

async function buildStyles(): Promise<void> {
  const names = existsSync('styles') ? await filesUnder('styles') : [];
  const sheets = await Promise.all(names.map((name) => readFile(`styles/${name}`, 'utf8')));
  await write(`${MODULE_DIR}/styles/ocf-sheets.css`, sheets.join('\n'));
}

function mergeText(into: Record<string, unknown>, text: Record<string, unknown>, file: string): void {
  for (const [key, value] of Object.entries(text)) {
    const earlier = into[key];
    if (earlier === undefined) into[key] = value;
    else if (isRecord(earlier) && isRecord(value)) mergeText(earlier, value, file);
    else throw new Error(`${file}: the key "${key}" is also in another file.`);
  }
}

/** Each folder of lang/ has a file per feature; Foundry wants a file per language. */
async function buildLanguages(): Promise<void> {
  for (const language of existsSync('lang') ? await readdir('lang') : []) {
    const text = {};
    for (const name of await filesUnder(`lang/${language}`)) {
      const file = `lang/${language}/${name}`;
      mergeText(text, await readJson(file), file);
    }
    await writeJson(`${MODULE_DIR}/lang/${language}.json`, text);
  }
}

/** Writes the module's script, styles, text, templates and assets. */
export async function buildModule(): Promise<void> {
  const copied = ['templates', 'assets', 'LICENSE'].filter((name) => existsSync(name));
  await Promise.all([
    buildScript(),
    buildStyles(),
    buildLanguages(),
    write(`${MODULE_DIR}/storage/README.txt`, STORAGE_NOTE),
    ...copied.map((name) => cp(name, `${MODULE_DIR}/${name}`, { recursive: true })),
  ]);
}
