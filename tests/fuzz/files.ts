import { gzipSync, zipSync } from 'fflate';
import { createTar } from 'nanotar';
import { stringify } from 'yaml';
import * as sources from '../../src/sources/index.ts';
import { encoded, KEEPER, LANTERN } from '../support/lantern-pack.ts';
import { show } from './calls.ts';
import { mutatedData } from './mutate-data.ts';
import { mutatedBytes, mutatedText, WORDS } from './mutate-text.ts';
import { expectWorded } from './oracle.ts';

const CHOOSER = `id: gear.kit
type: gear
choices:
  - { id: spare, choose: 'CHOOSE:NUMCHOICES=1|GEAR|ALL,!PC' }
`;
const PACK = { ...LANTERN, 'characters/keeper.yaml': KEEPER, 'content/gear/kit.yaml': CHOOSER };

/** Archives hold times, which would make each run's bytes differ. */
const mtime = new Date(2020, 0).getTime();
const tar = (files) =>
  createTar(
    Object.entries(files).map(([name, data]) => ({ name, data })),
    { attrs: { mtime } },
  );

const ARCHIVES = [
  (files, damage) => ({ 'pack.zip': damage(zipSync(files, { mtime })) }),
  (files, damage) => ({ 'pack.tgz': damage(gzipSync(tar(files), { mtime })) }),
  (files, damage) => ({ 'pack.tgz': gzipSync(damage(tar(files)), { mtime }) }),
];

function worded(reading) {
  for (const { message } of reading.problems) expectWorded(message);
  return reading.ok ? reading.value : [];
}

function runPack(files, random) {
  const given = Object.entries(files).map(([path, bytes]) => ({ path, bytes }));
  const packs = worded(sources.buildPacks(worded(sources.readPackDrafts('upload', given))));
  for (const pack of packs) {
    worded({ problems: sources.validatePack(pack) });
    sources.withFormulaTable(pack.bundle.release);
    for (const character of pack.bundle.characters) show(pack.ruleset, character, random);
  }
  return packs.length > 0;
}

const editText = (random, text, donor) =>
  random.repeatedly(text, (text) => mutatedText(random, text, donor, WORDS.yaml));

/** Packs as files: source folders, releases and archives, which are read, built and validated. */
export function packFiles(corpus) {
  const releases = corpus
    .calls('loadRuleset', 'computeSheet')
    .flatMap(({ parameters: [given] }) => given.sources ?? given);
  const small = releases.filter((release) => JSON.stringify(release).length < 6000);
  const donor = corpus.starter.bundle.release;
  const FORMS = [
    (random) => {
      const path = random.pick(Object.keys(PACK));
      return encoded({ ...PACK, [path]: editText(random, PACK[path], random.pick(Object.values(PACK))) });
    },
    (random) => {
      const { [random.pick(Object.keys(PACK))]: moved, ...others } = PACK;
      return encoded({ ...others, [editText(random, random.pick(Object.keys(PACK)), '../a.json')]: moved });
    },
    (random) => {
      const damage = (bytes) => random.repeatedly(bytes, (bytes) => mutatedBytes(random, bytes));
      return random.pick(ARCHIVES)(encoded(PACK), damage);
    },
    ...Array(2).fill((random) => {
      const release = random.repeatedly(random.pick(small), (data) => mutatedData(random, data, donor));
      return encoded({ 'release.json': JSON.stringify(release) });
    }),
  ];
  return { make: (random) => random.pick(FORMS)(random), run: runPack };
}

/** Characters as YAML or JSON text, which are read, checked against their pack and written again. */
export function characterFiles({ starter: { bundle, ruleset } }) {
  const texts = bundle.characters.flatMap((character) => [stringify(character), JSON.stringify(character)]);
  return {
    make(random) {
      const bytes = Buffer.from(editText(random, random.pick(texts), random.pick(texts)));
      return random.oneIn(10) ? mutatedBytes(random, new Uint8Array(bytes)) : bytes;
    },
    run(bytes, random) {
      const found = worded(sources.readCharacters({ path: 'character.yaml', bytes }));
      for (const source of found) {
        // It loads the pack anew, which takes far longer than all the rest.
        if (random.oneIn(30)) worded(sources.checkCharacter(source, [bundle.release]));
        show(ruleset, source.character, random);
        sources.writeCharacter(source.character, 'yaml');
      }
      return found.length > 0;
    },
  };
}
