import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { sendRequest } from './hand-made.ts';
import { openTable, starter, textOf } from './table.ts';

const [FIGHTER, CLERIC, GOBLIN] = [0, 1, 2];
const button = (within, name) => within.getByRole('button', { name, exact: true });

let gm, fighter, cleric, goblin, close;
beforeAll(async () => {
  const table = await openTable({ until: (closing) => (close = closing) });
  gm = await table.seat();
  fighter = await table.seat('player1');
  cleric = await table.seat('player2');
  goblin = await gm.run((at) => tokens[at].actor.uuid, GOBLIN);
});
afterAll(() => close());

async function relay(policy) {
  await gm.setting('relay', policy);
  for (const { page } of [fighter, cleric])
    await page.waitForFunction((policy) => game.settings.get('ocf-sheets', 'relay') === policy, policy);
}

beforeEach(async () => {
  await gm.run(async () => {
    for (const message of [...game.messages]) await message.delete();
  });
  await gm.change(GOBLIN, { type: 'set', field: starter('hp.current'), value: 7 });
  await relay('allow');
  for (const seat of [fighter, cleric]) await expect.poll(() => seat.cards.count()).toBe(0);
});

const lastCard = (seat) =>
  seat.run(() => {
    const message = game.messages.contents.at(-1);
    return { id: message.id, record: JSON.parse(message.getFlag('ocf-sheets', 'run')) };
  });

/** Writes a card as a player's console could, and waits until the GM has it. */
async function writeCard(seat, record, content = '<div class="ocf ocf-roll"><div>Card</div></div>') {
  const id = await seat.run(
    async ([record, content]) => {
      const flags = { 'ocf-sheets': { run: JSON.stringify(record) } };
      return (await ChatMessage.implementation.create({ content, speaker: { alias: 'Goblin' }, flags })).id;
    },
    [record, content],
  );
  await gm.page.locator(`[data-message-id="${id}"] .ocf-card`).waitFor();
  return id;
}

const post = (seat, record, more = {}) =>
  sendRequest(seat, 'post', { record, rolls: [], whisper: [], blind: false, applyOwn: false, ...more });

async function applyLast(seat) {
  const { id, record } = await lastCard(seat);
  const share = record.shares.findIndex(({ actor }) => actor === goblin);
  return sendRequest(seat, 'apply-shares', { card: id, assignments: [{ share, actor: goblin }] });
}

const castFlame = () =>
  cleric.start(CLERIC, 'cast', { source: starter('spells.sacred-flame'), targets: [GOBLIN] });

test("a player's message does not answer a goblin's saving throw", async () => {
  await relay('deny');
  await castFlame();
  await expect.poll(textOf(gm.cards)).toMatch(/Waiting for Goblin/);
  const { id, record } = await lastCard(gm);
  const { waiting, ...rest } = record;
  const answering = { card: id, asker: record.source };
  await writeCard(cleric, {
    ...rest,
    source: goblin,
    run: waiting.run,
    outcome: { result: 'failure' },
    answering,
  });
  await cleric.frames();
  expect(await textOf(cleric.cards.first())()).toMatch(/Waiting for/);

  await gm.loadDice([20, 20]);
  await gm.cards.first().getByRole('button', { name: 'Answer for' }).dblclick();
  await expect.poll(async () => (await lastCard(gm)).record.replies).toHaveLength(1);
  expect((await lastCard(gm)).record.log.find(({ kind }) => kind === 'handoff').outcome.result).toBe(
    'success',
  );
  expect(await gm.cards.count()).toBe(3);
});

test("a goblin's failed save serves one run, and a run is signed once", async () => {
  await gm.loadDice([1, 20]);
  await cleric.loadDice([2, 8]);
  await castFlame();
  await button(cleric.cards, 'Apply').dblclick();
  await expect.poll(() => gm.value(GOBLIN, 'hp.current')).toBe(5);
  const { id, record } = await lastCard(gm);
  expect(await sendRequest(cleric, 'delete-card', { card: id })).toBe('OCF.Rolling.UndoFirst');
  for (const copy of [record, { ...record, id: 'another' }]) {
    expect(await post(cleric, copy)).toBe('done');
    expect(await applyLast(cleric)).toBe('OCF.Rolling.Unverified');
  }
  expect(await post(cleric, record, { replaces: id })).toBe('OCF.Rolling.CardGone');

  await fighter.loadDice([15, 20], [1, 8]);
  await fighter.start(FIGHTER, 'attack', { entry: 'longsword', targets: [GOBLIN], apply: true });
  await expect.poll(() => gm.value(GOBLIN, 'hp.current')).toBe(1);
  expect(await applyLast(fighter)).toBe('OCF.Rolling.AlreadyApplied');
  const blow = (await lastCard(gm)).record;
  for (const copy of [blow, { ...blow, id: 'renamed', subject: { item: starter('weapons.dagger') } }]) {
    expect(await post(fighter, copy)).toBe('done');
    expect(await applyLast(fighter)).toBe('OCF.Rolling.Unverified');
  }
  expect(await gm.value(GOBLIN, 'hp.current')).toBe(1);
});

test("a player's copy of a goblin's card names its author, and does nothing", async () => {
  await gm.loadDice([18, 20], [3, 6]);
  await gm.start(GOBLIN, 'attack', { entry: 'scimitar', targets: [CLERIC] });
  await button(gm.cards, 'Apply').waitFor();
  const { record } = await lastCard(gm);
  const card = await writeCard(
    fighter,
    record,
    '<div hidden><div class="ocf ocf-roll"></div></div><b>Real</b>',
  );
  const copy = gm.cards.last();
  expect(await textOf(copy.locator('.message-sender'))()).toBe('Player 1');
  expect(await textOf(copy)()).toMatch(/Unchecked: Player 1 posted this, and does not own/);
  expect(await textOf(copy)()).not.toContain('Real');
  expect(await copy.locator('.ocf-card button').count()).toBe(0);
  const assignments = [{ share: record.shares.length - 1, actor: record.shares.at(-1).actor }];
  expect(await sendRequest(cleric, 'apply-shares', { card, assignments })).toBe('OCF.Rolling.NotFromOwner');
});

test("a player's own card is marked, cannot be edited under the GM's hand, and sets no monster going", async () => {
  await fighter.loadDice([15, 20], [1, 8]);
  await fighter.start(FIGHTER, 'attack', { entry: 'longsword', targets: [GOBLIN] });
  await button(gm.cards, 'Apply').waitFor();
  const { record } = await lastCard(gm);
  const card = await writeCard(fighter, record);
  const shares = [{ actor: goblin, changes: [{ type: 'set', field: starter('hp.current'), value: 0 }] }];
  const edited = JSON.stringify({ ...record, shares });
  await fighter.run(
    ([id, text]) =>
      game.messages
        .get(id)
        .update({ 'flags.ocf-sheets.run': text })
        .then(() => null),
    [card, edited],
  );
  await expect.poll(async () => (await lastCard(gm)).record.shares).toEqual(shares);
  await expect.poll(textOf(gm.cards.last())).toMatch(/Unchecked: Player 1 posted this, and the GM's client/);
  await button(gm.cards.last(), 'Apply').click();
  await expect.poll(() => gm.value(GOBLIN, 'hp.current')).toBe(3);

  const waiting = { actor: goblin, run: { action: { id: starter('long-rest') }, participants: {} } };
  expect(await post(fighter, { ...record, id: 'rest', outcome: undefined, shares: [], waiting })).toBe(
    'done',
  );
  await expect
    .poll(textOf(gm.tray))
    .toMatch(/Goblin.* Long rest, against Fighter's Longsword \(unchecked\)/i);
  expect(await gm.value(GOBLIN, 'hp.current')).toBe(3);
});

const HOMEBREW = {
  rules: {
    effects: [{ target: { rolls: ['damage-roll.weapon'] }, op: 'add', value: 2 }],
    actions: [
      {
        id: 'unmake',
        participants: { target: {} },
        steps: [
          {
            id: 'unmake',
            kind: 'changes',
            to: 'target',
            changes: [
              { type: 'set', field: 'hp.current', value: 1 },
              { type: 'removeItem', copies: { type: 'weapon', where: 'true' } },
              { type: 'removeEffect', applied: { where: 'true' } },
            ],
          },
        ],
      },
      {
        id: 'lull',
        participants: { target: {} },
        steps: [{ id: 'rest', kind: 'action', use: 'long-rest', each: 'target', as: 'participant' }],
      },
    ],
  },
};

test("what a player's homebrew does to a goblin waits for the GM's click, whoever runs it", async () => {
  for (const [seat, at] of [
    [fighter, FIGHTER],
    [cleric, CLERIC],
  ])
    await seat.change(at, { type: 'setHomebrew', homebrew: HOMEBREW });
  await gm.change(GOBLIN, { type: 'applyEffect', source: starter('conditions.poisoned') });
  const before = await gm.file(GOBLIN);
  const run = (seat, action, options = {}) =>
    seat.run(
      ([action, options]) =>
        api.runAction(tokens[0], action, { ...options, targets: [tokens[2]], apply: true }).then(() => null),
      [action, options],
    );

  await fighter.loadDice([15, 20], [1, 8]);
  await run(fighter, 'attack', { entry: 'longsword' });
  expect(await applyLast(fighter)).toBe('OCF.Rolling.LeftToGM');
  for (const seat of [gm, fighter]) {
    await run(seat, 'homebrew:unmake');
    expect(await applyLast(fighter)).toBe('OCF.Rolling.LeftToGM');
  }
  expect(await gm.file(GOBLIN)).toEqual(before);
  await expect.poll(textOf(fighter.cards.last())).toMatch(/homebrew.*The GM applies this/);
  await button(gm.cards.last(), 'Apply').click();
  await expect.poll(() => gm.value(GOBLIN, 'hp.current')).toBe(1);
  await button(gm.cards.last(), 'Undo').click();
  await expect.poll(() => gm.value(GOBLIN, 'hp.current')).toBe(7);

  // The cleric's homebrew has no part in this spell.
  await gm.loadDice([1, 20], [1, 20]);
  await cleric.loadDice([2, 8]);
  await castFlame();
  await button(cleric.cards, 'Apply').click();
  await expect.poll(() => gm.value(GOBLIN, 'hp.current')).toBe(5);

  await fighter.start(FIGHTER, 'homebrew:lull', { targets: [GOBLIN] });
  await expect.poll(textOf(gm.tray)).toMatch(/Long rest.*unchecked/i);
  expect(await gm.value(GOBLIN, 'hp.current')).toBe(5);
});

const KENNEL = {
  'pack.yaml': '{ id: kennel, version: 1.0.0, specVersion: 0.4.1, license: CC0-1.0, defaultLanguage: en }',
  'rules/core.yaml': `
fields:
  hp: { type: integer, input: true, default: 9 }
links:
  pet: { fields: { hp: { type: integer, default: 0 } } }
actions:
  - id: dismiss
    steps: [{ id: go, kind: changes, to: { link: pet }, changes: [{ type: set, field: 'kennel:hp', value: 0 }] }]
`,
};

test("a player gains no hold on a monster by writing its ID into their own actor's links, or as its own", async () => {
  const character = (id) => ({ specVersion: '0.4.1', id, packs: [{ id: 'kennel', version: '1.0.0' }] });
  const table = await openTable({
    packs: [scratchFolder(KENNEL)],
    characters: ['keeper', 'wolf'].map(character),
  });
  const [master, player] = [await table.seat(), await table.seat('player1')];
  await master.run(() =>
    tokens[1].actor
      .update({ ownership: Object.fromEntries(game.users.players.map(({ id }) => [id, 0])) })
      .then(() => null),
  );
  const { id } = await master.file(1);
  const before = await player.file(0);
  const actor = await player.run(() => tokens[0].actor.uuid);
  const after = { ...before, links: { 'kennel:pet': id } };
  expect(await sendRequest(player, 'replace', { files: [{ actor, before, after }] })).toBe('done');
  await player.run(() => api.runAction(tokens[0], 'dismiss', { apply: true }).then(() => null));
  await expect.poll(textOf(master.cards)).toContain('a linked character that the player does not own');
  expect(await master.value(1, 'kennel:hp')).toBe(9);

  await player.run((id) => tokens[0].actor.update({ 'system.id': id }).then(() => null), id);
  await master.page.waitForFunction((id) => tokens[0].actor.system.id === id, id);
  expect([(await master.file(0)).id, (await master.file(1)).id]).toEqual([actor, id]);
});
