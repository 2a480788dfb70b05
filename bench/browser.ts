import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { growthOver } from '../tests/browser/leak-rounds.ts';
import { countCalls, expectSeen } from './call-counts.ts';
import { median, megabytes, ratio, type Row } from './measuring.ts';
import { readyMade } from './samples.ts';
import { busyTime, MODULE_DIR, onTable, requestCounter } from './table.ts';

const FRAME = 1000 / 60;
const COMPUTE_SHEET = /function evaluateSheet\(/;
const ENGINE_WORK = /src\/(formula|display|engine\/(sheet|changes|actions))\//;

/** Imports a ready-made character and places tokens of it. */
const place = (page, id: string, count: number) =>
  page.evaluate(
    async ([file, count]) => placeTokens(await api.importCharacter(file), count),
    [readyMade(id), count],
  );

async function heapOf(cdp): Promise<number> {
  await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize = 0 } = await cdp.send('Runtime.getHeapUsage');
  return usedSize + embedderHeapUsedSize;
}

/** In the page: places tokens, and shows every one's summary with the highlight key. */
async function showTokens(count: number) {
  await placeTokens(game.actors.contents[0], count);
  canvas.tokens._highlight(true);
  await painted();
  if (document.querySelectorAll('.ocf-summary').length !== count) throw new Error('A token has no summary.');
}

async function clearTokens() {
  canvas.tokens._highlight(false);
  await canvas.scene.deleteEmbeddedDocuments(
    'Token',
    canvas.tokens.placeables.map(({ id }) => id),
  );
  await painted();
}

export const tokenRows = () =>
  onTable(async ({ page, cdp }): Promise<Row[]> => {
    await place(page, 'goblin', 1);
    const samples = { 500: [], 50: [] };
    for (const count of [50, 500, 50, 500, 50, 500, 50]) {
      await page.evaluate(clearTokens);
      const before = await heapOf(cdp);
      const ms = await busyTime(cdp, () => page.evaluate(showTokens, count));
      samples[count].push({ ms, bytes: (await heapOf(cdp)) - before });
    }
    // The first sample also pays for loading templates and compiling code.
    const both = [samples[500], samples[50].slice(1)];
    const work = 'placing and summarising 500 / 50 tokens';
    return [
      ratio(
        `${work}: time`,
        both.map((all) => Math.min(...all.map(({ ms }) => ms))),
        13,
      ),
      ratio(
        `${work}: memory`,
        both.map((all) => median(all.map(({ bytes }) => bytes))),
        13,
        megabytes,
      ),
    ];
  });

/** In the page: points at each of some tokens, and notes the time to a laid-out summary and what the next frame has. */
async function hoverOver([first, count]) {
  const samples = [];
  for (const { id } of canvas.tokens.placeables.slice(first, first + count)) {
    const element = document.querySelector(`[data-token-id="${id}"]`);
    await painted();
    const isPlaced = () => Boolean(document.querySelector('.ocf-summary')?.style.left);
    const [start, inNextFrame] = [performance.now(), nextFrame().then(isPlaced)];
    element.dispatchEvent(new PointerEvent('pointerover', { bubbles: true }));
    // Placing a summary takes a chain of promises, and no task or timer.
    for (let tick = 0; tick < 1000 && !isPlaced(); tick++) await undefined;
    document.body.getBoundingClientRect();
    samples.push({ ms: performance.now() - start, late: !(await inNextFrame) });
    element.dispatchEvent(new PointerEvent('pointerout', { bubbles: true }));
  }
  return samples;
}

export const hoverRows = () =>
  onTable(async ({ page, cdp, open }): Promise<Row[]> => {
    await place(page, 'wizard', 300);
    const samples = await page.evaluate(hoverOver, [0, 100]);
    const late = samples.filter(({ late }) => late).length;
    const take = await countCalls(cdp);
    await open();
    await take(ENGINE_WORK);
    await page.evaluate(hoverOver, [100, 10]);
    const first = expectSeen(await take(ENGINE_WORK), 'the work of a first hover');
    await page.evaluate(hoverOver, [100, 10]);
    const again = await take(ENGINE_WORK);
    return [
      ratio('first hover on a token of 300 / one frame', [median(samples.map(({ ms }) => ms)), FRAME], 1),
      { work: 'hovers not shown in the next frame', measured: `${late} of 100`, figure: late, most: 0 },
      {
        work: 'engine and view functions run by hovering again',
        measured: `${again}, after ${first} the first time`,
        figure: again,
        most: 0,
      },
    ];
  });

export const worldRows = () =>
  onTable(async ({ page, cdp, open }): Promise<Row[]> => {
    await page.evaluate(async (file) => {
      const { _id, ...data } = (await api.importCharacter(file)).toObject();
      await CONFIG.Actor.documentClass.createDocuments(
        Array.from({ length: 999 }, () => structuredClone(data)),
      );
    }, readyMade('wizard'));
    const take = await countCalls(cdp);
    await open();
    const [actors, computed] = [
      await page.evaluate(() => game.actors.contents.length),
      await take(COMPUTE_SHEET),
    ];
    await page.evaluate(() => api.sheet(game.actors.contents[0]));
    expectSeen(await take(COMPUTE_SHEET), 'computeSheet');
    const measured = `${computed} of ${actors} actors`;
    return [{ work: 'sheets computed on opening a world', measured, figure: computed, most: 0 }];
  });

export function requestRows() {
  const counter = requestCounter();
  return onTable(async ({ page }): Promise<Row[]> => {
    await place(page, 'goblin', 21);
    async function requestsFor(range: number[]) {
      await page.waitForTimeout(500);
      counter.sent = 0;
      await page.evaluate(async (range) => {
        const targets = canvas.tokens.placeables.slice(...range);
        await api.apply({ targets, item: 'ocf-sheets-starter:conditions.prone' });
        if (!targets.every(({ actor }) => actor.effects.contents.length === 1))
          throw new Error('A token is not prone.');
      }, range);
      await page.waitForTimeout(500);
      return expectSeen(counter.sent, 'requests to the server');
    }
    // A page's first change also makes the writer's standing claim.
    const first = await requestsFor([0, 1]);
    const twenty = await requestsFor([1, 21]);
    const work = 'requests to the server for a condition on 20 tokens';
    return [{ work, measured: `${twenty}; for the page's first change, ${first}`, figure: twenty, most: 1 }];
  }, counter.listen);
}

export function scriptRows() {
  const fetched = new Set<string>();
  const listen = (page) =>
    page.on(
      'request',
      (request) => /\/ocf-sheets\/.*\.js$/.test(request.url()) && fetched.add(basename(request.url())),
    );
  return onTable(async ({ page, open }): Promise<Row[]> => {
    await place(page, 'wizard', 3);
    fetched.clear();
    await open({ untouched: true });
    await page.waitForTimeout(1000);
    const sizes = [...fetched].map(
      (name) => gzipSync(readFileSync(join(MODULE_DIR, 'scripts', name))).length,
    );
    const figure =
      expectSeen(
        sizes.reduce((sum, size) => sum + size, 0),
        'the scripts',
      ) / 1000;
    const measured = `${fetched.size} ${fetched.size === 1 ? 'file' : 'files'}`;
    return [{ work: 'script fetched at start-up, gzipped', measured, figure, unit: ' kB', most: 130 }];
  }, listen);
}

export const leakRows = () =>
  onTable(async ({ page }): Promise<Row[]> => {
    await place(page, 'wizard', 4);
    return Object.entries(await growthOver(page, 1000)).map(([what, figure]) => ({
      work: `growth in ${what}`,
      measured: '1,000 rounds of a sheet and a hover',
      figure,
      most: 0,
    }));
  });
