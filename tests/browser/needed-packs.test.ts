import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { exportOf, writeExport } from '../../src/sources/export-packs.ts';
import { readPacks } from '../sources/read.ts';
import { KEEPER, LANTERN } from '../support/lantern-pack.ts';
import { servePackages } from '../support/package-server.ts';
import { answer, drop, pick, zipOf } from './files.ts';
import { characterFile, openTable, textOf } from './table.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const bring = (seat, files) => drop(seat.page.locator('#actors'), files);
const lights = (seat) => () =>
  seat.run(() =>
    Promise.all(game.actors.map(async (actor) => (await api.sheet(actor)).values['lantern:light'].value)),
  );

/** An export of a second keeper, with a lantern pack of the same version whose lamp gives 6 and not 5. */
function brighterExport() {
  const lamp = 'content/gear/lamp.yaml';
  const [{ bundle }] = readPacks({ ...LANTERN, [lamp]: LANTERN[lamp].replace('5', '6') }).value;
  return writeExport(exportOf([{ ...parse(KEEPER), id: 'second' }], [bundle], true));
}

async function emptyWorld() {
  const table = await openTable({ characters: [] });
  const gm = await table.seat();
  await gm.setting('packAddress', (await servePackages()).address);
  await gm.closeWindows();
  return { table, gm };
}

it("a missing pack is added as a file, and the world's is later replaced with an export's", async () => {
  const { gm } = await emptyWorld();
  await bring(gm, { 'keeper.yaml': KEEPER });
  await pick(button(gm.dialog, 'Add a file'), { 'lantern.zip': '' });
  await expect.poll(textOf(gm.dialog)).toMatch(/lacks lantern 1\.0\.0.*This file is empty/);
  await pick(button(gm.dialog, 'Add a file'), { 'lantern.zip': zipOf(LANTERN) });
  await expect.poll(lights(gm)).toEqual([11]);
  await gm.dialog.waitFor();
  await gm.closeWindows();

  await bring(gm, { 'second.json': brighterExport().replace('"Lantern"', '"Lantren"') });
  await answer(gm, "Replace with the file's");
  await expect.poll(textOf(gm.dialog)).toMatch(/Packs are needed.*does not match its `integrity`/);
  await answer(gm, 'Skip them');
  await answer(gm, 'Done');

  await bring(gm, { 'second.json': brighterExport() });
  await expect.poll(textOf(gm.dialog)).toContain('is not the one that the file was made with');
  await answer(gm, "Replace with the file's");
  await button(gm.dialog, 'Replace').waitFor();
  expect(await lights(gm)()).toEqual([11]);
  await answer(gm, 'Replace');
  await expect.poll(lights(gm)).toEqual([12, 12]);
});

it('a player who may not upload imports a hero without a picture that is given as data', async () => {
  const player = await (await openTable()).seat('player1');
  const img = 'data:image/png;base64,AAAA';
  const file = { ...characterFile('wizard'), extensions: { 'ocf-sheets.actor': { name: 'Ann', img } } };
  // The preview table's server lets no player make an actor, so this stops just before it is asked.
  const sent = await player.run(async (file) => {
    let sent;
    Hooks.once('preCreateActor', (actor) => ((sent = actor.img), false));
    await api.importCharacter(file).catch(() => null);
    return sent;
  }, file);
  expect(sent).toMatch(/portrait/);
  expect(await player.notices()).toMatch(/Ann: img .* left out/);
});

it("a player who may make actors updates their own hero, but brings no pack and no GM's notes", async () => {
  const { table, gm } = await emptyWorld();
  const player = await table.seat('player1');
  // The preview table has no setting for this permission, and its server lets no player make an actor.
  await player.run(() => {
    const can = game.user.can.bind(game.user);
    game.user.can = (permission) => permission === 'ACTOR_CREATE' || can(permission);
    return ui.actors.render().then(() => null);
  });
  await bring(player, { 'second.json': brighterExport() });
  await expect.poll(textOf(player.dialog)).toMatch(/needs the pack lantern 1\.0\.0.*Ask the GM/);
  await answer(player, 'Done');

  const wizard = (details) =>
    JSON.stringify({ ...characterFile('wizard'), extensions: { 'ocf-sheets.actor': details } });
  await bring(gm, { 'ann.json': wizard({ name: 'Ann', side: 'friendly', gmNotes: '<p>Cursed.</p>' }) });
  await expect.poll(() => gm.notices()).toContain('Imported 1: Ann.');
  await gm.run(() => game.actors.contents[0].update({ ownership: { default: 3 } }).then(() => null));
  await expect.poll(() => player.run(() => game.actors.contents[0]?.isOwner)).toBe(true);

  const notes = '<p>Mine.</p>';
  await bring(player, {
    'ann.json': wizard({ name: 'Anne', side: 'hostile', notes, gmNotes: '<p>Forged.</p>' }),
  });
  await answer(player, 'Update');
  await expect
    .poll(() => gm.run(() => game.actors.map((actor) => actor.toObject())))
    .toMatchObject([
      {
        name: 'Anne',
        prototypeToken: { disposition: 1 },
        flags: { 'ocf-sheets': { notes, gmNotes: '<p>Cursed.</p>' } },
      },
    ]);
});
