import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { characterFile, openTable, textOf } from './table.ts';

const NAMES = ['fighter', 'cleric', 'wizard', 'rogue', 'goblin', 'wolf'];
const [FIGHTER, CLERIC, WIZARD, , GOBLIN] = NAMES.keys();

let gm, close;

beforeAll(async () => {
  const table = await openTable({
    characters: NAMES.map(characterFile),
    until: (closing) => (close = closing),
  });
  gm = await table.seat();
  await gm.run((at) => tokens[at].document.update({ actorLink: false }).then(() => null), GOBLIN);
});
afterAll(() => close());
beforeEach(() => gm.closeWindows());

const group = (sheet, id) => sheet.locator(`[data-group$="${id}"]`);
const button = (within, name) => within.getByRole('button', { name, exact: true });

test("a stat block says why a foe's attacks are missing, above the actions that are left", async () => {
  await gm.apply(undefined, [GOBLIN], 'conditions.paralyzed');
  const sheet = await gm.openSheet(GOBLIN);
  await expect.poll(textOf(sheet)).toMatch(/Because of Paralyzed.*Scimitar.*Saving throw/);
  const [{ id }] = (await gm.file(GOBLIN)).applied;
  await gm.change(GOBLIN, { type: 'removeEffect', id });
});

test('an unlinked token opens as a stat block of what sets it apart, a click from the full sheet', async () => {
  const sheet = await gm.openSheet(GOBLIN);
  await expect
    .poll(textOf(sheet))
    .toMatch(/DEX 14 \(\+2\) CON 10 \(\+0\).*Stealth \+6.*Nimble escape.*Scimitar 1d20\+4/);
  // Acrobatics is only its Dexterity, and Dodge is anyone's.
  expect(await textOf(sheet)()).not.toMatch(/Acrobatics|Inspiration|Dodge/);
  const { width, height } = await sheet.boundingBox();
  expect(width * height).toBeLessThan((1440 * 900) / 5);

  await sheet.getByRole('textbox', { name: 'Hit points', exact: true }).fill('-2');
  await gm.page.keyboard.press('Enter');
  await expect.poll(() => gm.value(GOBLIN, 'hp.current')).toBe(5);
  await sheet.getByRole('button', { name: /^Stealth/ }).click();
  await expect.poll(textOf(gm.cards)).toContain('Stealth');

  await button(sheet, 'Full sheet').click();
  await expect.poll(textOf(sheet)).toContain('Acrobatics');
  expect((await sheet.boundingBox()).width).toBeGreaterThan(2 * width);
  // The next drawing leaves the full sheet its own height.
  await gm.run((at) => tokens[at].actor.sheet.render().then(() => undefined), GOBLIN);
  expect(await sheet.evaluate(({ style }) => style.height)).toBe('780px');
  expect(await (await gm.openSheet(FIGHTER)).locator('.is-compact').count()).toBe(0);
});

test("a hero's stat block has its actions before its many traits, and leaves the action bar free", async () => {
  const link = (actorLink) =>
    gm.run(
      ([at, actorLink]) => tokens[at].document.update({ actorLink }).then(() => null),
      [WIZARD, actorLink],
    );
  await link(false);
  await gm.run((at) => tokens[at].control(), WIZARD);
  const sheet = await gm.openSheet(WIZARD);
  await expect.poll(textOf(sheet)).toMatch(/Attacks.*Dagger.*Elf/i);
  const { y, height } = await sheet.boundingBox();
  expect(y + height).toBeLessThan((await gm.page.locator('.ocf-action-bar').boundingBox()).y);
  await gm.closeWindows();
  await gm.run((at) => tokens[at].release(), WIZARD);
  await link(true);
});

test('a group is in the same column for every character', async () => {
  const columns = [];
  for (const at of [FIGHTER, CLERIC, WIZARD]) {
    const sheet = await gm.sheet(at, 'Overview');
    const ids = ['attacks', 'uses', 'skills', 'defenses', 'common-actions'];
    columns.push(await Promise.all(ids.map(async (id) => (await group(sheet, id).boundingBox()).x)));
    await gm.closeWindows();
  }
  expect(columns).toEqual([columns[0], columns[0], columns[0]]);
  expect(new Set(columns[0]).size).toBe(3);
});

test('a starred action, value or item has a place at the top', async () => {
  const sheet = await gm.sheet(CLERIC, 'Overview');
  await sheet.getByRole('button', { name: /^Bless/ }).hover();
  await button(sheet, 'Star Bless').click();
  await sheet.getByRole('button', { name: /^Medicine/ }).click({ button: 'right' });
  await gm.page.getByRole('menu').getByText('Star').click();
  await gm.sheet(CLERIC, 'Inventory');
  await button(sheet, 'Holy symbol').click();
  await button(sheet, 'Star Holy symbol').click();
  await gm.sheet(CLERIC, 'Overview');
  await expect
    .poll(textOf(sheet.locator('.ocf-group').first()))
    .toMatch(/^Starred Medicine.*Bless.*Holy symbol/i);
});

test("the inventory has columns, and an item its picture or the user's own", async () => {
  const sheet = await gm.sheet(FIGHTER, 'Inventory');
  await expect.poll(textOf(group(sheet, 'armor'))).toMatch(/Armor Class.*Weight Chain mail 16.*55 lb/);
  const picture = () =>
    group(sheet, 'weapons').locator('li', { hasText: 'Longsword' }).locator('img').getAttribute('src');
  expect(await picture()).toContain('sword');
  await gm.run(() =>
    tokens[0].actor.items
      .getName('Longsword')
      .update({ img: 'icons/svg/fire.svg' })
      .then(() => null),
  );
  await expect.poll(picture).toBe('icons/svg/fire.svg');
});

test('each imported character has a token picture of its own, even two of a kind', async () => {
  await gm.run((file) => api.importCharacter(file).then(() => null), characterFile('wolf'));
  const pictures = await gm.run(() => game.actors.map(({ prototypeToken }) => prototypeToken.texture.src));
  expect(new Set(pictures).size).toBe(NAMES.length + 1);
  expect(pictures.filter((src) => src.includes('wolf'))).toHaveLength(2);
  expect(
    await gm.run((all) => Promise.all(all.map(async (src) => (await fetch(src)).ok)), pictures),
  ).not.toContain(false);
});

test('a second amount typed into the same box replaces what it shows', async () => {
  const box = (await gm.sheet(FIGHTER)).getByRole('textbox', { name: 'Hit points', exact: true });
  for (const [typed, left] of [
    ['-9', 19],
    ['-2', 17],
  ]) {
    await box.click();
    await gm.page.keyboard.type(`${typed}\n`);
    await expect.poll(() => gm.value(FIGHTER, 'hp.current')).toBe(left);
    await expect.poll(() => box.inputValue()).toBe(String(left));
  }
});

test('in play, a typed number is the finished one, or else the box says that it is the base', async () => {
  const sheet = await gm.sheet(CLERIC);
  const box = sheet.getByRole('textbox', { name: 'Speed', exact: true });
  for (const speed of [25, 40]) {
    await box.click();
    await gm.page.keyboard.type(`${speed}\n`);
    await gm.change(CLERIC);
    await expect.poll(() => gm.value(CLERIC, 'speed.walk')).toBe(speed);
  }
  await gm.apply(undefined, [CLERIC], 'conditions.grappled');
  await box.click();
  await sheet.locator('[data-tile$=":speed.walk"]').getByText('Base').waitFor();
});

test('what armour overrides is struck out, so that the rest adds up', async () => {
  await (await gm.sheet(FIGHTER)).locator('[data-tile$=":ac"]').first().hover();
  const explanation = gm.page.locator('#ocf-explanation');
  await expect.poll(textOf(explanation.locator('s'))).toMatch(/^Base 12 Dexterity modifier \+2$/);
  const counted = await explanation.locator('dd:not(:has(s))').allInnerTexts();
  expect(counted).toEqual(['= 16', '+1', '+2']);
});
