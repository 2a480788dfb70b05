import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { openTable, starter } from './table.ts';

const startCombat = (gm) =>
  gm.run(async () => {
    const combatants = tokens.map(({ id, actor }, at) => ({
      tokenId: id,
      sceneId: canvas.scene.id,
      actorId: actor.id,
      initiative: 20 - at,
    }));
    await (await Combat.create({ active: true, combatants })).startCombat();
  });

const typeOnBar = (seat, at, by) =>
  seat.run(
    ([at, by]) =>
      tokens[at].actor
        .modifyTokenAttribute(tokens[at].document.bar1.attribute, by, true, true)
        .then(() => null),
    [at, by],
  );

/** For `expect.poll`: whether a token has the status, and whether the tracker has it as defeated. */
const marksOf = (seat, at) => () =>
  seat.run((at) => [tokens[at].actor.statuses.has('dead'), game.combat.turns[at].defeated], at);

test('a foe whose health runs out is defeated and skipped, until healing or Undo brings it back', async () => {
  const gm = await (await openTable()).seat();
  await startCombat(gm);
  await typeOnBar(gm, 2, -50);
  await expect.poll(marksOf(gm, 2)).toEqual([true, true]);
  expect(await marksOf(gm, 3)()).toEqual([false, false]);
  await expect.poll(() => gm.notices()).toContain('now skips the defeated');
  expect(await gm.run(async () => (await (await game.combat.nextTurn()).nextTurn()).turn)).toBe(3);
  await typeOnBar(gm, 2, 1);
  await expect.poll(marksOf(gm, 2)).toEqual([false, false]);

  await gm.loadDice([19, 20], [8, 8]);
  await gm.start(0, 'attack', { entry: 'longsword', targets: [2], apply: true });
  await expect.poll(marksOf(gm, 2)).toEqual([true, true]);
  await gm.cards.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(marksOf(gm, 2)).toEqual([false, false]);

  // A hero lingers. A typed amount is damage, so a blow while down brings the pack's failed death save.
  await gm.change(0, { type: 'set', field: starter('hp.current'), value: 1 });
  await typeOnBar(gm, 0, -1);
  await expect.poll(() => gm.value(0, 'hp.current')).toBe(0);
  const field = (await gm.sheet(0)).locator('[data-tile$=":hp.current"] input').first();
  await field.fill('-3');
  await field.press('Enter');
  await expect
    .poll(() => gm.run(async () => JSON.stringify((await api.sheet(tokens[0])).offers)))
    .toContain('hurt-while-down');
  expect(await marksOf(gm, 0)()).toEqual([false, false]);
});

test("the mark of a defeated foe has the game system's own ID, by which the Token HUD takes it off", async () => {
  const gm = await (await openTable()).seat();
  await gm.run(() => void (CONFIG.statusEffects.find(({ id }) => id === 'dead')._id = 'hostdead00000000'));
  const marks = () => gm.run(() => tokens[2].actor.effects.map(({ id }) => id));
  await typeOnBar(gm, 2, -50);
  await expect.poll(marks).toEqual(['hostdead00000000']);
});

test('whoever types an amount is told when the rules change it, but not of a hidden effect', async () => {
  const charm = (id, effect) =>
    `{ id: ${id}, type: charm, effects: [{ scope: applied, target: { incoming: { fields: [hp] } }, ${effect} }] }`;
  const pack = scratchFolder({
    'pack.yaml': '{ id: mail, version: 1.0.0, specVersion: 0.4.1, license: MIT, defaultLanguage: en }',
    'i18n/en.yaml': '{ fields.hp.name: Health, coat.name: Coat, ward.name: Ward }',
    'rules/all.yaml': `
fields: { hp: { type: integer, input: true, default: 30, min: 0 }, limit: { type: integer, formula: 30 } }
contentTypes: { charm: {} }
display: { fields: { hp: { with: [{ field: limit, as: max }] } } }`,
    'content/coat.yaml': charm('coat', 'op: add, value: 1d4'),
    'content/ward.yaml': charm('ward', 'op: multiply, value: 0.5'),
  });
  const characters = [{ specVersion: '0.4.1', id: 'guard', packs: [{ id: 'mail', version: '1.0.0' }] }];
  const table = await openTable({ packs: [pack], characters });
  const [gm, player] = [await table.seat(), await table.seat('player1')];
  await typeOnBar(gm, 0, -2);
  await expect.poll(() => gm.value(0, 'mail:hp')).toBe(28);
  await gm.run(() => api.apply({ targets: [tokens[0]], item: 'mail:ward', hidden: true }));
  await typeOnBar(gm, 0, -8);
  await expect.poll(() => gm.notices()).toMatch(/^Typed .8: Health .4 \(28\s→\s24\) · Ward: Halved$/);

  await typeOnBar(player, 0, -8);
  await expect.poll(() => player.value(0, 'mail:hp')).toBe(20);
  await gm.run(() => api.apply({ targets: [tokens[0]], item: 'mail:coat' }));
  await gm.loadDice([2, 4]);
  await player.loadDice([2, 4]);
  await typeOnBar(player, 0, -8);
  await expect.poll(() => player.notices()).toMatch(/^Typed .8: Health .* · Coat: 1d4 rolled 2$/);
});

test('whoever types damage is told what temporary points took', async () => {
  const gm = await (await openTable()).seat();
  await gm.change(0, { type: 'set', field: starter('hp.temp'), value: 5 });
  await typeOnBar(gm, 0, -8);
  await expect
    .poll(() => gm.notices())
    .toMatch(/Typed .8: Temp.* .5 \(5\s→\s0\), Hit points .3 \(28\s→\s25\)$/);
});

const woundsGame = (files = {}) => ({
  packs: [
    scratchFolder({
      'pack.yaml': '{ id: grit, version: 1.0.0, specVersion: 0.4.1, license: MIT, defaultLanguage: en }',
      'i18n/en.yaml': '{}',
      'rules/all.yaml': `
fields:
  wounds: { type: integer, input: true, default: 0, min: 0, max: limit }
  limit: { type: integer, formula: 4 }
actions:
  - id: suffer
    params: { amount: { type: integer } }
    steps: [{ id: hurt, kind: changes, changes: [{ type: adjust, field: wounds, by: params.amount - 1 }] }]
display: { fields: { wounds: { with: [{ field: limit, as: max }] } } }`,
      ...files,
    }),
  ],
  characters: [{ specVersion: '0.4.1', id: 'brute', packs: [{ id: 'grit', version: '1.0.0' }] }],
});

async function woundsTable(files) {
  const gm = await (await openTable(woundsGame(files))).seat();
  await gm.run(async () => {
    await tokens[0].actor.update({
      ownership: Object.fromEntries(game.users.players.map(({ id }) => [id, 0])),
    });
    await tokens[0].document.update({ actorLink: false, disposition: -1 });
  });
  await startCombat(gm);
  return gm;
}

test('a pack may state its conventions, and the GM may overrule them', async () => {
  const gm = await woundsTable({
    'conventions.yaml': '{ health: wounds, defeatedAt: max, damage: { action: suffer, param: amount } }',
  });
  // The pack's action takes one wound off each blow.
  await typeOnBar(gm, 0, 5);
  await expect.poll(marksOf(gm, 0)).toEqual([true, true]);
  expect(await gm.value(0, 'grit:wounds')).toBe(4);
  await typeOnBar(gm, 0, -4);
  await expect.poll(marksOf(gm, 0)).toEqual([false, false]);

  const saved = gm.openSettingsMenu('gameSettings');
  await gm.dialog.getByLabel('A foe is defeated').selectOption('Only by hand');
  await gm.dialog.getByLabel('Typed damage is').selectOption('A plain change');
  await gm.dialog.getByRole('button', { name: 'Save' }).click();
  await saved;
  await gm.reload();
  await typeOnBar(gm, 0, 4);
  await expect.poll(() => gm.value(0, 'grit:wounds')).toBe(4);
  expect(await marksOf(gm, 0)()).toEqual([false, false]);
});

test('the GM is asked at the first fight which value is health, where it cannot be guessed', async () => {
  const gm = await woundsTable();
  await gm.dialog.getByLabel('Health').selectOption({ index: 2 });
  await gm.dialog.getByRole('button', { name: 'Use this' }).click();
  await expect
    .poll(() => gm.run(() => game.settings.get('ocf-sheets', 'conventions')))
    .toEqual([['grit', '{"health":"grit:wounds"}']]);
});
