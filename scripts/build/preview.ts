import { createRequire } from 'node:module';
import { build, type Plugin } from 'vite';
import { readJson } from './files.ts';

/** The pictures that Foundry serves under icons/svg/, each with the game-icons.net drawing that stands in for it. */
const CORE_ICONS = {
  aura: 'aura',
  blind: 'sight-disabled',
  book: 'open-book',
  d20: 'dice-twenty-faces-twenty',
  daze: 'star-swirl',
  falling: 'falling',
  fire: 'flame',
  hazard: 'hazard-sign',
  invisible: 'invisible',
  'item-bag': 'swap-bag',
  'mystery-man': 'cowled',
  net: 'fishing-net',
  poison: 'poison-bottle',
  skull: 'death-skull',
  sleep: 'sleepy',
  terror: 'terror',
  unconscious: 'knockout',
};

/** The portraits of the table's own scenes: a drawing and the colour behind it. */
const PORTRAITS = {
  'hero-1': ['visored-helm', '#2f5f96'],
  'hero-2': ['sun-priest', '#9a6a1c'],
  foe: ['goblin-head', '#4d6b2a'],
} as const;

const svg = (content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512" color="#f4efe2">${content}</svg>`;

function pictures(): Plugin {
  return {
    name: 'pictures',
    async generateBundle() {
      const { icons } = await readJson<{ icons: Record<string, { body: string }> }>(
        createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json'),
      );
      const emit = (fileName: string, drawing: string, colour?: string) => {
        const body = icons[drawing]?.body;
        if (!body) throw new Error(`There is no drawing named ${drawing}.`);
        const framed = `<path d="M0 0h512v512H0z" fill="${colour}"/><g transform="translate(77 77) scale(.7)">${body}</g>`;
        this.emitFile({ type: 'asset', fileName, source: svg(colour ? framed : body) });
      };
      for (const [name, drawing] of Object.entries(CORE_ICONS)) {
        emit(`icons/svg/${name}.svg`, drawing, name === 'mystery-man' ? '#4a4658' : undefined);
      }
      for (const [name, [drawing, colour]] of Object.entries(PORTRAITS))
        emit(`portraits/${name}.svg`, drawing, colour);
    },
  };
}

/** Writes the preview table's page to dist/preview. */
export async function buildPreview(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    root: 'preview/client',
    base: './',
    plugins: [pictures()],
    build: {
      outDir: '../../dist/preview',
      emptyOutDir: true,
      target: 'es2023',
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      // Hooks are named after classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}
