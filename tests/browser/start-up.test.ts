// What the start-up script leaves for later must not be missed.
import { expect, it } from 'vitest';
import { movePointer } from './pointer.ts';
import { characterFile, openTable, textOf } from './table.ts';

it('packs that fail to load during start-up are explained in words', async () => {
  const table = await openTable({ characters: [characterFile('goblin')] });
  const gm = await table.seat();
  await gm.run(async () => {
    const { _id, ...data } = game.actors.contents[0].toObject();
    const packs = [...data.system.packs, ...data.system.packs];
    await Actor.implementation.create({ ...data, name: 'Twice', system: { ...data.system, packs } });
  });
  await gm.reload();
  await gm.run(() =>
    game.actors
      .getName('Twice')
      .sheet.render({ force: true })
      .then(() => null),
  );
  await expect
    .poll(textOf(gm.page.locator('.application', { hasText: 'Twice' }).last()))
    .toMatch(/Its packs do not load\. .*ocf-sheets-starter.* is listed more than once\./);
});

it('a world of the starter pack starts without the parser of messages, and names its statuses', async () => {
  const table = await openTable({ characters: [characterFile('goblin')] });
  const { page } = await table.seat();
  await page.goto(page.url(), { waitUntil: 'networkidle' });
  await page.waitForFunction(() =>
    globalThis.CONFIG?.statusEffects.some(({ name }) => name === 'Exhaustion'),
  );
  const parsers = () =>
    page.evaluate(
      () => performance.getEntriesByType('resource').filter(({ name }) => /load-parser/.test(name)).length,
    );
  expect(await parsers()).toBe(0);
  await movePointer(page);
  expect(await parsers()).toBe(1);
});

it("P opens the selected token's summary, even as the first key after a reload", async () => {
  const table = await openTable({ characters: [characterFile('goblin')] });
  const { page } = await table.seat();
  await page.goto(page.url(), { waitUntil: 'networkidle' });
  await page.waitForFunction(() => globalThis.game?.ready && tokens[0].control());
  await page.keyboard.press('p');
  await expect.poll(textOf(page.locator('.ocf-summary-window'))).toMatch(/Goblin.*Hit points/);
});
