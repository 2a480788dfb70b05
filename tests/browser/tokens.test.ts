import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { KEEPER, LANTERN } from '../support/lantern-pack.ts';
import { addPack, drop, zipOf } from './files.ts';
import { characterFile, openTab, openTable, starter, textOf } from './table.ts';

const HERO = { actorLink: true, disposition: 1, sight: { enabled: true }, appendNumber: false };
const FOE = { actorLink: false, disposition: -1, sight: { enabled: false }, appendNumber: true };
const BARS = { displayBars: 40, bar1: { attribute: 'bars.ocf-sheets-starter:hp~current' } };
const PLAYER = 'Player 1';

const prototypeOf = (seat, name) => () =>
  seat.run((name) => game.actors.getName(name)?.toObject().prototypeToken, name);
const placed = (seat) => () => seat.run(() => tokens.map(({ name, document }) => [name, document.actorLink]));
const importAs = (seat, file) => seat.run((file) => api.importCharacter(file).then(() => null), file);

/** As a drop on the canvas does. */
const place = (seat, name) =>
  seat.run(async (name) => {
    const token = await game.actors.getName(name).getTokenDocument({ x: 900 + 100 * tokens.length, y: 800 });
    await canvas.scene.createEmbeddedDocuments('Token', [token]);
  }, name);

const rename = (seat, from, name) =>
  seat.run(
    ([from, name]) =>
      game.actors
        .getName(from)
        .update({ name })
        .then(() => null),
    [from, name],
  );

async function buildTab(seat, name) {
  await seat.closeWindows();
  await seat.run(
    (name) =>
      game.actors
        .getName(name)
        .sheet.render({ force: true })
        .then(() => null),
    name,
  );
  const sheet = seat.page.locator('.ocf-sheet');
  await openTab(sheet.getByRole('navigation').getByRole('button', { name: 'Build' }));
  return sheet;
}

async function createActor(gm, name) {
  await gm.closeWindows();
  await gm.run(() => ui.actors.activate());
  await gm.page.locator('#actors [data-action="createEntry"]').click();
  await gm.page.locator('dialog[open]').getByLabel('Name').fill(name);
  await gm.page.keyboard.press('Enter');
  await gm.page.locator('.ocf-sheet').waitFor();
}

describe('tokens', () => {
  it('on another level are not named to a player', async () => {
    const table = await openTable();
    const [gm, player] = [await table.seat(), await table.seat('player1')];
    const id = await gm.run(() => tokens[2].id);
    const refusal = () =>
      player.run((id) => api.applyChanges(canvas.scene.tokens.get(id).actor, []).catch(String), id);
    expect(await refusal()).toContain('Goblin');
    await gm.run(async () => {
      const [attic] = await canvas.scene.createEmbeddedDocuments('Level', [{ name: 'Attic' }]);
      await tokens[2].document.update({ level: attic.id });
    });
    await player.page.waitForFunction((id) => !canvas.scene.tokens.get(id).object, id);
    expect(await refusal()).toContain('Someone');
  });

  it("of a first run are on the GM's level, and let the hero's player see", async () => {
    const table = await openTable({ characters: [] });
    const gm = await table.seat();
    const player = await table.seat('player1');
    const level = await gm.run(async () => {
      const data = { name: 'Attic', elevation: { bottom: 20 } };
      const [{ id }] = await canvas.scene.createEmbeddedDocuments('Level', [data]);
      await canvas.scene.view({ level: id });
      return id;
    });
    for (const [at, name] of ['Goblin as a hero', 'Fighter as a foe'].entries()) {
      await gm.page.getByRole('button', { name: `Place ${name}` }).click();
      if (name.endsWith('foe')) await gm.page.keyboard.press('Enter');
      await gm.page.waitForFunction((count) => tokens.length === count, at + 1);
    }
    expect(await prototypeOf(gm, 'Goblin')()).toMatchObject({ ...HERO, ...BARS });
    expect(await prototypeOf(gm, 'Fighter')()).toMatchObject({ ...FOE, ...BARS });
    const floors = await gm.run(() =>
      tokens.map(({ isVisible, document }) => [isVisible, document.level, document.elevation]),
    );
    expect(floors).toEqual(Array(2).fill([true, level, 20]));

    await player.page.waitForFunction(() => tokens.length === 2);
    await player.run((level) => canvas.scene.view({ level }), level);
    const seen = () => player.page.locator('#tokens [data-token-id]').count();
    expect(await seen()).toBe(0);
    await gm.run(
      (name) => tokens[0].actor.update({ ownership: { [game.users.getName(name).id]: 3 } }).then(() => null),
      PLAYER,
    );
    await expect.poll(seen).toBe(2);
    await gm.run(() => tokens[0].document.update({ 'sight.enabled': false }).then(() => null));
    await expect.poll(seen).toBe(0);
  });

  it('of a new actor follow what it is made into, its name and its sheet', async () => {
    const gm = await (await openTable({ characters: [] })).seat();
    await createActor(gm, 'Rat');
    await place(gm, 'Rat');
    expect(await prototypeOf(gm, 'Rat')()).toMatchObject({ name: 'Rat', ...HERO, ...BARS });
    let sheet = await buildTab(gm, 'Rat');
    await sheet.locator(`[data-start="${starter('monster')}"]`).click();
    await expect.poll(placed(gm)).toEqual([['Rat (1)', false]]);
    expect(await prototypeOf(gm, 'Rat')()).toMatchObject({ ...FOE, ...BARS });

    await place(gm, 'Rat');
    await place(gm, 'Rat');
    await gm.run(() => tokens[1].document.update({ name: 'Whiskers' }).then(() => null));
    await rename(gm, 'Rat', 'Vole');
    const names = () => gm.run(() => tokens.map(({ name }) => name));
    await expect.poll(names).toEqual(['Vole (1)', 'Whiskers', 'Vole (3)']);
    await gm.run(() => tokens[2].actor.update({ name: 'Snik' }).then(() => null));
    await expect.poll(names).toEqual(['Vole (1)', 'Whiskers', 'Snik']);
    await gm.run(() =>
      game.actors
        .getName('Vole')
        .clone({ name: 'Mole' }, { save: true })
        .then(() => null),
    );
    expect(await prototypeOf(gm, 'Mole')()).toMatchObject({ name: 'Mole', ...FOE });

    await gm.change(0, { type: 'adjust', field: starter('hp.current'), by: -1 });
    sheet = await buildTab(gm, 'Vole');
    await sheet.getByRole('button', { name: 'Hero', pressed: false }).click();
    await expect.poll(textOf(gm.dialog)).toContain('lose them: 1');
    await gm.dialog.getByRole('button', { name: 'Make it a hero' }).click();
    await sheet.getByRole('button', { name: 'Hero', pressed: true }).waitFor();
    await expect.poll(placed(gm)).toEqual(['Vole', 'Whiskers', 'Snik'].map((name) => [name, true]));
    expect(await gm.run(() => tokens[0].document.toObject())).toMatchObject({
      disposition: 1,
      sight: HERO.sight,
    });

    // What the GM sets before the side is known stays.
    await createActor(gm, 'Spy');
    await gm.run(() =>
      game.actors
        .getName('Spy')
        .update({ prototypeToken: { name: 'Stranger', disposition: -2 } })
        .then(() => null),
    );
    await (await buildTab(gm, 'Spy')).locator(`[data-start="${starter('monster')}"]`).click();
    await expect.poll(prototypeOf(gm, 'Spy')).toMatchObject({ ...FOE, disposition: -2 });
    await rename(gm, 'Spy', 'Mole king');
    expect((await prototypeOf(gm, 'Mole king')()).name).toBe('Stranger');
  });

  it('of imported actors are told by their data, asked about once, or kept as they were set', async () => {
    const gm = await (await openTable({ characters: [] })).seat();
    for (const name of ['fighter', 'goblin']) await importAs(gm, characterFile(name));
    expect(await prototypeOf(gm, 'Fighter')()).toMatchObject({ ...HERO, ...BARS });
    expect(await prototypeOf(gm, 'Goblin')()).toMatchObject({ ...FOE, ...BARS });

    /** Makes an actor from whole data, as a compendium that the module never set up gives it. */
    const arrive = (from, name, set = {}, system = {}) =>
      gm.run(
        async ([from, name, set, system]) => {
          const data = game.actors.getName(from).toObject();
          const { prototypeToken } = new Actor({ name, type: data.type, prototypeToken: set }).toObject();
          await Actor.create({
            ...data,
            name,
            flags: {},
            prototypeToken,
            system: { ...data.system, id: name, ...system },
          });
        },
        [from, name, set, system],
      );
    await arrive('Fighter', 'Squire');
    expect(await prototypeOf(gm, 'Squire')()).toMatchObject({ ...HERO, ...BARS });
    await arrive('Fighter', 'Rival', { actorLink: true, displayName: 50 });
    expect(await prototypeOf(gm, 'Rival')()).toMatchObject({
      actorLink: true,
      disposition: -1,
      displayName: 50,
      displayBars: 0,
    });

    // A hero that the GM marks as a monster is a foe.
    await gm.run(
      (field) =>
        api
          .applyChanges(game.actors.getName('Squire'), [{ type: 'set', field, value: true }])
          .then(() => null),
      starter('creature.monster'),
    );
    await expect.poll(prototypeOf(gm, 'Squire')).toMatchObject(FOE);

    // One that comes before its pack is asked about when that is added.
    await gm.run(async () => {
      const system = { specVersion: '0.1.0', packs: [{ id: 'lantern', version: '1.0.0' }] };
      await Actor.create(new Actor({ name: 'Early', type: 'ocf-sheets.character', system }).toObject());
    });
    await addPack(gm, { 'lantern.zip': zipOf(LANTERN) });
    await expect.poll(textOf(gm.dialog)).toContain('Is Early a hero or a foe?');
    await gm.dialog.getByRole('button', { name: 'Foe' }).click();
    await expect.poll(prototypeOf(gm, 'Early')).toMatchObject(FOE);
    await gm.closeWindows();
    await importAs(gm, parse(KEEPER));
    expect(await prototypeOf(gm, 'Keeper')()).toMatchObject(HERO);
    expect(await gm.dialog.count()).toBe(0);

    const files = ['moth', 'wick'].map((id) => [`${id}.yaml`, KEEPER.replace('id: keeper', `id: ${id}`)]);
    await drop(gm.page.locator('#actors'), Object.fromEntries(files));
    await gm.dialog.getByLabel('Moth').check();
    await gm.dialog.getByRole('button', { name: 'Done' }).click();
    await expect.poll(prototypeOf(gm, 'Moth')).toMatchObject(FOE);
    expect(await prototypeOf(gm, 'Wick')()).toMatchObject(HERO);
    await gm.dialog.waitFor({ state: 'detached' });

    await arrive('Keeper', 'Warden');
    await gm.dialog.getByRole('button', { name: 'Hero' }).click();
    await expect.poll(prototypeOf(gm, 'Warden')).toMatchObject(HERO);

    // A compendium keeps what the GM chose, even a fighter with Foundry's own settings.
    const plain = { actorLink: false, disposition: -1, sight: { enabled: false }, appendNumber: false };
    await gm.run((prototypeToken) => void game.actors.getName('Fighter').update({ prototypeToken }), plain);
    await expect.poll(prototypeOf(gm, 'Fighter')).toMatchObject({ appendNumber: true });
    await gm.run(async (prototypeToken) => {
      const fighter = await game.actors.getName('Fighter').update({ prototypeToken });
      const { collection } = await foundry.documents.collections.CompendiumCollection.createCompendium({
        name: 'rivals',
        label: 'Rivals',
        type: 'Actor',
      });
      const kept = await Actor.create(fighter.toObject(), { pack: collection });
      await fighter.delete();
      await Actor.create({ ...kept.toObject(), name: 'Duellist' });
      await api.applyChanges(game.actors.getName('Duellist'), [
        { type: 'adjust', field: 'ocf-sheets-starter:hp.current', by: -1 },
      ]);
    }, plain);

    // With two games, a new actor gets its bar once one is picked.
    await createActor(gm, 'Blank');
    await gm.page.locator('.ocf-sheet').getByRole('button', { name: 'Starter' }).click();
    await expect.poll(prototypeOf(gm, 'Blank')).toMatchObject({ ...HERO, ...BARS });
    expect(await prototypeOf(gm, 'Duellist')()).toMatchObject(plain);
  });
});
