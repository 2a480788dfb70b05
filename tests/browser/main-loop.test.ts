import { describe, expect, test } from 'vitest';
import { hasShared } from '../support/shared.ts';
import { REAL_GAMES } from './real-games.ts';
import { openTable, textOf, tileOf } from './table.ts';

const [FIGHTER, GOBLINS] = [0, [2, 3, 4]];

test('a hero restrains one goblin of three, and it lasts until the effect is deleted', async () => {
  const gm = await (await openTable()).seat();
  const before = await gm.hover(3);
  expect(before).toMatch(/Hit points 7 ?\/ ?7/i);
  expect(before).toMatch(/Armor Class 15/);
  expect(before).toContain('30 ft');

  await (await gm.token(FIGHTER)).click();
  await gm.target(3);
  const palette = await gm.palette('restr');
  await expect.poll(textOf(palette.locator('.ocf-palette-parties'))).toMatch(/From .+ To Goblin/i);
  await gm.page.keyboard.press('Enter');
  await expect.poll(() => gm.applied(3)).toEqual(['conditions.restrained']);

  async function expectOnlyOneRestrained() {
    const source = await gm.run(() => tokens[0].actor.uuid);
    expect(await gm.run(() => tokens[3].actor.effects.map(({ origin }) => origin))).toEqual([source]);
    for (const at of GOBLINS) {
      const summary = await gm.hover(at);
      expect(summary.includes('Restrained')).toBe(at === 3);
      expect(summary).toMatch(at === 3 ? /\b0 ft/ : /30 ft/);
      expect(await (await gm.token(at)).locator('.token-effect').count()).toBe(at === 3 ? 1 : 0);
      const sheet = await gm.sheet(at);
      expect((await textOf(sheet.locator('.ocf-header'))()).includes('Restrained')).toBe(at === 3);
      expect(await tileOf(sheet, 'speed.walk')()).toBe(at === 3 ? '0 ft' : '30 ft');
      await gm.closeWindows();
    }
  }
  await expectOnlyOneRestrained();
  await gm.reload();
  await expectOnlyOneRestrained();

  await gm.run(() => tokens[3].actor.effects.contents[0].delete().then(() => null));
  expect(await gm.hover(3)).toBe(before);
  expect(await (await gm.token(3)).locator('.token-effect').count()).toBe(0);
});

describe.skipIf(!hasShared)('with no set-up', () => {
  test('Fate Core has its ladder on the sheet, and its high concept and fate points on the token', async () => {
    const gm = await (await openTable(REAL_GAMES['Fate Core']())).seat();
    const summary = await gm.hover(0);
    expect(summary).toContain('Disgraced knight of the coast');
    expect(summary).toMatch(/Fate points 3/i);
    const fight = (await gm.sheet(0)).locator('.ocf-tile', { hasText: 'Fight' });
    expect(await textOf(fight)()).toContain('Great (+4)');
  });
});
