import { gzipSync, zipSync } from 'fflate';
import { createTar } from 'nanotar';
import { stringify } from 'yaml';
import { mapValues } from '../../src/engine/index.ts';
import { createExport } from '../../src/index.ts';
import * as sources from '../../src/sources/index.ts';
import { encoded, KEEPER, LANTERN } from '../support/lantern-pack.ts';
import { show } from './calls.ts';
import { mutatedData } from './mutate-data.ts';
import { mutatedBytes, mutatedText, WORDS } from './mutate-text.ts';
import { call, expectWorded } from './oracle.ts';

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
  const packs = worded(sources.buildPacks(worded(sources.readRawPacks('upload', given))));
  for (const pack of packs) {
    worded({ problems: sources.validatePack(pack) });
    sources.withFormulaTable(pack.bundle.release);
    for (const character of pack.bundle.characters) show(pack.ruleset, character, random);
  }
  return packs.length > 0;
}

const editText = (random, text, donor) =>
  random.repeatedly(text, (text) => mutatedText(random, text, donor, WORDS.yaml));

/** A release as the files of its npm package and of a package that translates it. */
const packaged = ({ i18n = {}, ...release }) => ({
  'a/package/package.json': { name: `@some/${release.manifest.id}` },
  'a/package/pack.yaml': release.manifest,
  'a/package/dist/release.json': release,
  'a/package/dist/i18n/en.json': i18n.en ?? { 'pack.name': 'Game' },
  'b/package/package.json': { name: `@some/${release.manifest.id}-i18n` },
  'b/package/dist/de.json': { 'pack.name': 'Spiel' },
});

const isSmall = (data) => JSON.stringify(data).length < 6000;

/** Packs as files: source folders, releases, npm packages and archives, which are read, built and validated. */
export function packFiles(corpus) {
  const releases = corpus
    .calls('loadRuleset', 'computeSheet')
    .flatMap(({ parameters: [given] }) => given.sources ?? given);
  const small = releases.filter((release) => isSmall(release) && release.manifest);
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
    (random) => {
      const files = packaged(random.pick(small));
      const path = random.pick(Object.keys(files));
      const edited = { ...files, [path]: mutatedData(random, files[path], donor) };
      return encoded(mapValues(edited, (data) => JSON.stringify(data ?? null)));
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

/** Export files, which are read for their packs as data, and for their characters and packs as files. */
export function exportFiles(corpus) {
  const seeds = corpus
    .calls('computeSheet', 'applyChanges')
    .filter(({ parameters: [ruleset] }) => isSmall(ruleset.sources));
  const url = ({ manifest }) => `https://example.org/${manifest.id}.json`;
  return {
    make(random) {
      const [{ sources: releases }, character] = random.pick(seeds).parameters;
      const file = createExport([character], releases, { embed: random.oneIn(2), url });
      return { releases, file: random.repeatedly(file, (data) => mutatedData(random, data, character)) };
    },
    run({ releases, file }, random) {
      const read = call('readExport', file, random.oneIn(2) ? releases : []);
      if (read.releases.length > 0) call('loadRuleset', read.releases);
      const files = encoded({ 'party.json': JSON.stringify(file ?? null) });
      worded(sources.readCharacters({ path: 'party.json', bytes: files['party.json'] }));
      runPack(files, random);
      return !read.errors;
    },
  };
}
