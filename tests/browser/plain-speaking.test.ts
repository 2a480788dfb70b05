// What cards, dialogs and the action bar say, and what they leave unsaid.
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { FATE, fate, fateCharacter } from './real-games.ts';
import { characterFile, openTable, starter, textOf } from './table.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const card = (seat) => seat.cards.locator('visible=true').last();
const select = async (seat, at) => (await seat.token(at)).click();

describe('in the starter game', () => {
  const [CLERIC, FIGHTER, KNIGHT] = [0, 1, 2];
  let gm, player, close;

  beforeAll(async () => {
    const characters = ['cleric', 'fighter', 'knight'].map(characterFile);
    const table = await openTable({ characters, until: (closing) => (close = closing) });
    gm = await table.seat('gm', { colorScheme: 'light' });
    await gm.run(async () => {
      await tokens[1].actor.update({ [`ownership.${game.users.getName('Player 1').id}`]: 3 });
      await tokens[2].document.update({ disposition: -1 });
    });
    player = await table.seat('player1');
  });
  afterAll(() => close());

  beforeEach(async () => {
    await gm.run(() => ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id)));
    for (const at of [CLERIC, FIGHTER, KNIGHT])
      await gm.change(at, { type: 'removeEffect', applied: { where: 'true' } });
    await gm.change(CLERIC, { type: 'set', field: starter('uses.slot2.left'), value: 2 });
    await gm.closeWindows();
  });

  async function cast(spell, ...targets) {
    await player.target(...targets);
    await select(player, CLERIC);
    await player.bar.getByRole('searchbox').fill(spell);
    await player.bar.getByRole('searchbox').press('Enter');
  }

  test("a card for another of the player's own characters is not called unchecked", async () => {
    await cast('Guidance', FIGHTER);
    await expect.poll(textOf(card(gm))).toContain('Gains Guidance');
    expect(await textOf(card(gm))()).not.toContain('Unchecked');

    await gm.run(() => tokens[1].actor.update({ [`ownership.${game.users.getName('Player 1').id}`]: 2 }));
    await gm.reload();
    await expect.poll(textOf(card(gm))).toContain('Unchecked');
    await gm.run(() => tokens[1].actor.update({ [`ownership.${game.users.getName('Player 1').id}`]: 3 }));
  });

  test('a player who forgot to target is told so, until the GM adds a target', async () => {
    await cast('Hold Person');
    await expect.poll(textOf(card(player))).toContain('Nobody was targeted');
    await gm.target(KNIGHT);
    await button(card(gm), 'Use the targeted tokens').click();
    // The first card changes last, once the Knight has saved.
    await expect.poll(textOf(player.cards.first())).toMatch(/Targets set by the GM.*(Success|Failure)/);
    expect(await textOf(player.cards)()).not.toContain('Nobody was targeted');
  });

  test('a potion that its owner drinks misses no target', async () => {
    await gm.change(CLERIC, {
      type: 'addItem',
      entry: { id: 'potion', item: starter('gear.healing-potion') },
    });
    await cast('potion');
    await expect.poll(textOf(card(player))).toContain('Hit points +');
    expect(await textOf(card(player))()).not.toContain('Nobody was targeted');
  });

  test('the GM is told how long what a player asks for would last', async () => {
    await gm.setting('relay', 'ask');
    await expect.poll(() => player.run(() => game.settings.get('ocf-sheets', 'relay'))).toBe('ask');
    const asks = gm.page.locator('#ocf-approvals');
    for (const [item, duration, words] of [
      ['conditions.prone', { rounds: 1 }, 'for 1 round.'],
      ['conditions.prone', { minutes: 10 }, 'for 10 minutes.'],
      ['conditions.prone', { combat: true }, 'until the combat ends.'],
      ['conditions.prone', { action: starter('long-rest') }, 'until Long rest.'],
      ['spells.bane', { permanent: true }, 'until removed.'],
      ['spells.bane', undefined, 'for its usual time.'],
    ]) {
      const asking = player.apply(CLERIC, [KNIGHT], item, { duration });
      await expect.poll(textOf(asks)).toContain(`to Knight ${words}`);
      await button(asks, 'Decline').click();
      await asking;
    }
    await gm.setting('relay', 'allow');
  });

  test("Foundry's white icons have a dark tile in the summary and on the sheet", async () => {
    await gm.run(() => tokens[2].actor.toggleStatusEffect('dead').then(() => null));
    const tileOf = (icon) => icon.evaluate((element) => getComputedStyle(element).backgroundColor);
    await gm.hover(KNIGHT);
    expect(await tileOf(gm.summary.locator('img'))).toBe('rgb(36, 34, 43)');
    const sheet = await gm.sheet(KNIGHT, 'Effects');
    expect(await tileOf(sheet.locator('[data-effect] img'))).toBe('rgb(36, 34, 43)');
    await gm.run(() => tokens[2].actor.toggleStatusEffect('dead').then(() => null));
  });

  test('the bar lists spells by level', async () => {
    await select(gm, CLERIC);
    await button(gm.bar, 'Cast a spell').click();
    const sections = gm.bar.locator('.is-open .ocf-bar-name small');
    await expect
      .poll(async () => (await sections.allTextContents()).filter((one, at, all) => one !== all[at - 1]))
      .toEqual(['Cantrips', 'Level 1', 'Level 2']);
  });

  test("the bar names an effect's action, and one that its own effect holds back", async () => {
    await gm.apply(KNIGHT, [KNIGHT], 'traits.leadership');
    await select(gm, KNIGHT);
    await expect.poll(textOf(gm.bar)).toContain('Because of Leadership: Take command');
    await gm.apply(CLERIC, [KNIGHT], 'spells.hold-person', { state: { dc: 13, save: 'wis' } });
    await button(gm.bar, 'Special actions').click();
    await expect.poll(textOf(gm.bar.locator('[data-row]'))).toMatch(/^Save again Hold Person 1d20/);
  });

  test('an effect has a picture on its token, where one can be found', async () => {
    await gm.apply(KNIGHT, [KNIGHT], 'traits.leadership');
    await gm.run(() => api.apply({ targets: [tokens[2]], effect: '-2 AC' }).then(() => null));
    const icons = await gm.run(() => tokens[2].actor.effects.map(({ img }) => img));
    expect(icons[0]).toMatch(/icons\/gold-/);
    expect(icons.at(-1)).toMatch(/icons\/guard-/);
  });

  test("a dialog's title names the spell", async () => {
    await cast('Healing Word', FIGHTER);
    await expect.poll(textOf(player.dialog.locator('.window-title'))).toBe('Cleric: Healing Word (Cast)');
    await player.closeWindows();
  });

  test('a caster can tick themselves among the targets of a spell', async () => {
    await player.target(FIGHTER);
    await select(player, CLERIC);
    await player.bar.getByRole('searchbox').fill('Bless');
    await player.bar.getByRole('button', { name: /^Bless/ }).click({ modifiers: ['Shift'] });
    await expect.poll(() => player.dialog.getByRole('checkbox', { name: 'Cleric' }).count()).toBe(1);
    await player.closeWindows();
  });

  test('a card names the effects that it would end, and is silent if there are none', async () => {
    await cast('Guidance', FIGHTER);
    await button(card(player), 'Apply').click();
    await expect.poll(() => gm.applied(FIGHTER)).toEqual(['spells.guidance']);
    await gm.setting('autoApply', 'none');
    await expect.poll(() => player.run(() => game.settings.get('ocf-sheets', 'autoApply'))).toBe('none');
    await cast('Guidance', FIGHTER);
    const row = card(player).getByRole('group', { name: 'Fighter' });
    await expect.poll(textOf(row)).toBe('Fighter Ends Guidance Gains Guidance Apply');
    await gm.change(FIGHTER, { type: 'removeEffect', applied: { where: 'true' } });
    await expect.poll(textOf(row)).toBe('Fighter Gains Guidance Apply');
    await gm.setting('autoApply', 'own');
  });

  test('a card leaves out a value that the pack hides', async () => {
    const set = (field, value) => ({ type: 'set', field: starter(field), value });
    await gm.change(FIGHTER, set('hp.current', 0), set('death.due', true));
    await gm.loadDice([12, 20]);
    await gm.start(FIGHTER, 'death-save');
    await expect.poll(textOf(card(gm))).toContain('Applied');
    expect(await gm.value(FIGHTER, 'death.due')).toBe(false);
    expect(await textOf(card(gm))()).not.toContain('due');

    await gm.apply(CLERIC, [KNIGHT], 'spells.hold-person', { state: { dc: 13, save: 'wis', due: true } });
    await gm.loadDice([1, 20]);
    await gm.start(KNIGHT, 'save-again');
    await expect.poll(textOf(card(gm))).toMatch(/Failure.* Knight Applied Undo$/);
  });

  test('a double-click puts the summary away', async () => {
    // Where the sheet will not cover it.
    await gm.run(() =>
      tokens[0].document.update({ x: tokens[0].document.x - 2 * canvas.grid.size }).then(() => null),
    );
    expect(await gm.hover(CLERIC)).toContain('Cleric');
    await (await gm.token(CLERIC)).dblclick();
    await gm.page.locator('.ocf-sheet').first().waitFor();
    await expect.poll(() => gm.summary.count()).toBe(0);
  });
});

test("a defender's dialogs say what they are up against, and an attacker's lists ratings and only others", async () => {
  const characters = [fateCharacter('Mara', 'Knight'), fateCharacter('Oren', 'Smuggler')];
  const table = await openTable({ packs: [FATE], characters });
  const [gm, defender] = [await table.seat(), await table.seat('player2')];
  await gm.run(() => tokens[0].document.update({ disposition: -1 }).then(() => null));
  await gm.loadDice([3, 3], [2, 3], [2, 3], [2, 3]);
  await gm.target(1);
  await select(gm, 0);
  await gm.bar.getByRole('button', { name: /^Attack/ }).click();
  const skills = gm.dialog.getByRole('combobox', { name: 'Skill' });
  await skills.selectOption(fate('skills.fight'));
  expect(await skills.locator('option:checked').textContent()).toMatch(/Fight: .*\+4/);
  expect(await gm.dialog.getByRole('checkbox', { name: 'Oren' }).count()).toBe(2);
  expect(await gm.dialog.getByRole('checkbox', { name: 'Mara' }).count()).toBe(0);
  await button(gm.dialog, 'Continue').click();
  await button(gm.dialog, 'Recommended from here on').click();

  await card(gm).locator('[data-do="answer"]').click();
  await expect.poll(textOf(gm.dialog)).toContain("The attacker's result 5");
  await gm.closeWindows();

  await button(defender.tray, 'Run').click();
  await expect.poll(textOf(defender.dialog)).toMatch(/against .* Attack · Roll 5/);
  await defender.dialog.getByRole('combobox', { name: 'Skill' }).selectOption(fate('skills.athletics'));
  await button(defender.dialog, 'Continue').click();
  await button(defender.dialog, 'Recommended from here on').waitFor();
  expect(await textOf(defender.dialog)()).toMatch(/against .* Attack · Roll 5/);
});
