// What must stay quick at a big table: a long chat, a crowded map, a long tracker and long lists.
import { expectSeen } from './call-counts.ts';
import { median, ratio, type Row } from './measuring.ts';
import { hoarder, readyMade } from './samples.ts';
import { busyTime, onTable, requestCounter } from './table.ts';

const FRAME = 1000 / 60;

/** The median CPU time of some work in the page, which is given the number of its turn. */
async function medianTime({ page, cdp }, work, turns = 15): Promise<number> {
  const times = [];
  for (let turn = 0; turn < turns; turn++) times.push(await busyTime(cdp, () => page.evaluate(work, turn)));
  return median(times);
}

/** In the page: moves the last token, which is on no card, and waits for whatever follows from that. */
async function moveBystander(turn: number) {
  await canvas.tokens.placeables.at(-1).document.update({ y: (3 + (turn % 2)) * canvas.grid.size });
  await new Promise((resolve) => setTimeout(resolve, 80));
  await painted();
}

/** In the page: copies the one card until the chat has so many, and waits until they are drawn. */
async function fillChat(count: number) {
  const { _id, ...card } = game.messages.contents[0].toObject();
  // In view, the whole log would be laid out again for each card that is added.
  const { style } = document.querySelector('#chat .chat-log');
  style.display = 'none';
  await ChatMessage.implementation.createDocuments(
    Array.from({ length: count - game.messages.size }, () => structuredClone(card)),
  );
  while (document.querySelectorAll('#chat .ocf-card').length < count)
    await new Promise((resolve) => setTimeout(resolve, 200));
  style.display = '';
  ui.chat.scrollBottom();
  await painted();
}

export const chatRows = () =>
  onTable(async (table): Promise<Row[]> => {
    await table.page.evaluate(async (file) => {
      await placeTokens(await api.importCharacter(file), 3);
      const [attacker, target] = canvas.tokens.placeables;
      await api.runAction(attacker, 'attack', { entry: 'scimitar', targets: [target] });
    }, readyMade('goblin'));
    const withOne = await medianTime(table, moveBystander);
    await table.page.evaluate(fillChat, 2000);
    await medianTime(table, moveBystander, 3);
    return [
      ratio(
        'moving a token, 2,000 cards in chat / 1 card',
        [await medianTime(table, moveBystander), withOne],
        1.5,
      ),
    ];
  });

/** In the page: pans for ten frames. */
async function pan(turn: number) {
  for (let frame = 0; frame < 10; frame++) {
    canvas.pan({ x: canvas.stage.pivot.x + (turn % 2 ? 4 : -4) });
    await nextFrame();
  }
}

export const panRows = () =>
  onTable(async (table): Promise<Row[]> => {
    const { page } = table;
    await page.evaluate(
      async (file) => placeTokens(await api.importCharacter(file), 500),
      readyMade('goblin'),
    );
    const frameTime = async () => {
      const times = [];
      for (let turn = 0; turn < 9; turn++)
        times.push(
          await page.evaluate(
            `(async () => { const start = performance.now(); await (${pan})(${turn}); return (performance.now() - start) / 10; })()`,
          ),
        );
      return median(times);
    };
    const without = await frameTime();
    await page.evaluate(() => (canvas.tokens._highlight(true), painted()));
    expectSeen(await page.locator('.ocf-summary').count(), 'summaries');
    return [
      ratio(
        'a frame of panning with the highlight key, 500 tokens / without the key',
        [await frameTime(), without],
        2,
      ),
    ];
  });

/** In the page: starts a combat of so many burning ogres, in place of the last one. */
async function startFight([file, count]) {
  await Promise.all(game.combats.map((combat) => combat.delete()));
  // The end of a combat runs the turn action once more.
  await new Promise((resolve) => setTimeout(resolve, 2000));
  await canvas.scene.deleteEmbeddedDocuments(
    'Token',
    canvas.tokens.placeables.map(({ id }) => id),
  );
  await placeTokens(await api.importCharacter(file), count);
  await api.apply({ targets: canvas.tokens.placeables, item: 'ocf-sheets-starter:markers.burning' });
  const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
  const combatants = canvas.tokens.placeables.map(({ id, document }, at) => ({
    tokenId: id,
    sceneId: canvas.scene.id,
    actorId: document.actorId,
    initiative: -at,
  }));
  await combat.createEmbeddedDocuments('Combatant', combatants);
  const reported = new Promise((resolve) => Hooks.once('createChatMessage', resolve));
  await combat.startCombat();
  await reported;
}

/** In the page: a change of turn, up to the line in chat that tells of the fire's damage. */
async function nextTurn() {
  const reported = new Promise((resolve) => Hooks.once('createChatMessage', resolve));
  await game.combat.nextTurn();
  await reported;
  await painted();
}

export function turnRows() {
  const counter = requestCounter();
  return onTable(async (table): Promise<Row[]> => {
    const times = [];
    for (const count of [100, 10]) {
      await table.page.evaluate(startFight, [readyMade('ogre'), count]);
      times.push(await medianTime(table, nextTurn, 7));
    }
    await table.page.evaluate(startFight, [readyMade('ogre'), 100]);
    await medianTime(table, nextTurn, 2);
    await table.page.waitForTimeout(500);
    counter.sent = 0;
    await table.page.evaluate(nextTurn);
    await table.page.waitForTimeout(500);
    // The tracker's update is one request.
    const figure = expectSeen(counter.sent, 'requests to the server') - 1;
    return [
      ratio('a turn change, 100 combatants with a turn action / 10', times, 13),
      { work: 'requests for that turn change', measured: "besides the tracker's own", figure, most: 1 },
    ];
  }, counter.listen);
}

/** In the page: selects each token in turn, and notes the time to a laid-out bar and what the next frame has. */
async function selectEach() {
  const samples = [];
  for (const token of canvas.tokens.placeables) {
    // The pointer rests on a token before it is clicked.
    Hooks.callAll('hoverToken', token, true);
    await painted();
    Hooks.callAll('hoverToken', token, false);
    await painted();
    const isShown = () =>
      document.querySelector('.ocf-action-bar:not([hidden]) header img')?.alt === token.document.name;
    const start = performance.now();
    const inNextFrame = nextFrame().then(isShown);
    token.control();
    for (let tick = 0; tick < 1000 && !isShown(); tick++) await undefined;
    document.body.getBoundingClientRect();
    samples.push({ ms: performance.now() - start, late: !(await inNextFrame) });
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
  return samples;
}

export const barRows = () =>
  onTable(async ({ page }): Promise<Row[]> => {
    const wizard = hoarder(10);
    const inventory = Array.from({ length: 80 }, (_, at) => ({
      id: `dagger-${at}`,
      item: 'ocf-sheets-starter:weapons.dagger',
      equipped: true,
    }));
    const actions = await page.evaluate(
      async (file) => {
        await placeTokens(await api.importCharacter(file), 21);
        const names = canvas.tokens.placeables.map(({ id }, at) => ({ _id: id, name: `Wizard ${at}` }));
        await canvas.scene.updateEmbeddedDocuments('Token', names);
        return (await api.sheet(canvas.tokens.placeables[0])).actions.length;
      },
      { ...wizard, inventory: [...wizard.inventory, ...inventory] },
    );
    // The first selection of all fetches the bar's code.
    const samples = (await page.evaluate(selectEach)).slice(1);
    const late = samples.filter(({ late }) => late).length;
    return [
      ratio(
        `selecting a token to its laid-out bar, ${actions} actions / one frame`,
        [median(samples.map(({ ms }) => ms)), FRAME],
        1,
      ),
      {
        work: 'bars not shown in the next frame',
        measured: `${late} of ${samples.length}`,
        figure: late,
        most: 0,
      },
    ];
  });
