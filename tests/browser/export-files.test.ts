import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { releaseIn } from '../sources/read.ts';
import { KEEPER, LANTERN, lanternAddOn } from '../support/lantern-pack.ts';
import { schemaErrors } from '../support/official-schemas.ts';
import { packageFiles, servePackages } from '../support/package-server.ts';
import { scratchFolder } from '../support/scratch.ts';
import { hasShared, projectRoot } from '../support/shared.ts';
import { answer, drop, exported, LANTERN_2, outcome, packList } from './files.ts';
import { characterFile, openTable, starter, textOf } from './table.ts';

const PETS = {
  'pack.yaml': lanternAddOn('pets', { needs: 'ocf-sheets-starter: ^1.0.0' })['pack.yaml'].replace(
    '0.1.0',
    '0.4.1',
  ),
  'rules/core.yaml': 'links: { pet: { fields: { speed: { type: integer, default: 0 } } } }',
  'i18n/en.yaml': 'pack.name: Pets\nlinks.pet.name: Pet',
};

const closings = [];
const until = (close) => closings.push(close);
let table, gm, server;

beforeAll(async () => {
  server = await servePackages(until);
  const wizard = characterFile('wizard');
  const packs = [...wizard.packs, { id: 'pets', version: '1.0.0' }];
  const characters = [{ ...wizard, packs, links: { 'pets:pet': 'wolf' } }, characterFile('wolf')];
  const folders = [join(projectRoot, 'packs/starter'), scratchFolder(PETS, until)];
  table = await openTable({ packs: folders, characters, until, tolerate: /404/ });
  gm = await table.seat();
  await gm.setting('packAddress', server.address);
});
afterAll(() => Promise.all(closings.map((close) => close())));

const bring = (files) => drop(gm.page.locator('#actors'), files);
const everyone = () =>
  gm.run(() =>
    Promise.all(
      game.actors.map(async (actor) => ({ ...actor.toObject(), file: await api.exportCharacter(actor) })),
    ),
  );
const named = async (name) => (await everyone()).filter((actor) => actor.name === name);
const detailsOf = (character) => character.extensions['ocf-sheets.actor'];

async function exportFirst(seat) {
  await (await seat.sheet(0, 'Build')).getByRole('button', { name: 'Export' }).click();
  const file = JSON.parse((await exported(seat, 'One export file')).bytes.toString());
  await seat.closeWindows();
  return file;
}

describe('an export file', () => {
  let party;

  it("holds linked characters with names and notes, and the GM's notes only for the GM", async () => {
    const flags = { 'ocf-sheets': { notes: '<p>Owes 5 gp.</p>', gmNotes: '<p>Is a spy.</p>' } };
    await gm.run(async (flags) => {
      await tokens[0].actor.update({ name: "Mirël d'Arc", flags, ownership: { default: 3 } });
      await tokens[1].document.baseActor.update({ name: 'Unit 7734', ownership: { default: 0 } });
    }, flags);
    party = await exportFirst(gm);
    if (hasShared) expect(schemaErrors('export.schema.json', party)).toEqual([]);
    expect(party.characters.map(detailsOf)).toMatchObject([
      { name: "Mirël d'Arc", ...flags['ocf-sheets'] },
      { name: 'Unit 7734' },
    ]);
    expect((await gm.file(0)).extensions).toBeUndefined();

    const player = await table.seat('player1');
    const players = JSON.stringify(await exportFirst(player));
    expect(players).toContain('Owes 5 gp.');
    expect(players).not.toContain('spy');

    await gm.run(() =>
      tokens[0].actor.update({ ownership: { default: 2, [game.users.players[0].id]: 2 } }).then(() => null),
    );
    await expect.poll(() => player.run(() => tokens[0].actor.isOwner)).toBe(false);
    expect(JSON.stringify(await exportFirst(player))).not.toContain('Owes');
  });

  it('is skipped when it comes again, or updates the actors and keeps their owners and tokens', async () => {
    const before = await everyone();
    const gold = await gm.value(0, 'gold');
    await gm.change(
      0,
      { type: 'set', field: starter('gold'), value: 777 },
      { type: 'addItem', entry: { id: 'new', item: starter('gear.rope') } },
    );
    const since = {
      name: 'Renamed',
      flags: { 'ocf-sheets': { notes: '<p>Paid.</p>', gmNotes: '<p>Dead.</p>' } },
    };
    await gm.run((since) => tokens[0].actor.update(since).then(() => null), since);

    await bring({ 'party.json': JSON.stringify(party) });
    await answer(gm, 'Skip');
    await expect.poll(() => gm.notices()).toContain('Skipped 2: Renamed, Unit 7734.');
    expect(await gm.value(0, 'gold')).toBe(777);

    await bring({ 'party.json': JSON.stringify(party) });
    await answer(gm, 'Update');
    await expect.poll(() => gm.notices()).toContain("Updated 2: Mirël d'Arc, Unit 7734.");
    expect(await everyone()).toMatchObject(
      before.map(({ _id, ownership, file }) => ({ _id, ownership, file })),
    );
    expect(await gm.value(0, 'gold')).toBe(gold);

    await (await gm.sheet(0, 'Build')).getByRole('button', { name: 'Revert' }).click();
    await answer(gm, 'Revert');
    await expect.poll(() => gm.value(0, 'gold')).toBe(777);
    await expect.poll(() => named('Renamed')).toMatchObject([since]);
    await (await gm.sheet(0, 'Build')).getByRole('button', { name: 'Revert' }).click();
    await answer(gm, 'Revert');
    await expect
      .poll(() => named("Mirël d'Arc"))
      .toMatchObject([{ flags: { 'ocf-sheets': { notes: '<p>Owes 5 gp.</p>' } } }]);
    await gm.closeWindows();
  });

  it('makes copies that link to each other, with cleaned notes and without an unusable picture', async () => {
    const [hero, pet] = party.characters.map(detailsOf);
    Object.assign(hero, {
      name: 'Twin',
      notes: '<p onclick="go()">Hi</p><script>go()</script>',
      img: 'photo.docx',
    });
    Object.assign(pet, { name: 'Pup', side: 'neutral', linked: true });
    await bring({ 'party.json': JSON.stringify(party) });
    await answer(gm, 'Copy');
    await expect.poll(() => gm.notices()).toMatch(/Twin: img .* left out\.\nImported 2: Twin, Pup\./);
    const [twin] = await named('Twin');
    const [pup] = await named('Pup');
    expect(pup.file.id).not.toBe('wolf');
    expect(pup.prototypeToken).toMatchObject({ name: 'Pup', disposition: 0, actorLink: true });
    expect(twin.file.links).toEqual({ 'pets:pet': pup.file.id });
    expect(twin.flags['ocf-sheets']).toMatchObject({ notes: '<p>Hi</p>', gmNotes: '<p>Is a spy.</p>' });
    expect(twin.file.extensions).toBeUndefined();
  });

  it('names a copy apart from an actor that has its name', async () => {
    for (const names of ['Twin (copy), Pup (copy).', 'Twin (copy) 2, Pup (copy) 2.']) {
      await bring({ 'party.json': JSON.stringify(party) });
      await answer(gm, 'Copy');
      await expect.poll(() => gm.notices()).toContain(`Imported 2: ${names}`);
    }
    expect((await named('Pup (copy)'))[0].prototypeToken.name).toBe('Pup (copy)');
  });
});

describe('a character whose pack the world lacks', () => {
  it('has it fetched on a click, and is told why where that fails', async () => {
    server.publish(packageFiles('@acme/lantern', releaseIn(LANTERN_2)));
    const packs = [{ id: 'lantern', version: '2.0.0' }];
    await bring({ 'seer.json': JSON.stringify({ specVersion: '0.4.1', id: 'seer', packs }) });
    await expect.poll(textOf(gm.dialog)).toContain('seer.json: this world lacks lantern 2.0.0.');
    expect(server.requests).toEqual([]);
    await gm.dialog.getByRole('textbox').fill('@acme/lantren');
    await answer(gm, 'Fetch');
    await expect.poll(textOf(gm.dialog)).toContain('has no version 2.0.0 of this package');
    await gm.dialog.getByRole('textbox').fill('@acme/lantern');
    await answer(gm, 'Fetch');
    await expect.poll(() => gm.notices()).toContain('Imported 1: Seer.');
    await gm.dialog.waitFor();
    await gm.closeWindows();
  });

  it("takes the world's newer version by its upgrade script", async () => {
    await bring({ 'keeper.yaml': KEEPER });
    await expect.poll(textOf(gm.dialog)).toContain('lacks lantern 1.0.0, but has version 2.0.0');
    await answer(gm, "Use this world's");
    await expect.poll(textOf(gm.dialog)).toMatch(/Imported 1: Keeper.*Check its sheet/);
    expect((await named('Keeper'))[0].file).toMatchObject({
      packs: [{ id: 'lantern', version: '2.0.0' }],
      values: { 'lantern:stats.cunning': parse(KEEPER).values['lantern:stats.wits'] },
    });
    await answer(gm, 'Done');
    await gm.dialog.waitFor();
    await gm.closeWindows();
  });
});

describe('the list of packs', () => {
  it('offers a newer version when it is asked to check, and a download can be stopped', async () => {
    const newer = releaseIn({ ...LANTERN, 'pack.yaml': LANTERN['pack.yaml'].replace('1.0.0', '2.1.0') });
    const files = packageFiles('@acme/lantern', newer);
    server.publish(files);
    server.routes.set('@acme/lantern@2.1.0/dist/release.json', (response) => response.write(' '));
    const list = await packList(gm);
    const press = (name) => list.getByRole('button', { name, exact: true }).click();
    await press('Check for updates');
    await press('Fetch Lantern 2.0.0 → 2.1.0');
    await list.getByText('Fetching @acme/lantern@2.1.0/dist/release.json').waitFor();
    await press('Stop');
    expect(await outcome(list)).toContain('Nothing was added. It was stopped.');

    server.publish(files);
    await press('Check for updates');
    await press('Fetch Lantern 2.0.0 → 2.1.0');
    await list.getByText('Added Lantern 2.1.0.').waitFor();
  });
});
