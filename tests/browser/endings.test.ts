import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { VIGIL, watcher } from '../support/vigil-pack.ts';
import { characterFile, openTable, starter, textOf } from './table.ts';

const [FIGHTER, CLERIC, WIZARD, ANN, BO, CY] = [0, 1, 2, 3, 4, 5];
const [BLESS, MARK] = ['spells.bless', 'markers.concentrating'];

let gm;
const closings = [];
afterAll(async () => {
  for (const close of closings.toReversed()) await close();
});

beforeAll(async () => {
  const until = (close) => closings.push(close);
  const characters = [
    ...['fighter', 'cleric', 'wizard'].map(characterFile),
    ...['ann', 'bo', 'cy'].map(watcher),
  ];
  gm = await (await openTable({ packs: [scratchFolder(VIGIL, until)], characters, until })).seat();
  await gm.run(() => ui.chat.activate());
});

beforeEach(async () => {
  await gm.closeWindows();
  await gm.run(() => Promise.all(game.combats.map((combat) => combat.delete())).then(() => null));
  for (const at of [FIGHTER, CLERIC, WIZARD, ANN, BO]) {
    const { applied = [] } = await gm.file(at);
    const slots = [CLERIC, WIZARD].includes(at)
      ? [{ type: 'set', field: starter('uses.slot1.left'), value: 4 }]
      : [];
    await gm
      .change(at, ...applied.map(({ id }) => ({ type: 'removeEffect', id })), ...slots)
      .catch(() => gm.change(at, ...slots));
  }
});

const on = (...places) => expect.poll(() => Promise.all(places.map((at) => gm.applied(at))));

const pass = (seconds) => gm.run((seconds) => game.time.advance(seconds).then(() => null), seconds);

/** Runs an action, and gives its card. */
async function act(at, action, targets = [], options = {}) {
  const id = await gm.run(
    async ([at, action, targets, options]) =>
      (await api.runAction(tokens[at], action, { ...options, targets: targets.map((at) => tokens[at]) }))
        .message.id,
    [at, action, targets, { apply: true, ...options }],
  );
  return gm.page.locator(`#chat [data-message-id="${id}"]`);
}

const cast = (at, spell, targets = [], options = {}) =>
  act(at, 'cast', targets, { source: starter(spell), ...options });

const button = (within, name) => within.getByRole('button', { name, exact: true });

/** A combat of the fighter, the wizard and the cleric, in that order, on the fighter's first turn. */
const fight = () => gm.startCombat(FIGHTER, WIZARD, CLERIC);

/** A request of its own goes behind any ending that has been asked for. */
async function settled() {
  await gm.frames();
  await gm.change(FIGHTER);
}

async function step(move, times = 1) {
  for (let done = 0; done < times; done++) await gm.run((move) => game.combat[move]().then(() => null), move);
  await settled();
}

test("what a card applies in a combat ends on its caster's turn, after the time that the pack declares", async () => {
  await fight();
  await act(FIGHTER, 'dodge');
  await step('nextTurn');
  await cast(WIZARD, 'spells.shield');
  await gm.loadDice([18, 20], [18, 20], [1, 8]);
  await cast(WIZARD, 'spells.ray-of-frost', [FIGHTER]);
  await step('nextTurn');
  await cast(CLERIC, BLESS, [FIGHTER]);
  expect(await gm.hover(FIGHTER)).toMatch(/Bless.*10 rounds/);
  await on(FIGHTER, WIZARD).toEqual([['markers.dodging', 'spells.ray-of-frost', BLESS], ['spells.shield']]);
  await step('nextTurn');
  await on(FIGHTER, WIZARD).toEqual([['spells.ray-of-frost', BLESS], ['spells.shield']]);
  await step('nextTurn');
  await on(FIGHTER, WIZARD).toEqual([[BLESS], []]);

  await step('nextRound', 9);
  await step('nextTurn');
  await on(FIGHTER, CLERIC).toEqual([[BLESS], [MARK]]);
  await step('nextTurn');
  await on(FIGHTER, CLERIC).toEqual([[], []]);
});

test('the palette, a drop, the Token HUD and macros all give the declared duration, unless told otherwise', async () => {
  const item = starter('spells.mage-armor');
  await gm.target(FIGHTER);
  await (await gm.palette('mage armor')).getByRole('searchbox').press('Enter');
  await on(FIGHTER).toEqual([['spells.mage-armor']]);
  await gm.target();
  await gm.run(async (item) => {
    Hooks.call('dropCanvasData', canvas, { type: 'ocf-sheets.content', item, ...tokens[1].center });
    // The Token HUD creates an effect.
    const effect = {
      name: 'Dodging',
      type: 'ocf-sheets.applied',
      system: { source: 'ocf-sheets-starter:markers.dodging' },
    };
    await tokens[2].actor.createEmbeddedDocuments('ActiveEffect', [effect]);
  }, item);
  await gm.change(WIZARD, { type: 'applyEffect', source: item });
  await gm.apply(undefined, [WIZARD], 'spells.shield', { duration: { permanent: true } });
  await on(CLERIC, WIZARD).toEqual([
    ['spells.mage-armor'],
    ['markers.dodging', 'spells.mage-armor', 'spells.shield'],
  ]);
  await pass(8 * 3600 - 1);
  await on(FIGHTER, WIZARD).toEqual([['spells.mage-armor'], ['spells.mage-armor', 'spells.shield']]);
  await pass(1);
  await on(FIGHTER, CLERIC, WIZARD).toEqual([[], [], ['spells.shield']]);
});

test('a rest ends what it outlasts, and the GM passes its time once for all who rested', async () => {
  await cast(WIZARD, 'spells.shield');
  await gm.apply(WIZARD, [CLERIC], 'spells.mage-armor');
  const before = await gm.run(() => game.time.worldTime);
  const cards = [await act(WIZARD, 'long-rest'), await act(FIGHTER, 'long-rest')];
  await on(WIZARD, CLERIC).toEqual([[], ['spells.mage-armor']]);
  await button(cards[1], 'Pass 8 hours').click();
  await on(CLERIC).toEqual([[]]);
  await button(cards[0], 'Pass 8 hours').waitFor({ state: 'detached' });
  expect(await gm.run(() => game.time.worldTime)).toBe(before + 8 * 3600);
});

test('a spell ends on all its targets with a failed save or another spell, and Undo brings it back', async () => {
  await cast(CLERIC, BLESS, [FIGHTER, CLERIC, WIZARD]);
  await on(FIGHTER, CLERIC, WIZARD).toEqual([[BLESS], [MARK, BLESS], [BLESS]]);
  await gm.loadDice([1, 20], [1, 4]);
  const save = await act(CLERIC, 'keep-concentration');
  await on(FIGHTER, CLERIC, WIZARD).toEqual([[], [], []]);
  await button(save, 'Undo').first().click();
  await on(FIGHTER, CLERIC, WIZARD).toEqual([[BLESS], [MARK, BLESS], [BLESS]]);
  await cast(CLERIC, 'spells.shield-of-faith', [FIGHTER]);
  await on(FIGHTER, CLERIC, WIZARD).toEqual([['spells.shield-of-faith'], [MARK], []]);
});

test('a spell ends without a click when its caster is marked as defeated, and is back when that is undone', async () => {
  await cast(CLERIC, BLESS, [FIGHTER]);
  await on(FIGHTER).toEqual([[BLESS]]);
  const toggle = () => gm.run((at) => tokens[at].actor.toggleStatusEffect('dead').then(() => null), CLERIC);
  await toggle();
  await on(FIGHTER).toEqual([[]]);
  await toggle();
  await on(FIGHTER).toEqual([[BLESS]]);
});

test('a caster who is stunned or drops to 0 hit points loses the spell without a click, and healing does not restore it', async () => {
  await cast(CLERIC, BLESS, [FIGHTER]);
  await on(FIGHTER, CLERIC).toEqual([[BLESS], [MARK]]);
  await gm.apply(undefined, [CLERIC], 'conditions.stunned');
  await on(FIGHTER, CLERIC).toEqual([[], ['conditions.stunned']]);
  await gm.change(CLERIC, { type: 'removeEffect', id: (await gm.file(CLERIC)).applied[0].id });

  await cast(CLERIC, BLESS, [FIGHTER]);
  await on(FIGHTER, CLERIC).toEqual([[BLESS], [MARK]]);
  const full = await gm.value(CLERIC, 'hp.current');
  await gm.change(CLERIC, { type: 'adjust', field: starter('hp.current'), by: -1, tags: ['damage.fire'] });
  await expect.poll(textOf(gm.tray)).toContain('Keep concentration');
  await gm.change(CLERIC, { type: 'set', field: starter('hp.current'), value: 0 });
  await on(FIGHTER, CLERIC).toEqual([[], []]);
  await expect.poll(textOf(gm.tray)).not.toContain('Keep concentration');
  await gm.change(CLERIC, { type: 'set', field: starter('hp.current'), value: full });
  await on(FIGHTER, CLERIC).toEqual([[], []]);
});

test('Undo of the blow that dropped a caster brings the spell back', async () => {
  await cast(CLERIC, BLESS, [FIGHTER]);
  const full = await gm.value(CLERIC, 'hp.current');
  await gm.change(CLERIC, { type: 'set', field: starter('hp.current'), value: 2 });
  const blow = await cast(WIZARD, 'spells.magic-missile', [CLERIC]);
  await on(FIGHTER, CLERIC).toEqual([[], []]);
  await button(blow.getByRole('group', { name: 'Cleric' }), 'Undo').click();
  await on(FIGHTER, CLERIC).toEqual([[BLESS], [MARK]]);
  expect(await gm.value(CLERIC, 'hp.current')).toBe(2);
  await gm.change(CLERIC, { type: 'set', field: starter('hp.current'), value: full });
});

test("a card's targets may come before its caster, and not after the concentration has ended", async () => {
  const card = await cast(CLERIC, BLESS, [FIGHTER, WIZARD], { apply: false });
  const applyTo = (name) => button(card.getByRole('group', { name }), 'Apply').click();
  await applyTo('Fighter');
  await settled();
  await on(FIGHTER, CLERIC).toEqual([[BLESS], []]);
  await applyTo('Cleric');
  await on(CLERIC).toEqual([[MARK]]);
  await settled();
  await gm.run(() => tokens[1].actor.effects.contents[0].delete().then(() => null));
  await on(FIGHTER).toEqual([[]]);
  await applyTo('Wizard');
  await expect.poll(() => gm.notices()).toMatch(/no longer concentrating on Bless/);
  expect(await gm.applied(WIZARD)).toEqual([]);
});

test("a running effect's time can be changed, and its caster's concentration lasts as long", async () => {
  await cast(CLERIC, BLESS, [FIGHTER, WIZARD]);
  const sheet = await gm.sheet(FIGHTER, 'Effects');
  await button(sheet, 'Change how long Bless lasts').click();
  await gm.dialog.getByLabel('Lasts').selectOption('minutes');
  await gm.dialog.getByLabel('How many').fill('5');
  await button(gm.dialog, 'Set').click();
  await expect.poll(textOf(sheet)).toMatch(/Bless.*5 minutes/);
  await pass(60);
  await on(FIGHTER, CLERIC, WIZARD).toEqual([[BLESS], [MARK], []]);
  await pass(240);
  await on(FIGHTER, CLERIC).toEqual([[], []]);
});

test('undoing the blow that dropped a hero takes back the fall and the death save too', async () => {
  await gm.change(WIZARD, { type: 'set', field: starter('hp.current'), value: 3 });
  await gm.loadDice([18, 20], [2, 8]);
  const blow = await act(FIGHTER, 'attack', [WIZARD], { entry: 'longsword' });
  await gm.run(async () => {
    const { offers } = await api.sheet(tokens[2]);
    for (const { changes } of offers) if (changes) await api.applyChanges(tokens[2], changes);
  });
  await gm.loadDice([5, 20]);
  await act(WIZARD, 'death-save');
  const now = async () => [
    await gm.value(WIZARD, 'hp.current'),
    await gm.value(WIZARD, 'death.failures'),
    await gm.applied(WIZARD),
  ];
  expect(await now()).toEqual([0, 1, ['conditions.unconscious']]);

  const healing = await cast(CLERIC, 'spells.healing-word', [WIZARD]);
  await button(blow, 'Undo').click();
  await expect.poll(() => gm.notices()).toMatch(/a later card.*Undo that one first/);
  await button(healing.getByRole('group', { name: 'Wizard' }), 'Undo').click();
  await expect.poll(now).toEqual([0, 1, ['conditions.unconscious']]);
  await button(blow, 'Undo').click();
  await expect.poll(now).toEqual([3, 0, []]);
  await expect.poll(() => gm.notices()).toMatch(/undone too: Death.*Unconscious/);
});

test('other modules hear of an application, a removal and a card, and can cancel each', async () => {
  const heard = await gm.run(async (item) => {
    const heard = [];
    let allows = false;
    const hooks = ['preApply', 'apply', 'preRemove', 'remove', 'preApplyCard', 'applyCard'].map((name) => [
      `ocf-sheets.${name}`,
      Hooks.on(
        `ocf-sheets.${name}`,
        (event) => heard.push(`${name} ${(event.item ?? event.action).split(':')[1]}`) && allows,
      ),
    ]);
    const [target] = tokens;
    const calls = [
      () => api.apply({ targets: target, item }),
      () => api.remove({ targets: target, item }),
      () => api.runAction(target, 'dodge'),
    ];
    for (const call of calls) {
      for (allows of [false, true]) {
        await call().catch(() => heard.push('refused'));
        heard.push(target.actor.effects.size);
      }
    }
    for (const [name, id] of hooks) Hooks.off(name, id);
    return heard;
  }, starter('conditions.prone'));
  expect(heard).toEqual([
    ...['preApply conditions.prone', 'refused', 0, 'preApply conditions.prone', 'apply conditions.prone', 1],
    ...[
      'preRemove conditions.prone',
      'refused',
      1,
      'preRemove conditions.prone',
      'remove conditions.prone',
      0,
    ],
    ...['preApplyCard dodge', 0, 'preApplyCard dodge', 'applyCard dodge', 1],
  ]);
});

test('in another game, a stance and an amount by formula run out, and an unknown unit is shown and stays', async () => {
  await gm.change(
    ANN,
    { type: 'setState', entry: 'fury', key: 'active', value: true },
    { type: 'applyEffect', source: 'vigil:charms.glow', state: { power: 3 } },
    { type: 'applyEffect', source: 'vigil:charms.omen' },
  );
  expect(await gm.hover(ANN)).toMatch(/Glow.*6 minutes.*Omen.*2 watch/);
  await gm.page.waitForFunction(() => tokens[3].actor._source.flags['ocf-sheets'].timers);
  const guard = () => expect.poll(() => gm.value(ANN, 'vigil:guard'));
  await guard().toBe(14);
  await pass(60);
  await guard().toBe(12);
  await pass(1e6);
  await on(ANN).toEqual([['charms.omen']]);
});

test('concentration in a field ends with that field, with the next casting, and with its caster', async () => {
  const SHELTER = ['charms.shelter'];
  await act(CY, 'chant', [ANN]);
  await act(CY, 'chant', [BO]);
  await on(ANN, BO).toEqual([[], SHELTER]);
  await gm.change(CY, { type: 'set', field: 'vigil:concentration.active', value: false });
  await on(ANN, BO).toEqual([[], []]);
  await act(CY, 'chant', [ANN]);
  await settled();
  await on(ANN, BO).toEqual([SHELTER, []]);
  await gm.run(() => tokens[5].actor.delete().then(() => null));
  await on(ANN).toEqual([[]]);
});

test('other modules hear of what ran out, though it cannot be ended on one of the actors', async () => {
  const gm = await (await openTable()).seat();
  await gm.apply(undefined, [0, 1], 'conditions.prone', { duration: { value: 1, units: 'minutes' } });
  await gm.run(async () => {
    window.heard = [];
    Hooks.on('ocf-sheets.remove', ({ targets }) => heard.push(targets[0].name));
    Hooks.on('preDeleteActiveEffect', ({ parent }) => parent !== tokens[0].actor);
    await game.time.advance(60);
  });
  await expect.poll(() => gm.run(() => heard)).toEqual(['Cleric']);
});
