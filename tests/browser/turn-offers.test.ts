import { expect, test } from 'vitest';
import { openTable, starter, textOf } from './table.ts';

const [FIGHTER, CLERIC, GOBLIN] = [0, 1, 2];

test("the turn's line tells a fire's die as it fell, and says no more of a foe that has burnt to death", async () => {
  const gm = await (await openTable()).seat();
  const lines = gm.page.locator('#chat .ocf-turn-line');
  await gm.apply(CLERIC, [GOBLIN], 'markers.burning');
  await gm.change(GOBLIN, { type: 'set', field: starter('hp.current'), value: 1 });
  await gm.run(async (at) => {
    const combatants = [
      { tokenId: tokens[at].id, sceneId: canvas.scene.id, actorId: tokens[at].document.actorId },
    ];
    const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true, combatants });
    await combat.startCombat();
  }, GOBLIN);
  await expect.poll(textOf(lines)).toMatch(/rolls [1-4], Hit points -1/);
  const mark = () => gm.run(() => JSON.stringify(game.combat.flags));
  const before = await mark();
  await gm.run(() => game.combat.nextRound().then(() => null));
  await expect.poll(mark).not.toBe(before);
  expect(await gm.run(() => game.messages.size)).toBe(1);
});

test('a death save survives a reload, comes up once on its turn, and returns after it is put off', async () => {
  const table = await openTable();
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  const tray = textOf(player.tray);
  const press = (name) =>
    player.tray.locator('.ocf-offer', { hasText: 'Death save' }).getByRole('button', { name }).click();
  const nextTurn = () => gm.run(() => game.combat.nextTurn().then(() => null));

  await gm.change(FIGHTER, { type: 'adjust', field: starter('hp.current'), by: -28, tags: ['damage.fire'] });
  await player.tray
    .locator('.ocf-offer', { hasText: 'Fall unconscious' })
    .getByRole('button', { name: 'Run' })
    .click();
  await expect.poll(tray).not.toContain('Fall unconscious');
  await player.reload();
  await press('Later');
  await expect.poll(tray).toBe('');
  await gm.run(() => game.time.advance(6));
  await expect.poll(tray).toContain('Death save');

  await gm.startCombat(GOBLIN, FIGHTER);
  await expect.poll(tray).toBe('');
  await gm.apply(CLERIC, [GOBLIN], 'spells.hold-person');
  await gm.apply(undefined, [GOBLIN], 'conditions.prone');
  await nextTurn();
  await expect.poll(tray).toContain('Death save');
  await player.reload();
  await press('Later');
  await expect.poll(tray).toBe('');

  await nextTurn();
  await nextTurn();
  // The goblin has had a turn, and so its save against the spell.
  await expect.poll(textOf(gm.tray)).toContain('Save again (Hold Person)');
  await player.loadDice([12, 20]);
  await press('Run');
  await expect.poll(() => gm.value(FIGHTER, 'death.successes')).toBe(1);
  await expect.poll(tray).toBe('');

  const setHealth = (value) => gm.change(GOBLIN, { type: 'set', field: starter('hp.current'), value });
  await setHealth(0);
  await expect.poll(textOf(gm.tray)).toBe('');
  await setHealth(7);

  await gm.loadDice([20, 20]);
  await gm.tray.getByRole('button', { name: 'Run' }).click();
  await expect.poll(() => gm.applied(GOBLIN)).toEqual(['conditions.prone']);
});

test("a combat's first turn is caught up on if the GM left before it was written", async () => {
  const gm = await (await openTable({ tolerate: /refused|stopped|cancel/i })).seat();
  await gm.apply(CLERIC, [FIGHTER], 'markers.burning');
  await gm.run(() => Hooks.on('preCreateChatMessage', () => !(window.wasHeld = true)));
  await gm.startCombat(FIGHTER, GOBLIN);
  await gm.page.waitForFunction(() => window.wasHeld);
  expect(await gm.value(FIGHTER, 'hp.current')).toBe(28);
  await gm.reload();
  await expect.poll(() => gm.value(FIGHTER, 'hp.current')).toBeLessThan(28);
});

test("deleting a hero's token ends their combat, and deleting an unlinked one leaves its base actor alone", async () => {
  const gm = await (await openTable()).seat();
  const field = starter('turn.counted');
  const ids = await gm.run((places) => places.map((at) => tokens[at].document.actorId), [FIGHTER, CLERIC]);
  const counted = () =>
    gm.run(
      ([ids, field]) =>
        Promise.all(ids.map(async (id) => (await api.sheet(game.actors.get(id))).values[field].value)),
      [ids, field],
    );
  await gm.change(FIGHTER, { type: 'set', field, value: true });
  await gm.run(async (at) => {
    await tokens[at].actor.update({ 'prototypeToken.actorLink': false });
    await tokens[at].document.update({ actorLink: false });
  }, FIGHTER);
  await gm.startCombat(GOBLIN, FIGHTER, CLERIC);
  await expect.poll(counted).toEqual([true, true]);
  for (const id of ids)
    await gm.run(
      (id) =>
        tokens
          .find(({ document }) => document.actorId === id)
          .document.delete()
          .then(() => null),
      id,
    );
  await expect.poll(counted).toEqual([true, false]);
});
