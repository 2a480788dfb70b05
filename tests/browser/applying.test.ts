import { expect, test } from 'vitest';
import { characterFile, openTable, starter, textOf } from './table.ts';

test('Bless goes on three allies as one casting, and ends as one', async () => {
  const table = await openTable({ characters: ['fighter', 'cleric', 'rogue', 'wizard'].map(characterFile) });
  const [gm, cleric] = [await table.seat(), await table.seat('player2')];
  await (await cleric.token(1)).click();
  await cleric.target(0, 2, 3);
  const palette = await cleric.palette('bless');
  await palette.getByLabel('Lasts').selectOption('minutes');
  await palette.getByRole('button', { name: 'Apply Bless' }).click();
  for (const at of [0, 2, 3]) await expect.poll(() => gm.applied(at)).toEqual(['spells.bless']);
  expect(await gm.applied(1)).toEqual([]);
  const name = await gm.run(() => tokens[1].name);
  expect(await gm.hover(2)).toMatch(new RegExp(`Bless.*from ${name}.*1 min`));

  const casting = (await cleric.sheet(1, 'Effects')).locator('[data-casting]');
  await expect.poll(() => casting.count()).toBe(1);
  await casting.getByRole('button', { name: 'End Bless' }).click();
  for (const at of [0, 2, 3]) await expect.poll(() => gm.applied(at)).toEqual([]);
  await expect.poll(() => casting.count()).toBe(0);
});

test('the palette removes, falls back on the selection, and takes a CHOOSE query', async () => {
  const gm = await (await openTable()).seat();
  await (await gm.token(2)).click();
  await gm.apply(0, [2], 'conditions.prone');
  const palette = await gm.palette('CHOOSE:CONDITION|PC');
  await expect.poll(textOf(palette.locator('.ocf-palette-label'))).toBe('Prone');
  await palette.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect.poll(() => gm.applied(2)).toEqual([]);
});

test('the palette asks for the state that a condition has', async () => {
  const gm = await (await openTable()).seat();
  await gm.target(0);
  const palette = await gm.palette('exhaus');
  await palette.locator('.ocf-palette-details').getByLabel('Level').fill('2');
  await palette.getByRole('button', { name: 'Apply', exact: true }).click();
  // Two levels of exhaustion halve speed.
  await expect.poll(() => gm.hover(0)).toContain('15 ft');
});

test('the HUD toggles a condition, and an effect edited from outside is its entry changing', async () => {
  const gm = await (await openTable()).seat();
  await (await gm.token(2)).click({ button: 'right' });
  const hud = gm.page.locator('#token-hud');
  await hud.locator('[data-palette="effects"]').first().click();
  await hud.locator('[data-status-id*="grappled"]').click();
  await expect.poll(() => gm.applied(2)).toEqual(['conditions.grappled']);
  expect(await gm.value(2, 'speed.walk')).toBe(0);

  await gm.run(() => tokens[2].actor.effects.contents[0].update({ disabled: true }).then(() => null));
  expect((await gm.file(2)).applied[0].active).toBe(false);
  expect(await gm.value(2, 'speed.walk')).toBe(30);

  await hud.getByRole('button', { name: 'Apply a condition or effect' }).click();
  await expect.poll(textOf(gm.page.locator('.ocf-palette-recipients'))).toContain('Goblin');
});

test('an immune target is reported, and its entry says why it does nothing', async () => {
  const gm = await (await openTable({ characters: ['fighter', 'skeleton'].map(characterFile) })).seat();
  await gm.apply(0, [1], 'conditions.poisoned');
  await expect.poll(() => gm.notices()).toContain('Immune to Poisoned: Skeleton');
  expect(await textOf((await gm.sheet(1, 'Effects')).locator('.ocf-entry .ocf-warning'))()).toMatch(
    /immune/i,
  );
  expect(await (await gm.token(1)).locator('.token-effect').count()).toBe(0);
});

test('content dragged from the catalog lands on the token under it', async () => {
  const gm = await (await openTable()).seat();
  await gm.page.keyboard.press('b');
  const catalog = gm.page.locator('.ocf-catalog');
  await catalog.getByLabel('CHOOSE query').fill('CHOOSE:CONDITION|Prone');
  await expect.poll(textOf(catalog.locator('.ocf-entry-name'))).toBe('Prone');
  await gm.run(
    () =>
      [...foundry.applications.instances.values()]
        .findLast((app) => app.hasFrame)
        .setPosition({ left: 0, top: 0, height: 300 }) && null,
  );
  await catalog.locator('[draggable="true"]', { hasText: 'Prone' }).dragTo(await gm.token(4));
  await expect.poll(() => gm.applied(4)).toEqual(['conditions.prone']);
});

test("a spell dragged from its caster's sheet lands on a foe, from that caster", async () => {
  const table = await openTable();
  const [gm, cleric] = [await table.seat(), await table.seat('player2')];
  const sheet = await cleric.sheet(1, 'Features');
  await cleric.run(() => void tokens[1].actor.sheet.setPosition({ left: 0, width: 480 }));
  await sheet.locator('.ocf-entry-line', { hasText: 'Bane' }).dragTo(await cleric.token(3));
  await expect.poll(() => gm.hover(3)).toMatch(/Bane from Cleric/);
});

test('two linked tokens of one actor get one effect', async () => {
  const gm = await (await openTable()).seat();
  await gm.run(async () => {
    await canvas.scene.createEmbeddedDocuments('Token', [
      { ...tokens[0].document.toObject(), x: 100, y: 100 },
    ]);
  });
  expect(await gm.apply(1, [0, 5], 'spells.bless')).toBe('done');
  expect(await gm.run(() => tokens[5].actor.effects.size)).toBe(1);
});

test('editing a token bar goes through the rules', async () => {
  const gm = await (await openTable()).seat();
  const bars = await gm.run(() => CONFIG.Actor.trackableAttributes['ocf-sheets.character'].bar);
  for (const field of [/hp.*current/, /slot1/, /hitDice/])
    expect(bars).toContainEqual(expect.stringMatching(field));
  await gm.change(0, { type: 'set', field: starter('hp.temp'), value: 5 });
  await gm.run(() =>
    tokens[0].actor.modifyTokenAttribute(tokens[0].document.bar1.attribute, -8, true, true).then(() => null),
  );
  // Temporary hit points go first.
  await expect.poll(() => gm.value(0, 'hp.current')).toBe(25);
  expect(await gm.value(0, 'hp.temp')).toBe(0);
  await expect.poll(async () => (await gm.token(0)).locator('.bar1').getAttribute('data-value')).toBe('25');
});

test('a sheet ends the item that was clicked, of two that one action applied', async () => {
  const gm = await (await openTable()).seat();
  await gm.start(1, 'cast', { source: 'ocf-sheets-starter:spells.bless', targets: [1], apply: true });
  await gm.answerUntil(async () => (await gm.applied(1)).length === 2);
  await (
    await gm.sheet(1, 'Effects')
  )
    .locator('[data-casting]')
    .getByRole('button', { name: 'End Bless' })
    .click();
  await expect.poll(() => gm.applied(1)).toEqual(['markers.concentrating']);
});
