import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { KEEPER, LANTERN } from '../support/lantern-pack.ts';
import { scratchFolder } from '../support/scratch.ts';
import { addPack, LANTERN_2, packList, zipOf } from './files.ts';
import { openTable, textOf } from './table.ts';

const keeper = { ...parse(KEEPER), extensions: { 'org.example.app': { 'a.b': 1 } } };
const light = (seat, at) => () => seat.value(at, 'lantern:light');

/** A keeper of lantern 1.0.0, owned by the first player, in a world that has 2.0.0 too. */
async function world(next = LANTERN_2) {
  const table = await openTable({ packs: [scratchFolder(LANTERN)], characters: [keeper] });
  const gm = await table.seat();
  expect(await addPack(gm, { 'next.zip': zipOf(next) })).toMatch(/^Added Lantern 2.0.0/);
  await gm.closeWindows();
  return { table, gm };
}

async function press(seat, sheet, button, confirmation = button) {
  await sheet.getByRole('button', { name: button }).click();
  await seat.dialog.getByRole('button', { name: confirmation, exact: true }).click();
  await seat.dialog.waitFor({ state: 'detached' });
}

async function addTwoTokens(gm) {
  await gm.run(async () => {
    const tokenAt = (x) => tokens[0].actor.getTokenDocument({ x, y: 900, actorLink: false });
    await canvas.scene.createEmbeddedDocuments('Token', await Promise.all([500, 700].map(tokenAt)));
  });
}

describe('an upgrade', () => {
  it('is reported first, is made by the owner, and can be reverted after a reload', async () => {
    const { table, gm } = await world();
    const player = await table.seat('player1');
    let sheet = await player.sheet(0);
    await sheet.getByRole('button', { name: 'Review the upgrade' }).click();
    await expect.poll(textOf(player.dialog)).toMatch(/Lantern 1\.0\.0 → 2\.0\.0.*Light 11 → 14/);
    await player.dialog.locator('[data-action="close"]').click();
    await player.dialog.waitFor({ state: 'detached' });
    expect(await gm.file(0)).toEqual(keeper);

    await press(player, sheet, 'Review the upgrade', 'Upgrade');
    expect(await gm.file(0)).toEqual({
      ...keeper,
      specVersion: '0.4.1',
      packs: [{ id: 'lantern', version: '2.0.0' }],
      values: { 'lantern:stats.cunning': 3 },
    });
    expect(await gm.hover(0)).toMatch(/Light 14/i);
    await expect.poll(() => sheet.getByRole('button', { name: 'Review the upgrade' }).count()).toBe(0);

    await player.reload();
    sheet = await player.sheet(0, 'Build');
    await press(player, sheet, 'Revert');
    await expect.poll(() => gm.file(0)).toEqual(keeper);
    expect(await gm.hover(0)).toMatch(/Light 11/i);

    // The upgraded character is now the kept copy.
    await (await packList(gm)).getByRole('button', { name: 'Remove' }).click();
    await expect.poll(() => gm.notices()).toContain('lantern 2.0.0 cannot be removed');
  });

  it("takes an actor's unlinked tokens along, each with its own values, and back", async () => {
    const { gm } = await world();
    await addTwoTokens(gm);
    await gm.change(2, { type: 'set', field: 'lantern:stats.wits', value: 10 });
    const lights = () => Promise.all([0, 1, 2].map((at) => light(gm, at)()));
    const own = await gm.file(2);
    const sheet = await gm.sheet(0, 'Build');
    await press(gm, sheet, 'Review the upgrade', 'Upgrade');
    expect(await lights()).toEqual([14, 14, 35]);
    expect((await gm.file(2)).values).toEqual({ 'lantern:stats.cunning': 10 });
    await press(gm, sheet, 'Revert');
    await expect.poll(lights).toEqual([11, 11, 25]);
    await expect.poll(() => gm.file(2)).toEqual(own);
  });

  it('leaves a token that changed after it at the new version on a revert, and passes over a broken one', async () => {
    const { gm } = await world();
    await addTwoTokens(gm);
    await gm.run(() =>
      tokens[2].actor.update({ 'system.choices': '{' }, { ocfWrite: true }).then(() => null),
    );
    const sheet = await gm.sheet(0, 'Build');
    await press(gm, sheet, 'Review the upgrade', 'Upgrade');
    await gm.change(1, { type: 'set', field: 'lantern:stats.cunning', value: 10 });
    const own = await gm.file(1);
    await press(gm, sheet, 'Revert');
    await expect.poll(light(gm, 0)).toBe(11);
    await expect.poll(() => gm.file(1)).toEqual(own);
    await press(gm, sheet, 'Review the upgrade', 'Upgrade');
    expect([await light(gm, 0)(), await light(gm, 1)()]).toEqual([14, 35]);
  });

  it('loses no edit that was made while its report was open', async () => {
    const { gm } = await world();
    await addTwoTokens(gm);
    await gm.change(2, { type: 'set', field: 'lantern:stats.wits', value: 10 });
    await (await gm.sheet(0)).getByRole('button', { name: 'Review the upgrade' }).click();
    await gm.dialog.waitFor();
    await gm.change(0, { type: 'set', field: 'lantern:stats.wits', value: 4 });
    await gm.change(1, { type: 'removeItem', entry: 'lamp' });
    await gm.change(2, { type: 'set', field: 'lantern:stats.wits', value: 6 });
    await gm.dialog.getByRole('button', { name: 'Upgrade', exact: true }).click();
    await gm.dialog.waitFor({ state: 'detached' });
    expect(await Promise.all([0, 1, 2].map((at) => light(gm, at)()))).toEqual([17, 12, 23]);
  });

  it('is not forced on a token with values of its own when a script changes the pins', async () => {
    const { gm } = await world();
    await addTwoTokens(gm);
    await gm.change(2, { type: 'set', field: 'lantern:stats.wits', value: 10 });
    const own = await gm.file(2);
    const system = {
      packs: [{ id: 'lantern', version: '2.0.0' }],
      values: { 'lantern:stats.cunning': 3, '-=lantern:stats.wits': null },
    };
    await gm.run((system) => tokens[0].actor.update({ system }).then(() => null), system);
    await expect.poll(() => gm.file(2)).toEqual(own);
    expect(await light(gm, 1)()).toBe(14);
  });
});
