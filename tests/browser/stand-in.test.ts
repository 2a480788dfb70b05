// The preview table must fail where Foundry does. Its documents here are of core's types, so the module takes no part.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openTable } from './table.ts';

let gm, player, closeTable;

beforeAll(async () => {
  const table = await openTable({ characters: [], until: (close) => (closeTable = close) });
  [gm, player] = [await table.seat('gm'), await table.seat('player1')];
  await gm.closeWindows();
  await gm.run(() => {
    window.plainActor = (data = {}) => Actor.create({ name: 'Plain', type: 'base', ...data });
    window.unlinkedToken = async (actor) => {
      const data = await actor.getTokenDocument({ x: 700, y: 700 });
      return (await canvas.scene.createEmbeddedDocuments('Token', [data]))[0];
    };
  });
});
afterAll(() => closeTable());

/** Makes an actor that the player has at an ownership level, and gives its ID once their page has it. */
async function sharedActor(level, data = {}) {
  const id = await gm.run(async (data) => (await plainActor(data)).id, {
    ownership: { default: level },
    ...data,
  });
  await player.page.waitForFunction((id) => game.actors.has(id), id);
  return id;
}

describe('dots', () => {
  it('split an object key, also inside an array, a flag key and an input name', async () => {
    const seen = await gm.run(async () => {
      const actor = await plainActor();
      await actor.update({ system: { 'srd-5.1:str': 8, list: [{ 'a.b': 1 }] } });
      await actor.setFlag('world', 'hp.max', 9);
      const form = Object.assign(document.createElement('form'), {
        innerHTML: '<input name="a.b" value="c">',
      });
      const { object } = new foundry.applications.ux.FormDataExtended(form);
      return [actor.toObject().system, actor.toObject().flags, foundry.utils.expandObject(object)];
    });
    expect(seen).toEqual([
      { 'srd-5': { '1:str': 8 }, list: [{ a: { b: 1 } }] },
      { world: { hp: { max: 9 } } },
      { a: { b: 'c' } },
    ]);
  });
});

describe('an update', () => {
  it('keeps the keys and embedded documents that it omits, and replaces an array whole', async () => {
    const seen = await gm.run(async () => {
      const item = (name) => ({ name, type: 'base' });
      const actor = await plainActor({
        system: { map: { a: 1, b: 2 }, list: [1, 2, 3] },
        items: [item('Old')],
      });
      await actor.update({ system: { map: { a: 5 }, list: [9] }, items: [item('New')] });
      const merged = actor.toObject().system;
      await actor.update({ system: { map: { b: _del } } });
      return { merged, deleted: actor.toObject().system.map, items: actor.items.map(({ name }) => name) };
    });
    expect(seen).toEqual({
      merged: { map: { a: 5, b: 2 }, list: [9] },
      deleted: { a: 5 },
      items: ['Old', 'New'],
    });
  });

  it('shows only once it resolves, so of two that rewrite one array the last wins', async () => {
    const seen = await gm.run(async () => {
      const actor = await plainActor({ system: { list: [] } });
      const add = (member) => actor.update({ 'system.list': [...actor.system.list, member] });
      const writes = [add('first'), add('second')];
      for (let turn = 0; turn < 100; turn++) await null;
      const early = [...actor.system.list];
      await Promise.all(writes);
      return { early, late: actor.system.list };
    });
    expect(seen).toEqual({ early: [], late: ['second'] });
  });
});

describe("an unlinked token's actor", () => {
  it("has its base actor's id and a UUID of its own, and follows the base where it has not been written", async () => {
    const { ids, ...seen } = await gm.run(async () => {
      const base = await plainActor({ system: { hp: 7, ac: 15 } });
      const token = await unlinkedToken(base);
      await token.actor.update({ 'system.hp': 2 });
      await base.update({ system: { hp: 8, ac: 16 } });
      const { id, uuid, system } = token.actor;
      const ids = [canvas.scene.id, token.id, base.id];
      return { ids, id, uuid, system, byId: game.actors.get(id).system };
    });
    expect(seen).toEqual({
      id: ids[2],
      uuid: `Scene.${ids[0]}.Token.${ids[1]}.Actor.${ids[2]}`,
      system: { hp: 2, ac: 16 },
      byId: { hp: 8, ac: 16 },
    });
  });
});

describe('hooks', () => {
  it("run on every client after a write, and only the requester's synchronous `pre` hook vetoes", async () => {
    const id = await sharedActor(3);
    await player.run((id) => {
      window.heard = [];
      Hooks.on('preUpdateActor', (actor) => actor.id !== id);
      Hooks.on(
        'updateActor',
        (actor, { name }, _options, user) => actor.id === id && heard.push([name, user]),
      );
    }, id);
    const { names, user } = await gm.run(async (id) => {
      const [actor, names] = [game.actors.get(id), []];
      for (const [name, veto] of [
        ['Async', async () => false],
        ['Sync', () => false],
      ]) {
        Hooks.once('preUpdateActor', veto);
        await actor.update({ name });
        names.push(actor.name);
      }
      return { names, user: game.user.id };
    }, id);
    expect(names).toEqual(['Async', 'Async']);
    await expect.poll(() => player.run(() => heard)).toEqual([['Async', user]]);
  });
});

describe('a player', () => {
  it('cannot write to an actor that they only observe, or to its effects', async () => {
    const failures = await player.run(
      async (id) => {
        const actor = game.actors.get(id);
        const writes = [
          actor.update({ name: 'Mine' }),
          actor.createEmbeddedDocuments('ActiveEffect', [{ name: 'Hex' }]),
        ];
        return (await Promise.allSettled(writes)).map(({ reason }) => reason?.message);
      },
      await sharedActor(2),
    );
    expect(failures).toEqual(Array(2).fill(expect.stringContaining('lacks permission')));
  });

  it('is named by the socket whatever their message says, and does not hear it themselves', async () => {
    const listen = () => {
      window.messages = [];
      game.socket.on('module.ocf-sheets', (data, sender) => messages.push([data.userId, sender]));
      return game.user.id;
    };
    const send = (userId) => game.socket.emit('module.ocf-sheets', { userId });
    const [gmId, playerId] = [await gm.run(listen), await player.run(listen)];
    await player.run(send, gmId);
    await expect.poll(() => gm.run(() => messages)).toEqual([[gmId, playerId]]);
    await gm.run(send, 'reply');
    await expect.poll(() => player.run(() => messages)).toEqual([['reply', gmId]]);
  });

  it('may be alone at the table', async () => {
    const alone = await (await openTable({ characters: [] })).seat('player1');
    expect(await alone.run(() => game.users.activeGM)).toBeNull();
  });
});

describe('an effect', () => {
  it('loses an origin that is no UUID, has no icon for a status alone, and outlasts its expiry', async () => {
    const token = await gm.run(async () => {
      window.bearer = await unlinkedToken(await plainActor({ prototypeToken: { actorLink: true } }));
      await bearer.actor.createEmbeddedDocuments('ActiveEffect', [
        { name: 'Status', statuses: ['prone'], origin: 'goblin-1' },
        { name: 'Shown', showIcon: CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS },
        { name: 'Brief', duration: { value: 6, units: 'seconds' } },
      ]);
      return bearer.id;
    });
    const icons = gm.page.locator(`[data-token-id="${token}"] .token-effects img`);
    await expect.poll(() => icons.count()).toBe(2);
    await gm.run(() => game.time.advance(6).then(() => null));
    await expect
      .poll(() =>
        gm.run(() => bearer.actor.effects.map(({ name, origin, active }) => [name, origin, active])),
      )
      .toEqual([
        ['Status', null, true],
        ['Shown', null, true],
        ['Brief', null, false],
      ]);
    await expect.poll(() => icons.count()).toBe(1);
  });

  it('needs a model with `changes`', async () => {
    const failure = await gm.run(() => {
      const [models, type] = [CONFIG.ActiveEffect.dataModels, 'ocf-sheets.applied'];
      const own = models[type];
      models[type] = class extends foundry.abstract.TypeDataModel {
        static defineSchema = () => ({});
      };
      try {
        return new ActiveEffect({ name: 'Bare', type }).name;
      } catch (error) {
        return error.message;
      } finally {
        models[type] = own;
      }
    });
    expect(failure).toContain('changes');
  });
});

describe('a new document', () => {
  it('keeps its _id only with keepId, needs 16 letters or digits there, and is pruned to its schema', async () => {
    const seen = await gm.run(async () => {
      const data = { _id: 'abcdefgh12345678', name: ' Padded ', type: 'base', unknown: 1 };
      const [fresh, kept] = [await Actor.create(data), await Actor.create(data, { keepId: true })];
      let refused = false;
      try {
        new Actor({ ...data, _id: 'goblin-1' });
      } catch {
        refused = true;
      }
      const { system } = new Item({
        name: 'Copy',
        type: 'ocf-sheets.copy',
        system: { unknown: 1 },
      }).toObject();
      const pruned = [kept.toObject(), system].map((source) => !('unknown' in source));
      return { ids: [fresh.id === data._id, kept.id], name: kept.name, refused, pruned };
    });
    expect(seen).toEqual({
      ids: [false, 'abcdefgh12345678'],
      name: 'Padded',
      refused: true,
      pruned: [true, true],
    });
  });
});

describe('a window', () => {
  const TEMPLATES = {
    none: 'Only text',
    two: '<p>One</p><p>Two</p>',
    inputs: '<div><input name="named" value="text"><input class="nameless"></div>',
  };

  beforeAll(async () => {
    for (const [name, body] of Object.entries(TEMPLATES))
      await gm.page.route(`**/probe/${name}.hbs`, (route) => route.fulfill({ body }));
    await gm.run(() => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      window.draw = (name) => {
        const Probe = class extends HandlebarsApplicationMixin(ApplicationV2) {};
        Probe.PARTS = { body: { template: `modules/probe/${name}.hbs` } };
        return new Probe().render({ force: true });
      };
    });
  });

  it.each(['none', 'two'])('refuses a part whose roots are %s', async (name) => {
    await expect(gm.run((name) => draw(name), name)).rejects.toThrow('single HTML element');
  });

  it('gives focus back only to an input with an id or a name', async () => {
    const focused = await gm.run(async () => {
      const [app, focused] = [await draw('inputs'), []];
      for (const selector of ['[name=named]', '.nameless']) {
        app.element.querySelector(selector).focus();
        await app.render();
        focused.push(document.activeElement.matches(selector));
      }
      return focused;
    });
    expect(focused).toEqual([true, false]);
  });

  it('opens for a user with limited ownership, who holds all of the data', async () => {
    const seen = await player.run(
      async (id) => {
        const actor = game.actors.get(id);
        const sheet = new foundry.applications.sheets.ActorSheetV2({ document: actor });
        return [sheet.isVisible, sheet.isEditable, actor.system.secret];
      },
      await sharedActor(1, { system: { secret: 'a vampire' } }),
    );
    expect(seen).toEqual([true, false, 'a vampire']);
  });
});

describe('core itself', () => {
  it('writes effects from the HUD and values from bars, and an Item change skips updateActor', async () => {
    const id = await gm.run(async () => {
      const prototypeToken = { actorLink: true, bar1: { attribute: 'hp' } };
      window.subject = await plainActor({ system: { hp: { value: 7, max: 7 } }, prototypeToken });
      const token = await unlinkedToken(subject);
      await token.update({ x: 900 });
      window.fired = [];
      for (const hook of ['updateActor', 'createItem', 'updateItem', 'createActiveEffect'])
        Hooks.on(hook, () => fired.push(hook));
      const [item] = await subject.createEmbeddedDocuments('Item', [{ name: 'Rope', type: 'base' }]);
      await item.update({ name: 'Cord' });
      await subject.modifyTokenAttribute('hp', -3, true, true);
      return token.id;
    });
    await gm.closeWindows();
    await gm.page.locator(`[data-token-id="${id}"]`).click({ button: 'right' });
    await gm.page.locator('#token-hud [data-palette="effects"]').first().click();
    await gm.page.locator('#token-hud [data-status-id]:visible').first().click();
    await expect
      .poll(() => gm.run(() => fired))
      .toEqual(['createItem', 'updateItem', 'updateActor', 'createActiveEffect']);
    expect(await gm.run(() => [subject.system.hp.value, subject.statuses.size])).toEqual([4, 1]);
  });
});

it('throws on a part of Foundry that it does not have', async () => {
  await expect(gm.run(() => game.playlists)).rejects.toThrow('not part of the preview table');
});

it('cleans an update before its pre steps see it', async () => {
  const seen = await gm.run(async () => {
    const actor = await plainActor();
    let changes;
    Hooks.once('preUpdateActor', (_actor, given) => void (changes = structuredClone(given)));
    await actor.update({ name: { first: 'Ann' }, sort: '3', unknown: 1 });
    return changes;
  });
  expect(seen).toEqual({ _id: expect.any(String), name: '[object Object]', sort: 3 });
});

it("moves the clock before the round, on a player's page too, and not for the first round", async () => {
  await player.run(() => {
    window.moves = [];
    const start = game.time.worldTime;
    const note = () => void moves.push([game.combat.round, game.time.worldTime - start]);
    for (const hook of ['updateWorldTime', 'updateCombat']) Hooks.on(hook, note);
  });
  await gm.run(async () => void (await (await Combat.create({ active: true })).nextRound()));
  await player.page.waitForFunction(() => game.combat?.started);
  await player.run(async () => void (await game.combat.nextRound()));
  expect(await player.run(() => moves)).toEqual([
    [1, 0],
    [1, 6],
    [2, 6],
  ]);
});
