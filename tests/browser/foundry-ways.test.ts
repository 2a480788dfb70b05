// Ways of Foundry's that a module can get wrong without any error. docs/foundry-api.md has the evidence for each.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openTable, starter, textOf, tileOf } from './table.ts';

const HP = starter('hp.current');
const HP_BAR = 'bars.ocf-sheets-starter:hp~current';

let gm, player, closeTable;

beforeAll(async () => {
  const table = await openTable({ until: (close) => (closeTable = close) });
  [gm, player] = [await table.seat(), await table.seat('player1')];
});
afterAll(() => closeTable());

const barOf = (seat, at) => async () =>
  (await seat.token(at)).evaluate((token) => token.querySelector('.bar1')?.dataset.value);

/** Has the fighter hit a goblin, and waits for the card. */
async function attack(seat) {
  const before = await seat.cards.count();
  await seat.loadDice([15, 20], [1, 8]);
  await seat.start(0, 'attack', { entry: 'longsword', targets: [2] });
  await expect.poll(() => seat.cards.count()).toBe(before + 1);
  return seat.cards.last();
}

describe('bars', () => {
  it('are drawn after the page loads, though the packs come later', async () => {
    await expect.poll(barOf(gm, 0)).toBe('28');
    await expect.poll(barOf(gm, 2)).toBe('7');
    await expect.poll(barOf(player, 0)).toBe('28');
  });

  it('are drawn once a script has set them', async () => {
    const setBar = (attribute) => tokens[1].document.update({ 'bar2.attribute': attribute }).then(() => null);
    await gm.run(setBar, HP_BAR);
    await expect.poll(async () => (await gm.token(1)).locator('.bar2').count()).toBe(1);
  });

  it("are offered by name, and not to the host system's actors", async () => {
    const [ours, hosts] = await gm.run(() => {
      const tokens = CONFIG.Token.documentClass;
      return ['ocf-sheets.character', 'base'].map((type) =>
        tokens.getTrackedAttributeChoices(tokens.getTrackedAttributes(type)),
      );
    });
    expect(ours).toContainEqual(expect.objectContaining({ value: HP_BAR, label: 'Hit points' }));
    expect(hosts).toEqual([]);
  });

  it('show in the combat tracker after a reload, and follow a change', async () => {
    await gm.run(async (resource) => {
      await game.settings.set('core', 'combatTrackerConfig', { resource });
      await tokens[4].document.toggleCombatant();
    }, `${HP_BAR}.value`);
    await gm.reload();
    const resource = () => gm.page.locator('#combat .resource').textContent();
    await expect.poll(resource).toBe('7');
    await gm.change(4, { type: 'adjust', field: HP, by: -2 });
    await expect.poll(resource).toBe('5');
  });
});

describe('the chat', () => {
  const fromBottom = () =>
    gm.page.locator('.chat-scroll').evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);

  it('stays at its bottom as cards are drawn, also after a reload, unless it was scrolled up', async () => {
    for (let card = 0; card < 6; card++) await attack(gm);
    expect(await fromBottom()).toBeLessThan(2);
    await gm.reload();
    await expect.poll(() => gm.cards.count()).toBe(6);
    expect(await fromBottom()).toBeLessThan(2);

    await gm.page.locator('.chat-scroll').evaluate((log) => (log.scrollTop = 0));
    await gm.frames();
    await gm.run(() =>
      ChatMessage.create({ ...game.messages.contents[0].toObject(), author: game.users.players[0].id }).then(
        () => null,
      ),
    );
    await expect.poll(() => gm.cards.count()).toBe(7);
    expect(await gm.page.locator('.chat-scroll').evaluate((log) => log.scrollTop)).toBe(0);
  });

  it('gives the player who rolled a signed card their dice, and lets them alone delete it', async () => {
    await expect.poll(() => player.cards.count()).toBe(await gm.cards.count());
    const [card, gmsCard] = [await attack(player), player.cards.first()];
    const id = await card.getAttribute('data-message-id');
    const seen = await gm.run((id) => {
      const context = { user: game.messages.get(id).author };
      Hooks.callAll('diceSoNiceRollStart', id, context);
      return { isSigned: game.messages.get(id).author.isGM, dice: context.user.id };
    }, id);
    expect(seen).toEqual({ isSigned: true, dice: await player.run(() => game.user.id) });

    await gmsCard.locator('.message-sender').click({ button: 'right' });
    expect(await player.page.locator('#context-menu').count()).toBe(0);
    await card.locator('.message-sender').click({ button: 'right' });
    await player.page.locator('#context-menu').getByText('Delete').click();
    await gm.page.waitForFunction((id) => !game.messages.has(id), id);
  });
});

describe('a window', () => {
  it('that is opened again while it closes still follows the targets', async () => {
    await gm.target(2);
    const palette = await gm.palette();
    await gm.run(async () => {
      const app = foundry.applications.instances.get('ocf-palette');
      // Foundry takes this long over its closing animation.
      app._preClose = () => new Promise((resolve) => setTimeout(resolve, 500));
      document.activeElement.blur();
      window.closing = app.close().then(() => delete app._preClose);
    });
    await gm.page.keyboard.press('g');
    await gm.run(() => closing);
    await expect.poll(textOf(palette)).toContain('Goblin (1)');
    await gm.target(3);
    await expect.poll(textOf(palette)).toContain('Goblin (2)');
    await gm.closeWindows();
    await gm.target();
  });

  it('opens for Create Actor', async () => {
    await gm.run(() =>
      Actor.create({ name: 'Newcomer', type: 'ocf-sheets.character' }, { renderSheet: true }).then(
        () => null,
      ),
    );
    await expect.poll(textOf(gm.page.locator('.ocf-sheet .window-title'))).toBe('Newcomer');
    await gm.closeWindows();
  });

  it('shrinks to its header when it is minimised', async () => {
    for (const open of [() => gm.sheet(0), () => gm.palette()]) {
      const window = await open();
      await window.locator('.window-title').dblclick();
      const { width, height } = await window.boundingBox();
      expect([width <= 240, height <= 40]).toEqual([true, true]);
      await gm.closeWindows();
    }
  });
});

describe('Tab and Space', () => {
  const coreState = () => gm.run(() => [game.paused, canvas.tokens.controlled.map(({ id }) => id)]);

  it("are Foundry's on the canvas, and the focused button's on a card and in the palette and catalog", async () => {
    await gm.run(() => document.activeElement.blur());
    for (const key of ['Tab', 'Space']) await gm.page.keyboard.press(key);
    const state = await coreState();
    expect(state).toEqual([true, [expect.any(String)]]);

    await (await attack(gm)).getByRole('button', { name: 'Apply', exact: true }).press('Space');
    await expect.poll(() => gm.value(2, 'hp.current')).toBe(3);
    for (const [key, selector] of [
      ['g', '#ocf-palette'],
      ['b', '.ocf-panel'],
    ]) {
      await gm.run(() => document.activeElement.blur());
      await gm.page.keyboard.press(key);
      const button = gm.page.locator(`${selector} .window-content button:enabled:visible`).first();
      await button.press('Tab');
      expect(await button.evaluate((element) => element === document.activeElement)).toBe(false);
      await gm.closeWindows();
    }
    expect(await coreState()).toEqual(state);
  });
});

it('tells a player who may not browse files why the portrait cannot be picked', async () => {
  const sheet = await player.sheet(0);
  await sheet.locator('[data-do="switchMode"]').click();
  await sheet.getByRole('button', { name: 'Change the portrait' }).click();
  await expect.poll(() => player.notices()).toContain('Use File Browser');
  await player.closeWindows();
});

it('takes a right click on a status for an overlay', async () => {
  const token = await gm.token(3);
  await token.click({ button: 'right' });
  await gm.page.locator('#token-hud [data-palette="effects"]').first().click();
  await gm.page.locator('#token-hud [data-status-id$="prone"]').click({ button: 'right' });
  await expect.poll(() => token.locator('.token-effect.overlay').count()).toBe(1);
  expect(await gm.applied(3)).toEqual(['conditions.prone']);
  await gm.run(() => canvas.tokens.releaseAll());
});

it("lets a reader use a journal's @Choose, by keyboard too", async () => {
  const id = await gm.run(async (content) => {
    const pages = [{ name: 'Loot', text: { content } }];
    return (await JournalEntry.create({ name: 'Loot', pages, ownership: { default: 2 } })).id;
  }, '<p>@Choose[CHOOSE:WEAPON|Maul]{A gift}</p>');
  await player.page.waitForFunction((id) => game.journal.has(id), id);
  await player.run(
    (id) =>
      game.journal
        .get(id)
        .sheet.render({ force: true })
        .then(() => null),
    id,
  );
  await player.page.getByRole('button', { name: 'A gift' }).press('Space');
  await expect.poll(textOf(player.page.locator('.ocf-prompt'))).toContain('Maul');
  await player.closeWindows();
});

it("edits a compendium's actor, and not the world's actor of the same ID", async () => {
  const before = await gm.file(1);
  await gm.run(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const { collection: pack } = await CompendiumCollection.createCompendium({
      name: 'heroes',
      type: 'Actor',
    });
    window.kept = await Actor.create(tokens[1].actor.toObject(), { pack, keepId: true });
    await kept.sheet.render({ force: true });
  });
  const sheet = gm.page.locator('.ocf-sheet');
  const input = sheet.locator('[data-tile$=":hp.current"] input').first();
  await input.fill('3');
  await input.press('Enter');
  await expect.poll(() => gm.run(async (field) => (await api.sheet(kept)).values[field].value, HP)).toBe(3);
  await expect.poll(tileOf(sheet, 'hp.current')).toBe('3');
  await gm.run((item) => api.apply({ targets: [kept], item }).then(() => null), starter('conditions.prone'));
  expect(await gm.run(() => kept.effects.size)).toBe(1);
  expect(await gm.file(1)).toEqual(before);
  await gm.closeWindows();
});

it('says so when the server writes only part of a batch, also to a player who asked', async () => {
  await gm.run(async () => {
    const { modifyBatch } = foundry.documents;
    window.restore = () => (foundry.documents.modifyBatch = modifyBatch);
    // Each deletion passes the server's checks, and the second then fails.
    foundry.documents.modifyBatch = async ([first, ...rest]) => {
      if (first.documentName === 'User') return modifyBatch([first, ...rest]);
      const { id } = await JournalEntry.create({ name: 'Scrap' });
      const deletion = { action: 'delete', documentName: 'JournalEntry', ids: [id] };
      return (await modifyBatch([first, deletion, deletion, ...rest])).slice(0, 1);
    };
  });
  expect(await gm.apply(1, [2, 4], 'spells.bless')).toContain('only part of that change');
  expect([await gm.applied(2), await gm.applied(4)]).toEqual([['spells.bless'], []]);
  expect(await player.apply(0, [2, 4], 'conditions.prone')).toContain('only part of that change');
  await gm.run(() => void restore());
  expect(await player.apply(0, [4], 'conditions.prone')).toBe('done');
});

it("builds only those actors of another scene's tokens that have something to end or show", async () => {
  await gm.run(async (item) => {
    const scene = await Scene.create({ name: 'Caves' });
    const goblin = (await tokens[2].document.baseActor.getTokenDocument()).toObject();
    const [first] = await scene.createEmbeddedDocuments('Token', Array(5).fill(goblin));
    await api.apply({ targets: [first], item, duration: { minutes: 1 } });
  }, starter('spells.bless'));
  await gm.reload();
  await gm.loadDice([15, 20], [1, 8]);
  await gm.start(0, 'attack', { entry: 'longsword' });
  await gm.cards.getByRole('button', { name: 'Apply to token' }).waitFor();
  await gm.sheet(0);
  await gm.run(() => game.time.advance(60).then(() => null));
  await gm.page.waitForFunction(
    () => game.scenes.getName('Caves').tokens.contents[0]._source.delta.effects.length === 0,
  );
  const built = await gm.run(() => game.scenes.getName('Caves').tokens.map((token) => !token.isLazyDelta));
  expect(built).toEqual([true, false, false, false, false]);
});
