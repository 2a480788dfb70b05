import type { Manifest } from '../shared/index.ts';

/** A second module, through which the packs given to the table arrive as any other module's would. */
export const PACK_MODULE: Manifest = {
  id: 'preview-packs',
  title: 'Packs given to the preview table',
  version: '1.0.0',
  esmodules: ['packs.js'],
};

/** The script of that module. The packs are parsed from text, since `__proto__` is no plain key in a literal. */
export function packModuleScript(packs: object[]): string {
  return `Hooks.on('ocf-sheets.registerPacks', (register) => {
  for (const bundle of JSON.parse(${JSON.stringify(JSON.stringify(packs))})) register(bundle);
});
`;
}
