import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';

/** The ready-made characters of the demo scene, by a word of their ID: the heroes, then their foe. */
const CAST = ['fighter', 'cleric', 'goblin'];

const IndexShape = v.array(v.object({ file: v.string() }));
const BundleShape = v.object({ characters: v.array(v.looseObject({ id: v.string() })) });

/** The characters of the demo scene, from the newest pack that comes with the module. */
export async function demoCharacters(moduleDir: string): Promise<object[]> {
  const read = async (file: string): Promise<unknown> =>
    JSON.parse(await readFile(join(moduleDir, 'ocf-packs', file), 'utf8'));
  const newest = v.parse(IndexShape, await read('index.json')).at(-1);
  const characters = newest ? v.parse(BundleShape, await read(newest.file)).characters : [];
  return CAST.map((word) => {
    const character = characters.find(({ id }) => id.split('-').at(-1) === word);
    if (!character) throw new Error(`The module's own pack has no ready-made ${word} for the demo scene.`);
    return character;
  });
}
