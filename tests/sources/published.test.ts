import { readdirSync } from 'node:fs';
import { createTar } from 'nanotar';
import { describe, expect, it } from 'vitest';
import { packFilesAt } from '../../src/cli/disk.ts';
import { createExport, releaseIntegrity } from '../../src/index.ts';
import { buildPacks, readCharacters, readRawPacks, withFormulaTable } from '../../src/sources/index.ts';
import { encoded, LANTERN, renamed } from '../support/lantern-pack.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { readPacks, refusal, releaseIn, tarball } from './read.ts';

const clean = releaseIn(LANTERN);
const { i18n, ...published } = withFormulaTable(clean);
const npmPackage = (files) => tarball(renamed(files, (path) => `package/${path}`));
const built = {
  'dist/release.json': JSON.stringify(published),
  'dist/i18n/en.json': JSON.stringify(i18n.en),
};
const official = { ...LANTERN, ...built, 'package.json': '{ "name": "@opencharacter/lantern" }' };
const german = { 'gear.lamp.name': 'Lampe' };
const translation = npmPackage({
  'package.json': '{ "name": "@opencharacter/lantern-i18n" }',
  'dist/de.json': JSON.stringify(german),
  'dist/de.js': 'export default {}',
});

describe('an npm package with sources and a release', () => {
  const edited = { ...official, 'content/gear/release.yaml': '{ id: gear.release, type: gear }' };

  it('is read from the release, with its text and its published hash', () => {
    const [{ bundle }] = readPacks({ 'lantern.tgz': npmPackage(edited) }).value;
    expect(bundle.release).toEqual(clean);
    expect(bundle.integrity).toBe(releaseIntegrity(published));
  });

  it("is read from the sources in an author's own folder", () => {
    expect(releaseIn(renamed(edited, (path) => `lantern/${path}`)).content).toHaveLength(2);
  });

  it('finds a file whose long path is split over the two places of its tar header', () => {
    const item = { name: 'wick.yaml', data: '{ id: gear.wick, type: gear }' };
    const others = Object.entries(LANTERN).map(([path, data]) => ({ name: `package/${path}`, data }));
    const tar = createTar([item, ...others]);
    tar.set(new TextEncoder().encode('ustar\u000000'), 257);
    tar.set(new TextEncoder().encode('package/content/gear'), 345);
    const [{ bundle }] = readPacks({ 'lantern.tar': tar }).value;
    expect(bundle.release.content.map(({ id }) => id)).toContain('gear.wick');
  });

  it('keeps the languages and the vocabulary that only the sources have', () => {
    const files = {
      ...official,
      'i18n/de.yaml': 'gear.lamp.name: Lampe',
      'choose.yaml': 'variables: { LUX: light }',
    };
    const [{ bundle }] = readPacks({ 'lantern.tgz': npmPackage(files) }).value;
    expect(bundle.release.i18n).toEqual({ en: i18n.en, de: german });
    expect(bundle.vocabulary).toEqual({ variables: { LUX: 'light' } });
  });
});

describe('a package of translations', () => {
  const translated = { ...clean, i18n: { ...i18n, de: german } };

  it('adds its languages to the pack that comes with it', () => {
    expect(releaseIn({ 'a.tgz': translation, 'b.tgz': npmPackage(official) })).toEqual(translated);
  });

  it('adds them to a pack that is already held', () => {
    expect(readPacks({ 'a.tgz': translation }, [clean]).value.map(({ bundle }) => bundle.release)).toEqual([
      translated,
    ]);
  });

  it('names the pack that it needs', () => {
    expect(refusal(readPacks({ 'a.tgz': translation }))).toMatch(
      /translates the pack lantern, which is not given/,
    );
  });
});

describe('an export file', () => {
  const characters = ['a', 'b'].map((id) => ({
    specVersion: '0.4.1',
    id,
    packs: [{ id: 'lantern', version: '1.0.0' }],
  }));
  const written = (embed) => ({ 'party.json': JSON.stringify(createExport(characters, [clean], { embed })) });

  it('gives its characters', () => {
    const read = readCharacters({ path: 'party.json', bytes: encoded(written(false))['party.json'] });
    expect(read.value.map(({ character }) => character)).toEqual(characters);
  });

  it('gives the packs that it embeds, or says that it has none', () => {
    expect(releaseIn(written(true))).toEqual(clean);
    expect(refusal(readPacks(written(false)))).toMatch(/holds none of them/);
  });
});

describe('sources', () => {
  it("give their content in file path order, which is not the IDs' order", () => {
    const item = (id) => [`content/${id.replace('.', '/')}.yaml`, `{ id: ${id}, type: gear }`];
    const { content } = releaseIn({
      ...LANTERN,
      ...Object.fromEntries(['gear.oil', 'gear.lamp-post'].map(item)),
    });
    expect(content.map(({ id }) => id)).toEqual(['gear.lamp-post', 'gear.lamp', 'gear.oil']);
  });

  it('may add to one enum and one item from several files', () => {
    const base = releaseIn({
      ...LANTERN,
      'rules/more.yaml': `fields: { hue: { type: enum, input: true, values: [red], open: true } }
choices: [{ id: oil, from: { values: [whale] } }, { id: wick, from: { values: [flax] } }]`,
    });
    const adding = (value, choice) => `extendEnums: { 'lantern:fields.hue': [${value}] }
extendChoices: { 'lantern:rules': { ${choice}: { values: [${value}] } } }`;
    const manifest = `${LANTERN['pack.yaml'].replace('lantern', 'extra')}dependencies: { lantern: ^1.0.0 }`;
    const read = readPacks(
      {
        'pack.yaml': manifest,
        'rules/a.yaml': adding('blue', 'oil'),
        'rules/b.yaml': adding('jade', 'wick'),
      },
      [base],
    );
    expect(read.value[0].bundle.release.rules).toEqual({
      extendEnums: { 'lantern:fields.hue': ['blue', 'jade'] },
      extendChoices: { 'lantern:rules': { oil: { values: ['blue'] }, wick: { values: ['jade'] } } },
    });
  });
});

describe.skipIf(!hasShared)("the spec's test packs", () => {
  it('all build', () => {
    const folder = sharedPath('ocf-0.4/packages/spec/tests/packs');
    const rawPacks = readRawPacks(folder, packFilesAt(folder));
    const read = buildPacks(rawPacks.value);
    expect(refusal(read)).toBe('It was accepted.');
    expect(read.value).toHaveLength(readdirSync(folder).length);
  });
});
