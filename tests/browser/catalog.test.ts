import { expect, test } from 'vitest';
import { projectRoot } from '../support/shared.ts';
import { characterFile, openTable, starter, textOf } from './table.ts';

const itemsOf = async (seat, at) => (await seat.file(at)).inventory.map(({ item }) => item);

test("a group's Add opens the catalog, whose filters and CHOOSE box are one query", async () => {
  const player = await (await openTable()).seat('player1');
  const sheet = await player.sheet(0, 'Inventory');
  await sheet.locator(`[data-do="add"][data-type="${starter('weapon')}"]`).click();
  const catalog = player.page.locator('.ocf-catalog');
  const [query, names] = [catalog.getByLabel('CHOOSE query'), textOf(catalog.locator('.ocf-entry-name'))];
  await expect.poll(names).toMatch(/Club.*Longsword/);

  await catalog.getByLabel('Not yet held').check();
  await expect.poll(names).not.toContain('Longsword');
  await catalog.getByRole('button', { name: 'Heavy', exact: true }).click();
  await expect.poll(() => query.inputValue()).toMatch(/^CHOOSE:WEAPON\|.*TYPE=\S*heavy/i);
  expect(await names()).toMatch(/^Glaive/);

  await query.fill('CHOOSE:WEAPON|QUALIFIED');
  await expect.poll(() => catalog.getByLabel('Fighter qualifies').isChecked()).toBe(true);
  expect(await catalog.getByLabel('Not yet held').isChecked()).toBe(false);
  await query.fill('CHOOSE:WEPON|ALL');
  await expect.poll(textOf(catalog.locator('.ocf-problem'))).toMatch(/WEAPON/i);
  await query.fill('CHOOSE:WEAPON|ALL');

  await catalog.getByRole('searchbox').fill('maul');
  await expect.poll(names).toBe('Maul');
  await catalog.getByRole('button', { name: 'Add', exact: true }).click();
  await expect.poll(() => itemsOf(player, 0)).toContain(starter('weapons.maul'));
});

test('a button in chat hands out any one martial weapon, once', async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  const token = 'CHOOSE:WEAPON|TYPE=Martial';
  await gm.run(
    (token) => ChatMessage.implementation.create({ content: `@Choose[${token}]{A gift}` }).then(() => null),
    token,
  );
  const gift = player.page.getByRole('button', { name: 'A gift' });
  await gift.click();
  await player.dialog.getByRole('radio', { name: /^Glaive/ }).check();
  expect(await player.dialog.getByRole('radio', { name: /^Club/ }).count()).toBe(0);
  await player.dialog.getByRole('button', { name: 'Take' }).click();
  await expect.poll(() => itemsOf(gm, 0)).toContain(starter('weapons.glaive'));
  await gift.click();
  await expect.poll(() => player.notices()).toContain('has taken all that this gives');

  // The SRD has 23 martial weapons.
  expect((await player.run((token) => api.choose(tokens[0], token), token)).options).toHaveLength(23);
});

test("a journal's button puts a feat on the player's sheet", async () => {
  const pack = `${projectRoot}/packs/guildhall`;
  const table = await openTable({
    packs: [pack],
    characters: [characterFile(`${pack}/characters/marrin.yaml`)],
  });
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  const content = '<p>@Choose[CHOOSE:NUMCHOICES=2|FEAT|UNIQUE[TYPE=Fighter]]{Training}</p>';
  await gm.run(async (content) => {
    const pages = [{ name: 'Rewards', text: { content } }];
    await JournalEntry.implementation.create({ name: 'Rewards', pages, ownership: { default: 2 } });
  }, content);
  await player.page.locator('#sidebar [data-tab="journal"]').first().click();
  await player.page.locator('#sidebar').getByText('Rewards').click();
  await player.page.getByRole('button', { name: 'Training' }).click();

  const options = player.dialog.locator('.ocf-pick');
  await expect.poll(textOf(player.dialog)).toContain('Pick up to 2');
  // She has Heavy Blow already.
  expect(await options.locator('b').allInnerTexts()).not.toContain('Heavy Blow');
  const feat = await options.first().locator('b').innerText();
  await options.first().click();
  await player.dialog.getByRole('button', { name: 'Take' }).click();
  await expect.poll(textOf(gm.page.locator('#chat'))).toContain(`Training: ${feat}`);
  await player.closeWindows();
  const sheet = await player.sheet(0, 'Features');
  await expect.poll(textOf(sheet.locator('.ocf-entry-name'))).toContain(feat);
});

test("a journal's button asks once in a browser window of its own", async () => {
  const gm = await (await openTable()).seat();
  await (await gm.token(0)).click();
  const id = await gm.run(async (content) => {
    const pages = [{ name: 'Loot', text: { content } }];
    const journal = await JournalEntry.implementation.create({ name: 'Loot', pages });
    return (await journal.sheet.render({ force: true })).id;
  }, '<p>@Choose[CHOOSE:WEAPON|Maul]{A gift}</p>');
  const popup = await gm.detach(gm.page.locator(`[id="${id}"]`));
  await popup.getByRole('button', { name: 'A gift' }).click();
  await gm.dialog.getByRole('radio', { name: /^Maul/ }).check();
  await gm.dialog.getByRole('button', { name: 'Take' }).click();
  await expect.poll(() => itemsOf(gm, 0)).toContain(starter('weapons.maul'));
  await expect.poll(() => gm.dialog.count()).toBe(0);
});
