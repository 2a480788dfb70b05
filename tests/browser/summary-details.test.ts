import { afterAll, beforeAll, expect, test } from 'vitest';
import { seriousFaults } from './axe.ts';
import { openTable, starter, textOf } from './table.ts';
import { act } from './two-worlds.ts';

let close;
let gm;
let player;

beforeAll(async () => {
  const table = await openTable({ until: (closing) => (close = closing) });
  gm = await table.seat('gm', { viewport: { width: 1440, height: 720 } });
  player = await table.seat('player1');
});
afterAll(() => close());

const setHealth = (at, value) => gm.change(at, { type: 'set', field: starter('hp.current'), value });

test("a summary gives each effect's state, what it brings, and Foundry's own statuses", async () => {
  await gm.apply(undefined, [0], 'conditions.exhaustion', { state: { level: 2 } });
  await gm.apply(undefined, [0], 'markers.concentrating', { state: { spell: starter('spells.bless') } });
  await gm.apply(undefined, [2], 'conditions.paralyzed');
  await gm.run(() => tokens[2].actor.toggleStatusEffect('dead').then(() => null));
  expect(await gm.hover(0)).toMatch(/Exhaustion.*Level 2.*Concentrating.*Bless/);
  expect(await gm.hover(2)).toMatch(/Paralyzed with Incapacitated.*Dead/);
});

test('the health bar goes from green to red', async () => {
  async function redness(value) {
    await setHealth(3, value);
    await gm.hover(3);
    return gm.summary
      .locator('.ocf-bar')
      .first()
      .evaluate((bar) => {
        const pen = document.createElement('canvas').getContext('2d');
        bar.style.color = 'var(--ocf-accent)';
        pen.fillStyle = getComputedStyle(bar).color;
        pen.fillRect(0, 0, 1, 1);
        const [red, green] = pen.getImageData(0, 0, 1, 1).data;
        return red - green;
      });
  }
  expect(await redness(1)).toBeGreaterThan(50);
  expect(await redness(7)).toBeLessThan(-50);
});

test('what does not fit is counted', async () => {
  await gm.run(async () => {
    const effects = Array.from({ length: 20 }, (_, at) => ({ name: `Omen ${at}` }));
    await tokens[1].actor.createEmbeddedDocuments('ActiveEffect', effects);
  });
  const text = await gm.hover(1);
  expect(text.match(/Omen/g).length + Number(/(\d+) more$/.exec(text)[1])).toBe(20);
  expect(await gm.summary.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThanOrEqual(1);
});

test("a foe's health can be shown in words alone, on cards too", async () => {
  await gm.setting('showHostile', 'health');
  await expect.poll(() => player.hover(4)).toMatch(/^Goblin \(3\) Unhurt$/);
  await setHealth(4, 3);
  await expect.poll(() => player.hover(4)).toMatch(/Bloodied$/);
  await act(player, 0, 'attack', { entry: 'longsword', targets: [4], apply: true });
  await expect.poll(textOf(player.cards.locator('.ocf-card-receipt'))).toContain('Applied: Down');
});

test('a pinned summary edits values and removes effects, and closes with its token', async () => {
  await gm.hover(2);
  await gm.page.keyboard.press('p');
  const pinned = gm.page.locator('.ocf-summary-window');
  const health = pinned.getByRole('textbox', { name: 'Hit points', exact: true });
  for (const [typed, left] of [
    ['-2', '5'],
    ['-2', '3'],
    ['6', '6'],
  ]) {
    await health.click();
    await gm.page.keyboard.type(`${typed}\n`);
    await expect.poll(() => gm.value(2, 'hp.current')).toBe(Number(left));
    await expect.poll(() => health.inputValue()).toBe(left);
  }
  expect(await seriousFaults(gm)).toEqual([]);

  await pinned.getByRole('button', { name: 'Remove Paralyzed' }).click();
  await expect.poll(() => gm.applied(2)).toEqual([]);
  await pinned.getByRole('button', { name: 'Remove Dead' }).click();
  await expect.poll(textOf(pinned)).not.toContain('Dead');

  await player.hover(2);
  await player.page.keyboard.press('p');
  const theirs = player.page.locator('.ocf-summary-window .ocf-summary');
  await expect.poll(textOf(theirs)).toBe('Hurt');
  await gm.run(() => tokens[2].document.update({ hidden: true }).then(() => null));
  await expect.poll(() => theirs.count()).toBe(0);
  await gm.run(() => tokens[2].document.delete().then(() => null));
  await expect.poll(() => pinned.count()).toBe(0);
});

test('an owner is shown what waits for their character, and another player is not', async () => {
  await setHealth(1, 0);
  await expect.poll(() => gm.hover(1)).toMatch(/Death save\b/);
  expect(await player.hover(1)).not.toMatch(/Death save\b/);
});

test('a summary lists the auras that a character projects', async () => {
  await gm.change(0, {
    type: 'addItem',
    entry: { id: 'aura', item: starter('features.aura-of-protection') },
  });
  await expect.poll(() => gm.hover(0)).toMatch(/Aura on allies · \d+ \w+/);
});

test("the combat tracker's rows show the summary", async () => {
  await gm.run(async () => {
    await TokenDocument.createCombatants([tokens[0].document]);
    ui.combat.activate();
  });
  await gm.page.locator('#combat .combatant').hover();
  await expect.poll(textOf(gm.summary)).toContain('Exhaustion');
  await gm.page.mouse.move(1, 400);
  await expect.poll(() => gm.summary.count()).toBe(0);
});
