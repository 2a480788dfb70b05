import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { characterFile, openTable, starter, textOf } from './table.ts';

const [HERO, CLERIC, BASE, TOKEN] = [0, 1, 2, 3];
const closings = [];
let table;
let gm;

beforeAll(async () => {
  const characters = ['fighter', 'cleric', 'fighter'].map(characterFile);
  table = await openTable({ characters, until: (closing) => closings.push(closing) });
  gm = await table.seat();
  await gm.run(async () => {
    const token = await tokens[2].actor.getTokenDocument({ x: 500, y: 900, actorLink: false });
    await canvas.scene.createEmbeddedDocuments('Token', [token]);
    window.entry = (at, id) => tokens[at].actor.items.find(({ system }) => system.entry === id);
  });
}, 120_000);
afterAll(() => Promise.all(closings.map((closing) => closing())));

/** Runs a function in the page, and gives the notifications that it caused. */
async function told(work, argument?) {
  await gm.run(() => void notices.splice(0));
  await gm.run(`(${work})(${JSON.stringify(argument)}).then(() => null)`);
  return gm.notices();
}
const copy = async (at, id) => {
  const { features, inventory } = await gm.file(at);
  return [...features, ...inventory].find((one) => one.id === id);
};
const set = (field, value) => ({ type: 'set', field: starter(field), value });

describe("another module's write", () => {
  it('is made, whether it has dotted paths, objects, operators or embedded lists', async () => {
    const said = await told(async () => {
      const { actor } = tokens[0];
      await entry(0, 'class').update({ 'system.state.level': 2 });
      await actor.update({ 'system.values.ocf-sheets-starter:hp.current': 5 });
      await actor.update({ 'system.values.-=ocf-sheets-starter:gold': null });
      await actor.update(actor.toObject(), { diff: false });
      const { system } = entry(0, 'bolts').toObject();
      await entry(0, 'bolts').update({ system: { ...system, quantity: 3 } }, { recursive: false });
      const tired = { source: 'ocf-sheets-starter:conditions.exhaustion', state: { level: 1 } };
      const effect = { name: 'Tired', type: 'ocf-sheets.applied', system: tired };
      await actor.update({
        items: [{ _id: entry(0, 'rope').id, system: { quantity: 2 } }],
        effects: [effect, effect],
      });
      await tokens[3].document.update({ 'delta.system.values.ocf-sheets-starter:hp.current': 20 });
    });
    expect(said).toBe('');
    const file = await gm.file(HERO);
    expect(file.values[starter('hp.current')]).toBe(5);
    expect(file.values).not.toHaveProperty([starter('gold')]);
    expect(file.applied).toMatchObject([{ state: { level: 2 } }]);
    expect((await copy(HERO, 'class')).state).toEqual({ level: 2 });
    expect([(await copy(HERO, 'bolts')).quantity, (await copy(HERO, 'rope')).quantity]).toEqual([3, 2]);
    expect([await gm.value(TOKEN, 'hp.current'), await gm.value(BASE, 'hp.current')]).toEqual([20, 28]);
  });

  it.each([
    [() => entry(0, 'class').update({ 'system.state.level': 99 }), /level/i],
    [() => entry(0, 'class').update({ 'system.choices.skills': 3 }), /"Fighter", system\.choices/],
    [() => entry(0, 'rope').update({ system: { quantity: 1 } }, { recursive: false }), /system\.item/],
    [() => entry(0, 'rope').update({ 'system.item': 'ocf-sheets-starter:nothing' }), /not made/],
    [() => tokens[0].actor.update({ 'system.choices': '{' }), /system\.choices is stored as JSON/],
    [() => tokens[0].actor.update({ 'system.packs': _del }), /without a game/],
    [() => tokens[0].actor.update({ 'system.packs': [{ id: 'gone', version: '1.0.0' }] }), /gone 1\.0\.0/],
    [() => tokens[0].actor.update({ 'system.format': 99 }), /newer/],
    [() => tokens[0].actor.update({ 'system.values.ocf-sheets-starter:hp.current': NaN }), /NaN/],
    [() => tokens[3].document.update({ 'delta.system.values': null }), /system\.values/],
    [
      () => tokens[0].actor.update({ items: [{ name: 'Air', type: 'ocf-sheets.copy' }] }),
      /"Air", system\.item/,
    ],
    [() => tokens[0].actor.effects.contents[0].update({ 'system.state.level': 7 }), /level/i],
    [() => tokens[3].document.update({ 'delta.system.homebrew': '{' }), /system\.homebrew/],
    [() => tokens[3].document.update({ delta: _replace({ system: { choices: '{' } }) }), /system\.choices/],
    [() => tokens[0].actor.clone({ 'system.choices': '[1]' }, { save: true }), /system\.choices/],
  ])('is refused with its reason, and changes nothing: %#', async (write, reason) => {
    const world = () =>
      gm.run(() => [game.actors.size, tokens[0].actor.toObject(), tokens[3].actor.toObject()]);
    const before = await world();
    expect(await told(write)).toMatch(reason);
    expect(await world()).toEqual(before);
  });

  it("sets a value by its bar's attribute, and keeps the values when it gives null for them all", async () => {
    const said = await told(async () => {
      const { actor } = tokens[1];
      await actor.update({ [`system.${actor.prototypeToken.bar1.attribute}.value`]: 4, 'system.unknown': 1 });
      await actor.update({ 'system.values': null });
    });
    expect([said, await gm.value(CLERIC, 'hp.current')]).toEqual(['', 4]);
  });

  it("keeps the copies in a list that replaces the actor's, where Foundry would delete those left out", async () => {
    const [given, sent] = await gm.run(async () => {
      const { actor } = tokens[1];
      const items = [...actor.items.toObject(), { name: 'Pebble', type: 'base' }];
      let sent;
      Hooks.once('preUpdateActor', (_actor, changed) => ((sent = changed.items), false));
      await actor.update({ items }, { recursive: false });
      return [items, sent].map((list) => list.map(({ name }) => name));
    });
    expect(sent).toEqual(given);
  });

  it('creates an actor from values by their OCF IDs', async () => {
    const values = await gm.run(async () => {
      const { specVersion, packs } = tokens[0].actor.toObject().system;
      const system = { specVersion, packs, values: { 'ocf-sheets-starter:xp.earned': 300 } };
      const actor = await Actor.create({ name: 'New', type: 'ocf-sheets.character', system });
      return (await api.exportCharacter(actor)).values;
    });
    expect(values).toEqual({ [starter('xp.earned')]: 300 });
  });
});

it('names the damage in an actor, exports it as it stands, and repairs it', async () => {
  await told(() => entry(0, 'class').update({ 'system.choices': '[object Object]' }, { ocfWrite: true }));
  const sheet = await gm.sheet(HERO);
  await expect.poll(textOf(sheet)).toContain('In the item "Fighter", system.choices is not valid');
  const before = await gm.file(HERO);
  expect(before.features[1].choices).toBe('[object Object]');
  await sheet.getByRole('button', { name: 'Repair' }).click();
  await gm.dialog.getByRole('button', { name: 'Drop these parts' }).click();
  await expect.poll(() => gm.value(HERO, 'hp.current').catch(String)).toBe(5);
  delete before.features[1].choices;
  expect(await gm.file(HERO)).toEqual(before);
  await gm.closeWindows();
});

describe('an unlinked token', () => {
  it("merges its base actor's condition into its own, and loses that part with it", async () => {
    const tire = (at, level) =>
      gm.change(at, { type: 'applyEffect', source: starter('conditions.exhaustion'), state: { level } });
    const levels = async () => (await gm.file(TOKEN)).applied.map(({ state }) => state.level);
    await tire(TOKEN, 2);
    await tire(BASE, 1);
    await expect.poll(levels).toEqual([3]);
    await told(() => tokens[2].actor.effects.contents[0].delete());
    await expect.poll(levels).toEqual([2]);
  });

  it('keeps its own class when the base gets another, and still follows what fits', async () => {
    await gm.change(TOKEN, { type: 'setState', entry: 'class', key: 'level', value: 2 });
    const other = { id: 'other', item: starter('classes.rogue'), state: { level: 1 } };
    await gm.change(BASE, { type: 'removeItem', entry: 'class' }, { type: 'addItem', entry: other });
    await expect.poll(() => gm.notices()).toContain('stay as they were');
    expect((await gm.file(TOKEN)).features.map(({ id }) => id)).toEqual(['ancestry', 'class']);
    await gm.change(BASE, { type: 'removeItem', entry: 'rope' });
    expect(await copy(TOKEN, 'rope')).toBeUndefined();
  });

  it('has its own hit points follow a lower maximum', async () => {
    await gm.change(TOKEN, set('hp.current', await gm.value(TOKEN, 'hp.max')));
    await gm.change(BASE, set('ability.con.score', 8));
    const max = await gm.value(TOKEN, 'hp.max');
    await expect.poll(async () => (await gm.file(TOKEN)).values[starter('hp.current')]).toBe(max);
  });
});

describe('a sheet', () => {
  it('keeps both texts, and warns, when another has saved one meanwhile', async () => {
    const sheet = await gm.sheet(CLERIC);
    await sheet.getByRole('searchbox').first().fill('Notes');
    const notes = sheet.locator('[data-tile$="creature.notes"] textarea');
    await notes.fill('Owes the smith.');
    await gm.change(CLERIC, set('creature.notes', 'Has the key.'));
    await notes.press('Enter');
    await expect.poll(() => gm.value(CLERIC, 'creature.notes')).toBe('Has the key.\nOwes the smith.');
    await expect.poll(() => gm.notices()).toContain('Both texts are kept');
    await sheet.getByRole('searchbox').first().fill('');
  });

  it('takes a double click on a box of a track once', async () => {
    const sheet = await gm.sheet(CLERIC);
    const box = sheet.locator('[data-tile*="uses.slot1.left"] .ocf-pip').locator('visible=true').nth(1);
    await box.dblclick({ delay: 150 });
    await expect.poll(() => gm.value(CLERIC, 'uses.slot1.left')).toBeLessThan(4);
    // Requests are made in order, so the clicks are through after this one.
    await gm.change(CLERIC, set('gold', 1));
    expect(await gm.value(CLERIC, 'uses.slot1.left')).toBe(2);
    await gm.closeWindows();
  });
});

it('opens one picker for a double click on @Choose', async () => {
  await gm.run(async () => {
    tokens[1].control();
    await ChatMessage.create({ content: '@Choose[CHOOSE:WEAPON|Maul]{A gift}' });
  });
  await gm.page.locator('.ocf-handout').dblclick();
  await gm.dialog.waitFor();
  await gm.frames();
  expect(await gm.page.locator('.ocf-prompt').count()).toBe(1);
});
