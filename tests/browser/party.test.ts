import { afterAll, beforeAll, expect, test } from 'vitest';
import { seriousFaults } from './axe.ts';
import { sendRequest, stall } from './hand-made.ts';
import { openTable, starter, textOf } from './table.ts';

const [FIGHTER, CLERIC, GOBLIN, OTHER_GOBLIN] = [0, 1, 2, 3];
const button = (within, name) => within.getByRole('button', { name, exact: true });

const closings = [];
let gm;
let fighter;
let cleric;
let party;

beforeAll(async () => {
  const table = await openTable({ until: (close) => closings.push(close) });
  gm = await table.seat();
  [fighter, cleric] = await Promise.all([table.seat('player1'), table.seat('player2')]);
  await gm.page.locator('#sidebar [data-tab="actors"]').first().click();
  await button(gm.page, 'Party').click();
  party = gm.page.locator('#ocf-party');
});
afterAll(() => Promise.all(closings.map((close) => close())));

const set = (at, field, value) => gm.change(at, { type: 'set', field: starter(field), value });
const ofBoth = (field) => () => Promise.all([FIGHTER, CLERIC].map((at) => gm.value(at, field)));
const copiesOf = async (at, item) =>
  ((await gm.file(at)).inventory ?? []).filter((copy) => copy.item === starter(item));

test('the heroes stand side by side, with what the GM has pinned', async () => {
  await set(FIGHTER, 'hp.current', 5);
  await expect
    .poll(textOf(party.getByRole('row', { name: /^Hit points/ })))
    .toBe('Hit points 5 / 28 30 / 30');
  await set(FIGHTER, 'gold', 7);
  await set(CLERIC, 'gold', 2);
  const sheet = await gm.sheet(FIGHTER);
  await sheet.getByRole('searchbox').fill('purse');
  await sheet.locator(`[data-tile="${starter('gold')}"] [data-do="menu"]`).dispatchEvent('click');
  await gm.page.getByRole('menu').getByText('Show on tokens').click();
  await sheet.locator('[data-action="close"]').click();
  await expect.poll(textOf(party.getByRole('table'))).toContain('7 gp 2 gp');
});

test('an amount is split with its remainder named, or given whole to those who take part', async () => {
  await set(FIGHTER, 'xp.earned', 950);
  await set(CLERIC, 'xp.earned', 900);
  await button(party, 'Give an amount').click();
  await gm.dialog.getByRole('combobox').first().selectOption(starter('xp.earned'));
  await gm.dialog.getByLabel('Amount').fill('101');
  await expect.poll(textOf(gm.dialog.locator('output'))).toMatch(/^50 each\. .* 1 more for Cleric\.$/);
  expect(await seriousFaults(gm)).toEqual([]);
  await button(gm.dialog, 'Give').click();
  await expect.poll(ofBoth('xp.earned')).toEqual([1000, 951]);
  await expect.poll(textOf(cleric.page.locator('#chat .ocf-rewarded'))).toContain('Fighter +50 Cleric +51');

  await set(CLERIC, 'gold', 2);
  const [kept] = await ofBoth('gold')();
  await party.getByLabel('Fighter takes part').uncheck();
  await button(party, 'Give an amount').click();
  await gm.dialog.getByRole('combobox').first().selectOption(starter('gold'));
  await gm.dialog.getByLabel('Sharing').selectOption('each');
  await gm.dialog.getByLabel('Amount').fill('-2.5');
  await button(gm.dialog, 'Give').click();
  await expect.poll(ofBoth('gold')).toEqual([kept, 0]);
  await expect
    .poll(textOf(cleric.page.locator('#chat .ocf-rewarded').last()))
    .toContain('Cleric at its limit -2');
});

test("an item from the catalog is given by a drop on a hero's column", async () => {
  await button(party, 'Give an item to Fighter').click();
  const catalog = gm.page.locator('#ocf-catalog');
  await expect.poll(textOf(catalog)).toContain('Fighter');
  await catalog.locator('[data-action="close"]').click();
  const dataTransfer = await gm.page.evaluateHandle((item) => {
    const data = new DataTransfer();
    data.setData('text/plain', JSON.stringify({ type: 'ocf-sheets.content', item }));
    return data;
  }, starter('weapons.whip'));
  await party.getByRole('columnheader', { name: 'Cleric' }).dispatchEvent('drop', { dataTransfer });
  await expect.poll(() => copiesOf(CLERIC, 'weapons.whip')).toHaveLength(1);
});

test('of two who take from an opened foe together, one gets the item, and nobody takes once it is closed', async () => {
  await set(GOBLIN, 'hp.current', 0);
  await party.getByRole('button', { name: /^Open to players/ }).click();
  for (const seat of [fighter, cleric]) await button(seat.page.locator('#chat'), 'Look').click();
  const takes = [fighter, cleric].map((seat) => button(seat.page, 'Take Scimitar'));
  const handles = await Promise.all(takes.map((take) => take.elementHandle()));
  expect(await seriousFaults(fighter)).toEqual([]);

  // The GM's page is kept busy, so that both requests are on their way before either is served.
  const { over } = await stall(gm, 1500);
  await Promise.all([over, ...handles.map((handle) => handle.dispatchEvent('click'))]);
  const told = async () => (await Promise.all([fighter.notices(), cleric.notices()])).join('\n');
  await expect.poll(told).toContain('Someone has taken that already.');
  await expect.poll(textOf(gm.page.locator('#chat'))).toMatch(/(Fighter|Cleric) took Scimitar\./);
  expect(await gm.page.locator('#chat .chat-message', { hasText: 'took' }).count()).toBe(1);
  const [first, second, left, others] = await Promise.all(
    [FIGHTER, CLERIC, GOBLIN, OTHER_GOBLIN].map((at) => copiesOf(at, 'weapons.scimitar')),
  );
  expect([first.length + second.length, left.length, others.length]).toEqual([1, 0, 1]);
  expect([...first, ...second][0].equipped).toBeFalsy();
  await takes[0].waitFor({ state: 'detached' });

  const uuids = await gm.run(() => tokens.map(({ actor }) => actor.uuid));
  const files = () => Promise.all([FIGHTER, CLERIC, GOBLIN, OTHER_GOBLIN].map((at) => gm.file(at)));
  await set(OTHER_GOBLIN, 'hp.current', 0);
  const before = await files();
  const entry = before[GOBLIN].inventory[0].id;
  const take = (foe, taker) => sendRequest(fighter, 'loot', { foe: uuids[foe], entry, taker: uuids[taker] });
  expect(await take(GOBLIN, CLERIC)).toBe('OCF.Writer.NotOwner');
  // The other goblin is defeated too, but the GM has not opened it.
  expect(await take(OTHER_GOBLIN, FIGHTER)).toBe('OCF.Loot.Closed');
  await party.getByRole('button', { name: /^Close to players/ }).click();
  await expect.poll(textOf(cleric.page.locator('#ocf-loot'))).toContain('This loot is not open now.');
  expect(await take(GOBLIN, FIGHTER)).toBe('OCF.Loot.Closed');
  expect(await files()).toEqual(before);
});

test('a foe that was open, got up and fell again is closed until the GM opens it again', async () => {
  const opens = party.getByRole('button', { name: /^Open to players/ });
  const closes = party.getByRole('button', { name: /^Close to players/ });
  await set(OTHER_GOBLIN, 'hp.current', 7);
  await expect.poll(() => opens.count()).toBe(1);
  await opens.click();
  await closes.waitFor();
  await set(GOBLIN, 'hp.current', 7);
  await closes.waitFor({ state: 'detached' });
  await set(GOBLIN, 'hp.current', 0);
  await opens.waitFor();
  await expect.poll(textOf(cleric.page.locator('#ocf-loot'))).toContain('This loot is not open now.');
  await opens.click();
  await cleric.page.locator('#ocf-loot').getByRole('button', { name: /^Take/ }).first().waitFor();
});
