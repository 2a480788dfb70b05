import { expect, test } from 'vitest';
import { LANTERN, lanternBearer } from '../support/lantern-bearers.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openTable, textOf } from './table.ts';

// The two players' heroes, two foes, and the pool that the heroes share. They stand in a row, two squares apart.
const NAMES = ['ida', 'jon', 'wight', 'shade', 'hearth'];
const [IDA, JON, WIGHT, SHADE, HEARTH] = NAMES.keys();
const id = (local) => `lantern:${local}`;
const button = (within, name) => within.getByRole('button', { name, exact: true });

async function openGame() {
  const characters = NAMES.map((name, at) =>
    lanternBearer(name, at <= JON ? { links: { [id('hearth')]: 'hearth' } } : {}),
  );
  const table = await openTable({ packs: [scratchFolder(LANTERN)], characters });
  const gm = await table.seat();
  await gm.run(async (names) => {
    for (const [at, name] of names.entries()) {
      await tokens[at].actor.update({ name });
      await tokens[at].document.update({ name, disposition: [1, 1, -1, -1, 0][at] });
    }
  }, NAMES);
  return { table, gm, ida: await table.seat('player1') };
}

const on = (seat, ...places) => expect.poll(() => Promise.all(places.map((at) => seat.applied(at))));
const value = (seat, at, field) => expect.poll(() => seat.value(at, id(field)));
const give = (gm, at, gift) =>
  gm.change(at, { type: 'addItem', entry: { id: gift, item: id(`gifts.${gift}`) } });
const afflict = (gm, at, bane) => gm.apply(undefined, [at], '', { item: id(`banes.${bane}`) });

async function step(seat, times = 1) {
  for (let done = 0; done < times; done++) await seat.run(() => game.combat.nextTurn().then(() => null));
}

/** Runs an action with all its changes, and waits for its card. */
const act = (seat, at, action, targets = [], options = {}) =>
  seat.run(
    ([at, action, targets, options]) =>
      api.runAction(tokens[at], action, { ...options, targets: targets.map((at) => tokens[at]) }).then(
        () => 'done',
        (error) => error.message,
      ),
    [at, id(action), targets, { apply: true, ...options }],
  );

test("a song ends with the next one, on time and with its singer, by the game's own rules", async () => {
  const { gm, ida } = await openGame();
  await gm.startCombat(IDA, WIGHT, JON);
  await act(ida, IDA, 'sing', [WIGHT, SHADE], { params: { sad: true } });
  await on(gm, WIGHT, SHADE).toEqual([['verses.dirge'], ['verses.dirge']]);
  await act(ida, IDA, 'sing', [JON, WIGHT]);
  await on(gm, JON, WIGHT, SHADE).toEqual([['verses.anthem'], ['verses.anthem'], []]);
  await expect.poll(textOf(gm.cards.last())).toContain('Ends Dirge');
  await step(gm, 8);
  await expect.poll(() => gm.hover(JON)).toMatch(/Anthem.*until ida's turn/);
  await step(gm);
  await on(gm, JON, WIGHT).toEqual([[], []]);

  await act(ida, IDA, 'sing', [JON]);
  await on(gm, JON).toEqual([['verses.anthem']]);
  await gm.change(IDA, { type: 'adjust', field: id('vigour'), by: -12 });
  await on(gm, JON).toEqual([[]]);
  await act(gm, SHADE, 'sing', [JON], { params: { sad: true } });
  await on(gm, JON).toEqual([['verses.dirge']]);
  await gm.run((at) => tokens[at].actor.delete().then(() => null), SHADE);
  await on(gm, JON).toEqual([[]]);
});

test('its units, its turn action, its reaction and its health are all understood', async () => {
  const { gm, ida } = await openGame();
  await give(gm, IDA, 'avenger');
  await gm.startCombat(JON, WIGHT, IDA);
  await act(gm, JON, 'smite', [WIGHT]);
  await button(ida.tray, 'Run').click();
  await value(gm, IDA, 'zeal').toBe(1);
  await afflict(gm, JON, 'shaken');
  await afflict(gm, JON, 'omen');
  await afflict(gm, WIGHT, 'rot');
  await step(gm, 2);
  await on(gm, WIGHT).toEqual([['banes.rot']]);
  await value(gm, WIGHT, 'vigour').toBe(5);
  // Two rounds of rot are two wounds.
  await step(gm, 6);
  await on(gm, WIGHT).toEqual([[]]);
  await value(gm, WIGHT, 'vigour').toBe(2);
  await act(gm, JON, 'smite', [WIGHT]);
  await expect.poll(() => gm.run(() => game.combat.turns[1].isDefeated)).toBe(true);
  await gm.run(() => game.combat.delete().then(() => null));
  await on(gm, JON, WIGHT).toEqual([['banes.omen'], []]);
  expect(await gm.hover(JON)).toMatch(/Omen.*1 moon/);
});

test('the turns that pass with no GM online are caught up once, when one joins', async () => {
  const { table, gm, ida } = await openGame();
  const jon = await table.seat('player2');
  await gm.startCombat(IDA, JON);
  // The GM stays until the first turn is written. A tab that closes during a write leaves a claim that must time out.
  await expect.poll(() => gm.run(() => JSON.parse(game.combat.getFlag('ocf-sheets', 'turns')).round)).toBe(1);
  await afflict(gm, JON, 'rot');
  await gm.page.close();
  await expect.poll(() => ida.run(() => game.users.activeGM?.id ?? null)).toBeNull();
  for (const seat of [ida, jon, ida, jon, ida, jon]) {
    await expect.poll(() => seat.run(() => game.combat.combatant.isOwner)).toBe(true);
    await step(seat);
  }
  const returned = await table.seat();
  // Two rounds of rot are two wounds, however late they are counted.
  await on(returned, JON).toEqual([[]]);
  await value(returned, JON, 'vigour').toBe(6);
  await returned.reload();
  await returned.change(JON);
  await value(returned, JON, 'vigour').toBe(6);
});

test("a player's aura counts squares, and reaches foes as the GM's setting says", async () => {
  const { gm } = await openGame();
  await gm.setting('relay', 'deny');
  await give(gm, JON, 'halo');
  await expect.poll(() => gm.page.locator('#highlights polygon').count()).toBe(1);
  await gm.change(WIGHT);
  await on(gm, WIGHT).toEqual([[]]);

  await gm.setting('relay', 'ask');
  await gm.dialog.getByText('Halo').waitFor();
  await on(gm, WIGHT).toEqual([[]]);
  await button(gm.dialog, 'Allow').click();
  await on(gm, IDA, WIGHT, SHADE, HEARTH).toEqual([[], ['gifts.halo'], [], []]);
  await gm.setting('relay', 'deny');
  await on(gm, WIGHT).toEqual([[]]);
  await gm.setting('relay', 'allow');
  await value(gm, WIGHT, 'poise').toBe(4);
});

test('a pool that the players do not own pays for no more than it holds', async () => {
  const { table, gm, ida } = await openGame();
  const jon = await table.seat('player2');
  const kindle = (seat, at) => act(seat, at, 'kindle', [], { apply: undefined });
  expect(await kindle(ida, IDA)).toBe('done');
  const results = await Promise.all([kindle(ida, IDA), kindle(jon, JON)]);
  expect(results.filter((result) => result !== 'done')).toEqual([expect.stringContaining('too little left')]);
  for (const left of [1, 0]) {
    await button(gm.cards, 'Apply').first().click();
    await value(gm, HEARTH, 'embers').toBe(left);
  }
  expect((await gm.value(IDA, id('zeal'))) + (await gm.value(JON, id('zeal')))).toBe(2);

  await gm.change(HEARTH, { type: 'set', field: id('embers'), value: 1 });
  await expect.poll(() => kindle(jon, JON)).toBe('done');
});
