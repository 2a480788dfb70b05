import { expect, test } from 'vitest';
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

test("with no GM, a player's own actor works and the rest is explained", async () => {
  const player = await (await openTable()).seat('player1');
  expect(await player.apply(0, [0], PRONE)).toBe('done');
  expect(await player.applied(0)).toEqual([PRONE]);
  expect(await player.apply(0, [2], PRONE)).toMatch(/No GM is online/);
});

test('with two GMs, and one of them in two tabs, a request takes effect once', async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  await Promise.all([table.seat('gm2'), table.seat('gm')]);
  await player.change(0, { type: 'adjust', field: starter('gold'), by: 1 });
  // Exhaustion adds up, so a second application would show.
  expect(await player.apply(0, [2], 'conditions.exhaustion')).toBe('done');
  await player.change(0, { type: 'adjust', field: starter('gold'), by: 1 });
  await expect.poll(() => gm.value(0, 'gold')).toBe(27);
  expect((await gm.file(2)).applied.map(({ state }) => state?.level ?? 1)).toEqual([1]);
});

/** Sends the GM a hand-made request, and gives the key of the refusal in the reply. */
const sendRequest = (seat, kind, payload, extra = {}) =>
  seat.run(
    ([kind, payload, extra]) =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        game.socket.on(
          'module.ocf-sheets',
          (reply) => reply.id === id && resolve(reply.refusal?.key ?? 'done'),
        );
        game.socket.emit('module.ocf-sheets', {
          type: 'request',
          id,
          to: game.users.activeGM.id,
          kind,
          payload,
          ...extra,
        });
      }),
    [kind, payload, extra],
  );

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
  expect(await sendRequest(player, 'apply-shares', { card, claims: [{ share, actor: goblin }] })).toBe(
    'OCF.Rolling.Unverified',
  );
  expect([await gm.value(2, 'hp.current'), await gm.applied(2)]).toEqual([7, []]);

  expect(await sendRequest(player, 'apply', { ...application, source: fighter })).toBe('done');
});

async function sharedFighter() {
  const table = await openTable();
  const seats = [await table.seat(), await table.seat('player1'), await table.seat('player2')];
  await seats[0].run(() => tokens[0].actor.update({ 'ownership.default': 3 }).then(() => null));
  await expect.poll(() => seats[2].run(() => tokens[0].actor.isOwner)).toBe(true);
  return seats;
}

test('200 interleaved adjustments from three clients all land', async () => {
  const seats = await sharedFighter();
  const adjust = ([seed, count, field]) =>
    Promise.all(
      Array.from({ length: count }, async () => {
        seed = (seed * 48271) % 2147483647;
        await new Promise((resolve) => setTimeout(resolve, seed % 1500));
        await api.applyChanges(tokens[0], [{ type: 'adjust', field, by: 1 }]);
      }),
    );
  await Promise.all(
    seats.map((seat, at) => seat.run(adjust, [1234567 * (at + 1), [66, 67, 67][at], starter('gold')])),
  );
  for (const seat of seats) await expect.poll(() => seat.value(0, 'gold')).toBe(225);
});

test.each([
  ['before', []],
  ['after', [PRONE]],
])('a writer that drops out just %s its write leaves every target alike', async (when, applied) => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  await gm.run((when) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      if (!String(data).includes('ActiveEffect')) return send.call(this, data);
      if (when === 'after') send.call(this, data);
      this.onmessage = null;
      this.close();
    };
  }, when);
  expect(await player.apply(0, [2, 3, 4], PRONE)).toMatch(/wholly or not at all/);
  const other = await table.seat('gm2');
  for (const at of [2, 3, 4]) expect(await other.applied(at)).toEqual(applied);
});

test('a request that the writer never answers times out, with a message', async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  await gm.run(() => void (WebSocket.prototype.send = () => undefined));
  expect(await player.apply(0, [2], PRONE)).toMatch(/timed out/);
  expect(await player.applied(2)).toEqual([]);
});
