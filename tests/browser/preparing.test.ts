// What a GM meets while making characters and looking after the party.
import { expect, test } from 'vitest';
import { LANTERN } from '../support/lantern-pack.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openTable, starter, textOf } from './table.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });

async function openFromActors(gm, name) {
  await gm.page.locator('#sidebar [data-tab="actors"]').first().click();
  await button(gm.page, name).click();
}

test('a character without a name has a name box in its header, until it is named', async () => {
  const gm = await (await openTable()).seat();
  await openFromActors(gm, 'Characters');
  await button(gm.page, 'Make one').click();
  const box = gm.page.locator('.ocf-header').getByRole('textbox', { name: 'Name' });
  expect(await box.inputValue()).toBe('');
  await box.fill('Ilse');
  await box.press('Enter');
  await gm.page.locator('.ocf-header').getByRole('heading', { name: 'Ilse' }).waitFor();
  expect(await gm.run(() => game.actors.getName('Ilse').prototypeToken.name)).toBe('Ilse');
});

test('a game with no start for foes has Make a foe, whose character stays a foe and is listed', async () => {
  const gm = await (await openTable({ packs: [scratchFolder(LANTERN)] })).seat();
  await openFromActors(gm, 'Characters');
  const characters = gm.page.locator('#ocf-quick-start');
  await button(characters.getByRole('region', { name: 'Lantern' }), 'Make a foe').click();
  expect(await button(characters, 'Make a foe').count()).toBe(1);
  const box = gm.page.locator('.ocf-header').getByRole('textbox', { name: 'Name' });
  await box.fill('Thug');
  await box.press('Enter');
  await gm.page.locator('.ocf-header').getByRole('heading', { name: 'Thug' }).waitFor();
  await gm.run(() => api.applyChanges(game.actors.getName('Thug'), [{ type: 'finishCreation' }]));
  await expect.poll(textOf(characters.getByRole('region', { name: "This world's foes" }))).toContain('Thug');
  expect(await gm.run(() => game.actors.getName('Thug').toObject().prototypeToken)).toMatchObject({
    actorLink: false,
    disposition: -1,
  });
});

test("the party's lists start with experience and money, and with rolls and rests", async () => {
  const gm = await (await openTable()).seat();
  await gm.change(1, { type: 'applyEffect', source: starter('markers.concentrating') });
  const listed = (where) => gm.dialog.getByRole('combobox').first().locator(where).allTextContents();
  await openFromActors(gm, 'Party');
  await button(gm.page, 'Give an amount').click();
  expect(await gm.dialog.getByRole('combobox').first().inputValue()).toBe(starter('xp.earned'));
  expect((await listed('> option')).slice(1)).toEqual(['Experience', 'Purse']);
  expect(await listed('optgroup option')).toContain('Charisma');
  await gm.dialog.locator('[data-action="close"]').click();
  await gm.dialog.waitFor({ state: 'detached' });

  await button(gm.page, 'Ask for a roll or a rest').click();
  await gm.dialog.getByLabel('Action').waitFor();
  expect((await listed('> option')).slice(1)).toEqual([
    'Check',
    'Initiative',
    'Long rest',
    'Saving throw',
    'Short rest',
  ]);
  expect(await listed('optgroup option')).toContain('Dodge');
  expect(await listed('option')).not.toContain('Keep concentration');
});

test('the pack list counts an unlinked token apart, and only for a pack that its actor lacks', async () => {
  const gm = await (await openTable()).seat();
  await gm.run(() => {
    const packs = [{ id: 'ocf-sheets-starter', version: '1.0.0' }];
    return tokens[2].document.update({ 'delta.system.packs': packs }).then(() => null);
  });
  await openFromActors(gm, 'Characters');
  await button(gm.page, 'Add a game').click();
  const row = (version) => textOf(gm.page.locator(`#ocf-packs section[aria-label$="${version}"]`));
  await expect.poll(row('1.0.0')).toContain('Unlinked tokens 1');
  expect(await row('1.0.0')()).not.toContain('Characters');
  expect(await row('1.1.0')()).toMatch(/Characters 3 (?!Unlinked)/);
});

test('the hints lie clear of the offer of a self-check, and stay closed', async () => {
  const { page } = await (await openTable()).seat();
  await page.evaluate(() => game.settings.set('ocf-sheets', 'selfCheckOffered', false));
  await page.reload();
  const offer = await page.locator('.ocf-self-check-invitation').boundingBox();
  expect((await page.locator('#hint').boundingBox()).y).toBeGreaterThanOrEqual(offer.y + offer.height);
  await button(page, 'Hide these hints').click();
  await page.reload();
  await page.waitForFunction(() => globalThis.game?.ready);
  expect(await page.locator('#hint').count()).toBe(0);
});
