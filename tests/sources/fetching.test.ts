import { describe, expect, it } from 'vitest';
import { download } from '../../src/foundry/features/packs/download.ts';
import { fetchRawPacks } from '../../src/sources/fetching/fetch-packs.ts';
import { whereaboutsOf } from '../../src/sources/fetching/whereabouts.ts';
import { buildPacks } from '../../src/sources/index.ts';
import { LANTERN, lanternAddOn } from '../support/lantern-pack.ts';
import { packageFiles, servePackages } from '../support/package-server.ts';
import { readPacks, refusal, releaseIn, tarball } from './read.ts';

const lantern = releaseIn(LANTERN);
const torch = readPacks(lanternAddOn('torch'), [lantern]).value[0].bundle.release;

async function shop() {
  const server = await servePackages();
  server.publish(packageFiles('@acme/lantern', lantern));
  server.publish(packageFiles('@acme/torch', torch));
  async function fetch(wanted, { languages = [], held = [], patience = 5000 } = {}) {
    const rawPacks = await fetchRawPacks([typeof wanted === 'string' ? { source: wanted } : wanted], {
      address: server.address,
      get: (url) => download(url, { patience }),
      languages,
      held: held.map(({ manifest }) => manifest),
    });
    if (!rawPacks.ok) return rawPacks;
    const built = buildPacks(
      rawPacks.value,
      held.map((release) => ({ release })),
    );
    return {
      ...built,
      problems: rawPacks.problems,
      releases: built.value?.map(({ bundle }) => bundle.release),
    };
  }
  return { ...server, fetch };
}

describe('what a GM types', () => {
  const server = 'https://packs.test/npm/';

  it.each([
    ['fate-core', { name: '@opencharacter/fate-core' }],
    [' @acme/lantern@1.2.0\u200b', { name: '@acme/lantern', version: '1.2.0' }],
    ['npm i @acme/lantern', { name: '@acme/lantern' }],
    ['https://www.npmjs.com/package/@acme/lantern/v/1.2.0', { name: '@acme/lantern', version: '1.2.0' }],
    [`${server}@acme/lantern@1.2.0/dist/release.json`, { name: '@acme/lantern', version: '1.2.0' }],
    ['https://other.test/lantern/', { folder: 'https://other.test/lantern/' }],
    ['https://other.test/lantern.zip', { file: 'https://other.test/lantern.zip' }],
  ])('%s', (typed, place) => expect(whereaboutsOf(typed, server)).toEqual(place));

  it.each(['Fate Core', 'C:\\packs\\lantern.zip', ''])(
    'is refused with the forms that would do: %s',
    (typed) => expect(() => whereaboutsOf(typed, server)).toThrow(/@author\/pack.*https:/),
  );
});

describe('fetching', () => {
  it('brings a pack with its text, and a dependency in the range though a newer one is out', async () => {
    const { fetch, publish } = await shop();
    publish(
      packageFiles('@acme/lantern', { ...lantern, manifest: { ...lantern.manifest, version: '2.0.0' } }),
    );
    expect((await fetch('@acme/torch')).releases).toEqual(expect.arrayContaining([lantern, torch]));
  });

  it('leaves a dependency that the world holds', async () => {
    const { fetch, requests } = await shop();
    expect((await fetch('@acme/torch', { held: [lantern] })).releases).toEqual([torch]);
    expect(requests.filter((path) => path.includes('lantern'))).toEqual([]);
  });

  it("takes the world's languages from the package of translations, and names one that nobody has", async () => {
    const { fetch, publish } = await shop();
    const text = (name) => JSON.stringify({ 'gear.lamp.name': name });
    publish({
      'package.json': '{ "name": "@acme/lantern-i18n", "version": "1.0.3" }',
      'dist/pt.json': text('Lâmpada'),
      'dist/de.json': text('Lampe'),
    });
    const { releases, problems } = await fetch('@acme/lantern', { languages: ['pt-BR', 'fi'] });
    expect(releases[0].i18n).toEqual({ en: lantern.i18n.en, pt: { 'gear.lamp.name': 'Lâmpada' } });
    expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining('"fi"') }]);
  });

  it('takes an archive by its address', async () => {
    const { fetch, routes, address } = await shop();
    routes.set('files/lantern.tgz', tarball(LANTERN));
    expect((await fetch(`${address}files/lantern.tgz`)).releases).toEqual([lantern]);
  });

  it('refuses a release that has another hash than an export gives', async () => {
    const { fetch } = await shop();
    const wanted = { source: '@acme/lantern', pin: lantern.manifest, integrity: `sha256-${'A'.repeat(43)}=` };
    expect(refusal(await fetch(wanted))).toContain('its hash differs');
  });

  it.each([
    ['an error', (response) => response.writeHead(503).end(), /answered 503/],
    ['a login page', (response) => response.end('<!DOCTYPE html><title>Log in</title>'), /a web page/],
    ['no answer', (response) => response.destroy(), /could not be reached/],
    ['silence', () => undefined, /sent nothing for 1 seconds/],
    ['half a file', (response) => response.write('{', () => response.destroy()), /broke off/],
    ['no release', undefined, /holds no OCF pack/],
  ])('names the cause when the server gives %s', async (_what, answer, cause) => {
    const { fetch, routes } = await shop();
    routes.set('@acme/lantern@1.0.0/dist/release.json', answer);
    expect(refusal(await fetch('@acme/lantern', { patience: 1000 }))).toMatch(cause);
  });

  it('names a package or a version that is not there', async () => {
    const { fetch } = await shop();
    expect(refusal(await fetch('@acme/lantren'))).toMatch(/^@acme\/lantren: .*no package of this name/);
    expect(refusal(await fetch('@acme/lantern@3.0.0'))).toContain('no version 3.0.0');
  });
});
