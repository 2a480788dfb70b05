// Ways of Foundry's chat and dice that a module can get wrong without any error. docs/foundry-api.md has the evidence.
import { expect, test } from 'vitest';
import { openTable, starter, textOf } from './table.ts';

const [FIGHTER, CLERIC, GOBLIN] = [0, 1, 2];

const setMode = (seat, mode) => seat.run((mode) => game.settings.set('core', 'messageMode', mode), mode);

const check = (seat) =>
  seat.run((action) => api.runAction(tokens[0], action).then(() => null), starter('initiative'));

test('a blind roll is kept from its roller: no dice are asked for, and no card is drawn, even without rolls', async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  await player.run(() => {
    const { evaluate } = Roll.prototype;
    window.mayAsk = [];
    Roll.prototype.evaluate = function (options) {
      mayAsk.push(options.allowInteractive);
      return evaluate.call(this, options);
    };
  });
  // The message of a hidden token carries no rolls.
  await gm.run(() => tokens[0].document.update({ hidden: true }).then(() => null));
  await player.page.waitForFunction(() => tokens[0].document.hidden);
  await setMode(player, 'blind');
  await check(player);
  await setMode(player, 'gm');
  await check(player);
  expect(await player.run(() => mayAsk)).toEqual([false, true]);
  await expect.poll(() => gm.cards.count()).toBe(2);
  await player.page.locator('#chat .chat-message:not(.blind) .ocf-card').waitFor();
  expect(await player.cards.count()).toBe(1);
});

test("initiative is rolled in the message mode that the tracker's caller names", async () => {
  const gm = await (await openTable()).seat();
  const isBlind = await gm.run(async () => {
    await tokens[0].document.toggleCombatant();
    await game.combat.rollInitiative([game.combat.turns[0].id], { messageMode: 'blind' });
    return game.messages.contents.at(-1).blind;
  });
  expect(isBlind).toBe(true);
});

test("a turn's line names a token after a reload, though chat is drawn before the map", async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  await gm.run(() => tokens[0].document.update({ name: 'Masked stranger' }).then(() => null));
  await gm.apply(CLERIC, [FIGHTER], 'markers.burning');
  await gm.startCombat(FIGHTER);
  const line = textOf(player.page.locator('#chat .ocf-turn-line'));
  await expect.poll(line).toContain('Masked stranger');
  // The map waits for the fonts.
  await player.page.addInitScript(() =>
    Object.defineProperty(document.fonts, 'ready', {
      get: () => new Promise((resolve) => setTimeout(resolve, 3000)),
    }),
  );
  await player.reload();
  await expect.poll(line).toContain('Masked stranger');
});

test('a token is no longer marked once the card that pointed at it has gone', async () => {
  const gm = await (await openTable()).seat();
  await gm.loadDice([15, 20], [1, 8]);
  await gm.start(FIGHTER, 'attack', { entry: 'longsword', targets: [GOBLIN] });
  await gm.cards.locator('[data-row]').first().hover();
  const isMarked = () => gm.run((at) => tokens[at].hover, GOBLIN);
  await expect.poll(isMarked).toBe(true);
  await gm.run(() => game.messages.contents[0].delete().then(() => null));
  await expect.poll(() => gm.cards.count()).toBe(0);
  await gm.page.mouse.move(1, 400);
  await expect.poll(isMarked).toBe(false);
});

test('the chat stays at its bottom as a call for loot grows', async () => {
  const gm = await (await openTable()).seat();
  await gm.run(async () => {
    for (let line = 0; line < 20; line++) await ChatMessage.create({ content: `Line ${line}` });
    const loot = JSON.stringify({ format: 2, actor: tokens[2].actor.uuid });
    await ChatMessage.create({
      content: '<div class="ocf ocf-loot">Loot</div>',
      flags: { 'ocf-sheets': { loot } },
    });
  });
  await gm.page.locator('#chat .ocf-loot button').waitFor();
  const log = gm.page.locator('.chat-scroll');
  expect(await log.evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight)).toBeLessThan(2);
});

test('a card stops naming a token when sight changes, though no token is written', async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  await gm.loadDice([15, 20], [1, 8]);
  await gm.start(FIGHTER, 'attack', { entry: 'longsword', targets: [GOBLIN] });
  await expect.poll(textOf(player.cards)).toContain('Goblin');
  // The preview table has no doors to close.
  await player.run(() => {
    canvas.tokens._isLit = false;
    Hooks.callAll('sightRefresh');
  });
  await expect.poll(textOf(player.cards)).not.toContain('Goblin');
});

test('a card that changes before Foundry has put it in the log is up to date there', async () => {
  const gm = await (await openTable()).seat();
  await gm.loadDice([15, 20], [1, 8]);
  await gm.start(FIGHTER, 'attack', { entry: 'longsword', targets: [GOBLIN] });
  await gm.cards.waitFor();
  // Foundry draws a whole batch of messages before it adds any of them to the page.
  await gm.run(async () => void (window.drawn = await game.messages.contents[0].renderHTML()));
  await gm.page.waitForFunction(() => drawn.querySelector('[data-do="apply"]'));
  await gm.cards.getByRole('button', { name: 'Apply' }).click();
  await gm.cards.getByRole('button', { name: 'Undo' }).waitFor();
  await expect.poll(() => gm.run(() => drawn.textContent)).toContain('Undo');
});
