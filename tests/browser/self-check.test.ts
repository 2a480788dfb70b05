import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { projectRoot } from '../support/shared.ts';
import { LANTERN } from '../support/lantern-pack.ts';
import { addPack, zipOf } from './files.ts';
import { openTable } from './table.ts';

async function selfCheck(gm) {
  await gm.closeWindows();
  const opening = gm.openSettingsMenu('selfCheck');
  await gm.dialog.locator('[type="submit"]').click();
  const report = await gm.page.getByLabel('The report').inputValue({ timeout: 60_000 });
  await gm.closeWindows();
  await opening;
  return Object.fromEntries(
    report
      .split('\n')
      .slice(1)
      .map((line) => line.split(/: (.*)/)),
  );
}

const documents = (seat) =>
  seat.run(() =>
    [game.actors, game.scenes, game.messages, game.combats, game.journal].map((all) =>
      all.map((one) => one.toObject()),
    ),
  );

it('passes on the preview table, has a check for each unconfirmed API, and leaves nothing behind', async () => {
  const worldDir = scratchFolder();
  const table = await openTable({ worldDir });
  const gm = await table.seat();
  await addPack(gm, { 'a.zip': zipOf(LANTERN) });
  await Promise.all([table.seat('player1'), table.seat('gm')]);
  const state = async () => [
    await documents(gm),
    readdirSync(join(worldDir, 'storage'), { recursive: true }),
  ];
  const before = await state();
  const verdicts = await selfCheck(gm);
  expect(Object.entries(verdicts).filter(([, verdict]) => verdict !== 'ok')).toEqual([]);
  expect(await state()).toEqual(before);

  const rows = readFileSync(join(projectRoot, 'docs/foundry-api.md'), 'utf8').match(
    /^\|.*\*\*unconfirmed\*\*.*/gm,
  );
  const named = rows.map((row) => /\*\*unconfirmed\*\*: `([\w-]+)`/.exec(row)?.[1]);
  expect(new Set(named)).toEqual(new Set(Object.keys(verdicts)));
});

it('reports what fails and what it could not try, and still cleans up', async () => {
  const gm = await (await openTable()).seat();
  await gm.run(() => {
    Actor.prototype.toggleStatusEffect = () => Promise.reject(new Error('no such thing'));
  });
  const before = await documents(gm);
  expect(await selfCheck(gm)).toMatchObject({
    'status-toggle': 'FAILED: no such thing',
    'socket-sender': 'not tried',
    'unlinked-writes': 'ok',
  });
  expect(await documents(gm)).toEqual(before);
});
