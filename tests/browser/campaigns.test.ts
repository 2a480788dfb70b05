import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { KEEPER, LANTERN, lanternAddOn, renamed } from '../support/lantern-pack.ts';
import { scratchFolder } from '../support/scratch.ts';
import { addPack, LANTERN_2, packList, zipOf } from './files.ts';
import { openTable, textOf } from './table.ts';

const closings = [];
const until = (close) => closings.push(close);
let gm;

beforeAll(async () => {
  const characters = ['keeper', 'warden'].map((id) => ({ ...parse(KEEPER), id }));
  gm = await (await openTable({ packs: [scratchFolder(LANTERN, until)], characters, until })).seat();
});
afterAll(() => Promise.all(closings.map((close) => close())));

const pinsAt = async (at) =>
  (await gm.file(at)).packs.map(({ id, version }) => `${id} ${version}`).join(', ');
const pins = () => Promise.all([0, 1].map(pinsAt));
const press = (name) => gm.page.locator('#ocf-packs').getByRole('button', { name, exact: true }).click();

async function agree(name) {
  await gm.dialog.getByRole('button', { name, exact: true }).click();
  await gm.dialog.waitFor({ state: 'detached' });
}

/** The pins of a blank actor, once the game of this name is picked for it. */
async function newPins(name) {
  await gm.closeWindows();
  await gm.run(() =>
    Actor.create({ name: 'New', type: 'ocf-sheets.character' }, { renderSheet: true }).then(() => null),
  );
  const games = gm.page.locator('.ocf-sheet [data-do="play"]');
  await expect.poll(() => games.allInnerTexts()).toEqual([expect.stringMatching(/^Starter/), 'Lantern']);
  await games.getByText(name).click();
  await games.first().waitFor({ state: 'detached' });
  return gm.run(async () => {
    const actor = game.actors.getName('New');
    const { packs } = await api.exportCharacter(actor);
    await actor.delete();
    return packs.map(({ id }) => id);
  });
}

describe('a campaign', () => {
  it('takes a new add-on after a report, for the characters that are there and for new ones', async () => {
    await addPack(gm, { 'torch.zip': zipOf(lanternAddOn('torch')) });
    await expect
      .poll(textOf(gm.dialog))
      .toMatch(/Adds torch 1\.0\.0 These characters come along\..* Keeper Warden/i);
    await agree('Turn on');
    expect(await pins()).toEqual(Array(2).fill('lantern 1.0.0, torch 1.0.0'));
    await gm.change(0, { type: 'addItem', entry: { id: 'torch', item: 'torch:gear.torch' } });
    expect(await gm.value(0, 'lantern:light')).toBe(11 + 2);
    expect(await newPins('Lantern')).toEqual(['lantern', 'torch']);
  });

  it('is put in order, and a change is reverted for all', async () => {
    await addPack(gm, { 'flare.zip': zipOf(lanternAddOn('flare')) });
    await agree('Turn on');
    await press('Load flare earlier');
    await agree('Change the order');
    expect(await pins()).toEqual(Array(2).fill('lantern 1.0.0, flare 1.0.0, torch 1.0.0'));
    await press('Revert the last change');
    await agree('Revert');
    await expect.poll(pins).toEqual(Array(2).fill('lantern 1.0.0, torch 1.0.0, flare 1.0.0'));
    await gm.page.getByRole('button', { name: 'Load flare earlier' }).waitFor();
  });

  it('leaves an add-on that is turned off with those who use it', async () => {
    await press('Turn off torch');
    await expect.poll(textOf(gm.dialog)).toMatch(/Keeper.*It keeps torch, which it uses\. Warden/);
    await agree('Turn off');
    expect(await pins()).toEqual(['lantern 1.0.0, flare 1.0.0, torch 1.0.0', 'lantern 1.0.0, flare 1.0.0']);
    expect(await gm.value(0, 'lantern:light')).toBe(11 + 2);
  });

  it('upgrades the whole world to the newest set that loads', async () => {
    const newer = {
      lantern: LANTERN_2,
      torch: lanternAddOn('torch', { version: '1.1.0' }),
      flare: lanternAddOn('flare', { version: '1.1.0', needs: "lantern: '>=1.0.0'" }),
    };
    const files = Object.entries(newer).map(([id, pack]) => renamed(pack, (path) => `${id}/${path}`));
    expect(await addPack(gm, { 'newer.zip': zipOf(Object.assign({}, ...files)) })).toMatch(/^Added/);
    await press('Upgrade all');
    await agree('Upgrade');
    // The newest torch still needs the first lantern.
    expect(await pins()).toEqual(['lantern 1.0.0, flare 1.1.0, torch 1.1.0', 'lantern 2.0.0, flare 1.1.0']);
    expect(await gm.value(1, 'lantern:light')).toBe(3 * 3 + 5);
  });
});

describe("a copy of another source's pack", () => {
  it('can be removed though characters use it, and the other takes over', async () => {
    const brighter = {
      ...LANTERN,
      'content/gear/lamp.yaml': LANTERN['content/gear/lamp.yaml'].replace('5', '6'),
    };
    const adding = addPack(gm, { 'copy.zip': zipOf(brighter) });
    await agree('Replace');
    await adding;
    expect(await gm.value(0, 'lantern:light')).toBe(14);
    const row = (await packList(gm)).getByRole('region', { name: 'Lantern 1.0.0' });
    await row.getByRole('button', { name: 'Remove' }).click();
    await expect.poll(textOf(gm.dialog)).toMatch(/from another module takes over\. Its rules differ/);
    await agree('Remove');
    await expect.poll(() => gm.value(0, 'lantern:light')).toBe(13);
  });
});
