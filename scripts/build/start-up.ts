// What keeps the module's start-up script small.
import { readFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const REGISTRY = 'src/foundry/core/registry';

/** Keeps the files that `checks.ts` names out of the start-up script, as `late-checks.ts` explains. */
export async function lateChecks(): Promise<Plugin> {
  const [real, late] = ['checks.ts', 'late-checks.ts'].map((name) => normalizePath(resolve(REGISTRY, name)));
  const named = (await readFile(`${REGISTRY}/checks.ts`, 'utf8')).matchAll(/from '(.+)'/g);
  const files = new Set([...named].map(([, path = '']) => resolve(REGISTRY, path)));
  return {
    name: 'late-checks',
    enforce: 'pre',
    resolveId: {
      filter: { id: /(checks\/index|homebrew|pack|problem-text|ranges)\.ts$/ },
      handler: (id, importer) =>
        importer && importer !== real && files.has(resolve(dirname(importer), id)) ? late : undefined,
    },
  };
}

/** The chunks that are fetched at start-up: the entry, and all that it imports statically. */
function chunksAtStart<Chunk extends { isEntry: boolean; fileName: string; imports: string[] }>(
  chunks: Chunk[],
): Chunk[] {
  const atStart = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of atStart)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) atStart.add(chunk);
  return [...atStart];
}

/** Keeps the parser of messages out of the start-up script, and has every later one import it. See `late-parser.ts`. */
export const lateParser: Plugin = {
  name: 'late-parser',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\/message-parser\.ts$/ },
    handler: () => normalizePath(resolve(REGISTRY, 'late-parser.ts')),
  },
  renderChunk(code, { fileName }, _options, meta) {
    const chunks = Object.values(meta.chunks);
    const loader = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith('/load-parser.ts')));
    if (!loader) this.error('No chunk loads the parser of messages.');
    if ([loader, ...chunksAtStart(chunks)].some((chunk) => chunk.fileName === fileName)) return undefined;
    // An import is hoisted from anywhere, and at the end it leaves the source map true.
    return { code: `${code}\nimport './${basename(loader.fileName)}';`, map: null };
  },
};

/** Large code that nothing needs before the first click. */
const NOT_AT_START =
  /src\/(engine\/(actions|changes|export|upgrade)|choose|foundry\/core\/(edits\/checks|writer\/draft|ui\/panel))\b|node_modules\/(yaml|fflate|micromark|intl-messageformat)\//;

/** Fails the build when one static import brings such code into the start-up script. */
export const leanStart: Plugin = {
  name: 'lean-start',
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const [stray] = chunksAtStart(chunks)
      .flatMap(({ modules }) => Object.entries(modules))
      .filter(([id, { renderedLength }]) => renderedLength > 0 && NOT_AT_START.test(id));
    if (stray) this.error(`${stray[0]} is in the start-up script. Reach what uses it through import().`);
  },
};
