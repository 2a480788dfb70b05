import { expect, test } from 'vitest';
import { sendRequest } from './hand-made.ts';
import { openTable, starter, textOf } from './table.ts';

const PRONE = 'conditions.prone';

test('the GM allows, is asked, or denies', async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  expect(await player.apply(0, [2], PRONE)).toBe('done');
  expect(await gm.applied(2)).toEqual([PRONE]);

  await gm.setting('relay', 'ask');
  for (const [button, result, applied] of [
    ['Decline', 'The GM declined.', []],
    ['Allow', 'done', [PRONE]],
  ]) {
    const asking = player.apply(0, [3], PRONE);
    await expect.poll(textOf(gm.page.locator('dialog[open]'))).toMatch(/wants .+ to apply Prone to Goblin/);
    expect(await gm.applied(3)).toEqual([]);
    await gm.page.locator('dialog[open]').getByRole('button', { name: button, exact: true }).click();
    expect(await asking).toBe(result);
    expect(await gm.applied(3)).toEqual(applied);
    await expect.poll(() => gm.page.locator('dialog[open]').count()).toBe(0);
  }

  await gm.setting('relay', 'deny');
  await expect.poll(() => player.run(() => game.settings.get('ocf-sheets', 'relay'))).toBe('deny');
  expect(await player.apply(0, [0, 4], PRONE)).toMatch(/does not let players/);
  expect([await gm.applied(0), await gm.applied(4)]).toEqual([[], []]);
});

test('under Ask, 200 requests at once are one list, which allows or declines them all', async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  await gm.setting('relay', 'ask');
  await expect.poll(() => player.run(() => game.settings.get('ocf-sheets', 'relay'))).toBe('ask');
  const list = gm.page.locator('dialog[open]');
  for (const [button, result, applied] of [
    ['Decline all 200', 'The GM declined.', []],
    ['Allow all 200', 'done', [PRONE]],
  ]) {
    const asking = Array.from({ length: 200 }, (_, at) =>
      player.apply(0, [2 + (at % 2)], at ? PRONE : 'conditions.blinded'),
    );
    await list.getByRole('button', { name: button }).waitFor();
    expect(await list.count()).toBe(1);
    expect((await list.locator('li > span').allInnerTexts()).sort()).toEqual([
      'Player 1 wants Fighter to apply Blinded to Goblin (1) until removed.',
      'Player 1 wants Fighter to apply Prone to Goblin (1) until removed. (99 times)',
      'Player 1 wants Fighter to apply Prone to Goblin (2) until removed. (100 times)',
    ]);
    await list.getByRole('button', { name: button }).click();
    expect([...new Set(await Promise.all(asking))]).toEqual([result]);
    expect([...new Set(await gm.applied(3))]).toEqual(applied);
    await expect.poll(() => list.count()).toBe(0);
  }
  expect((await player.notices()).match(/Asking the GM/g)).toHaveLength(2);
});

test("with no GM, a player's own actor works and the rest is explained", async () => {
  const player = await (await openTable()).seat('player1');
  expect(await player.apply(0, [0], PRONE)).toBe('done');
  expect(await player.applied(0)).toEqual([PRONE]);
  expect(await player.apply(0, [2], PRONE)).toMatch(/No GM is online/);
});

test('a forged sender, source or change is refused', async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  const [fighter, cleric, goblin] = await gm.run(() => tokens.map(({ actor }) => actor.uuid));
  const gmId = await gm.run(() => game.user.id);
  const application = { targets: [goblin], item: starter(PRONE) };
  const damage = { actor: goblin, changes: [{ type: 'adjust', field: starter('hp.current'), by: -5 }] };

  expect(await sendRequest(player, 'apply', { ...application, source: cleric })).toBe('OCF.Writer.NotOwner');
  expect(await sendRequest(player, 'changes', damage)).toBe('OCF.Writer.NotOwner');
  expect(await sendRequest(player, 'changes', damage, { sender: gmId, userId: gmId })).toBe(
    'OCF.Writer.NotOwner',
  );
  expect(
    await sendRequest(player, 'apply', { targets: [goblin], item: starter('gear.rope'), source: fighter }),
  ).toBe('OCF.Applying.NotAppliable');

  // A true card, posted again with more damage than its dice gave.
  await player.loadDice([15, 20], [1, 8]);
  await player.start(0, 'attack', { entry: 'longsword', targets: [2] });
  await expect.poll(() => player.cards.count()).toBe(1);
  const record = await player.run(() => JSON.parse(game.messages.contents[0].getFlag('ocf-sheets', 'run')));
  const share = record.shares.findIndex(({ actor }) => actor === goblin);
  record.shares[share].changes = [{ ...damage.changes[0], by: -7 }];
  expect(
    await sendRequest(player, 'post', { record, rolls: [], whisper: [], blind: false, applyOwn: false }),
  ).toBe('done');
  const card = await gm.run(() => game.messages.contents.at(-1).id);
  expect(await sendRequest(player, 'apply-shares', { card, assignments: [{ share, actor: goblin }] })).toBe(
    'OCF.Rolling.Unverified',
  );
  expect([await gm.value(2, 'hp.current'), await gm.applied(2)]).toEqual([7, []]);

  expect(await sendRequest(player, 'apply', { ...application, source: fighter })).toBe('done');
});
