import { expect, test } from 'vitest';
import { characterFile, openTable, starter, textOf } from './table.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const entry = (sheet, name) =>
  sheet.locator('.ocf-entry', { has: sheet.page().locator('.ocf-entry-name, h2', { hasText: name }) });
const copyOf = async (seat, at, item) =>
  (await seat.file(at)).inventory.find((copy) => copy.item === starter(item));

test('a copy is equipped, counted, modified, opened and removed', async () => {
  const player = await (await openTable()).seat('player1');
  const sheet = await player.sheet(0, 'Inventory');
  await button(sheet, 'Equipped: Shield').click();
  // Chain mail's 16, and 1 for the Defense style.
  await expect.poll(textOf(sheet.locator('.ocf-vitals [data-tile*=":ac"]'))).toContain('17');

  const sword = entry(sheet, 'Longsword');
  await sword.locator('.ocf-entry-name').click();
  await expect.poll(textOf(sword.locator('.ocf-entry-card'))).toContain('1d8');
  await sword.getByLabel('Quantity').fill('+2');
  await player.page.keyboard.press('Enter');
  await sword.getByLabel('Modify').selectOption({ index: 1 });
  await expect
    .poll(() => copyOf(player, 0, 'weapons.longsword'))
    .toMatchObject({ quantity: 3, templates: [expect.anything()] });
  await expect.poll(textOf(sword.locator('.ocf-entry-name'))).toContain('+1');

  await button(sword, 'Open in a window').click();
  const itemSheet = player.page.locator('.ocf-item');
  await expect.poll(textOf(itemSheet)).toContain('1d8');
  await itemSheet.locator('[data-do="remove"]').click();
  await button(player.dialog, 'Remove').click();
  await expect.poll(() => copyOf(player, 0, 'weapons.longsword')).toBeUndefined();
});

test('a copy is dragged from one sheet to another', async () => {
  const gm = await (await openTable()).seat('gm', { viewport: { width: 1900, height: 900 } });
  const [from, to] = [await gm.sheet(0, 'Inventory'), await gm.sheet(1)];
  await gm.run(() => [0, 1].forEach((at) => tokens[at].actor.sheet.setPosition({ left: at * 900, top: 0 })));
  await entry(from, 'bolts').locator('.ocf-entry-line').dragTo(to.locator('.ocf-header'));
  await expect.poll(() => copyOf(gm, 1, 'gear.bolts')).toMatchObject({ quantity: 20 });
  expect(await copyOf(gm, 0, 'gear.bolts')).toBeDefined();
});

test('an applied entry names its source, and is switched off and removed', async () => {
  const gm = await (await openTable()).seat();
  await gm.apply(1, [0], 'conditions.grappled');
  const sheet = await gm.sheet(0, 'Effects');
  expect(await textOf(entry(sheet, 'Grappled'))()).toContain(await gm.run(() => tokens[1].name));
  await button(sheet, 'Active: Grappled').click();
  await expect.poll(() => gm.value(0, 'speed.walk')).toBe(30);
  expect(await gm.applied(0)).toEqual(['conditions.grappled']);
  await button(sheet, 'Remove Grappled').click();
  await expect.poll(() => gm.applied(0)).toEqual([]);
});

test('one pick is changed later, and damage that arrives meanwhile survives', async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  const style = (await player.sheet(0, 'Build')).locator('.ocf-choice', { hasText: 'Defense' });
  await button(style, 'Change').click();
  await gm.change(0, { type: 'adjust', field: starter('hp.current'), by: -9 });
  await style.getByRole('button', { name: 'Archery' }).click();
  await expect
    .poll(async () => (await gm.file(0)).features[1].choices.style)
    .toEqual([{ option: starter('fighting-styles.archery') }]);
  expect(await gm.value(0, 'hp.current')).toBe(19);
});

test('an option that is out of reach is greyed, with its reason', async () => {
  const wizard = characterFile('wizard');
  wizard.features[1] = { id: 'class', item: starter('classes.wizard'), state: { level: 1 } };
  const gm = await (await openTable({ characters: [wizard] })).seat();
  const sheet = await gm.sheet(0);
  const notices = await textOf(sheet.locator('.ocf-notices'))();
  expect(notices).toContain('Choices still to make');
  // The file still has a level 3 wizard's hit points.
  expect(notices).toContain('“Hit points” has to be from 0 to 7, not 17');
  await button(sheet, 'Go to Build').click();
  const prepared = sheet.locator('[data-choice*="prepared"]');
  await button(prepared, 'Choose').click();
  const holdPerson = prepared.getByRole('button', { name: /^Hold Person/ });
  expect(await holdPerson.getAttribute('aria-disabled')).toBe('true');
  expect(await textOf(holdPerson.locator('small'))()).not.toBe('');
});

test('guided creation ends in a legal hero, with the loot that came meanwhile', async () => {
  const gm = await (await openTable()).seat();
  await gm.run(async () => {
    window.hero = await Actor.implementation.create({ name: 'Newcomer', type: 'ocf-sheets.character' });
    await window.hero.sheet.render({ force: true });
  });
  await gm.page.locator(`[data-start="${starter('hero')}"]`).click();
  await gm.dialog.getByRole('button', { name: /^Dwarf/ }).click();
  await gm.run(
    (item) => api.applyChanges(window.hero, [{ type: 'addItem', entry: { id: 'loot', item } }]),
    starter('gear.ember-wand'),
  );
  await gm.dialog.getByRole('button', { name: /^Fighter/ }).click();
  const file = () => gm.run(() => api.exportCharacter(window.hero));
  await gm.answerUntil(async () => !(await file()).creating);
  expect((await file()).inventory.map(({ id }) => id)).toContain('loot');
  expect(await gm.run(() => api.sheet(window.hero))).toMatchObject({ pending: [], issues: [] });
});
