import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { findChromium } from '../../scripts/chromium.ts';
import { startCommand } from '../support/command.ts';
import { KEEPER, LANTERN, renamed } from '../support/lantern-pack.ts';
import { scratchFolder } from '../support/scratch.ts';
import { textOf } from './table.ts';

it('`table --pack` shows a changed source in the open page, and keeps the last good one', async () => {
  const folder = scratchFolder({ ...renamed(LANTERN, (path) => `lantern/${path}`), 'keeper.yaml': KEEPER });
  const table = startCommand(folder, 'table --pack lantern --character keeper.yaml --port 0'.split(' '));
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--no-sandbox'] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await expect.poll(table.address).toBeDefined();
  await page.goto(table.address());

  const summary = async () => {
    await page.mouse.move(1, 400);
    await page.locator('[data-token-id]').hover();
    return textOf(page.locator('.ocf-summary'))();
  };
  const saveLamp = (value) => {
    const path = 'content/gear/lamp.yaml';
    writeFileSync(join(folder, 'lantern', path), LANTERN[path].replace('value: 5', `value: ${value}`));
  };
  await expect.poll(summary).toMatch(/Light 11/i);
  saveLamp(20);
  await expect.poll(summary).toMatch(/Light 26/i);
  saveLamp('[');
  await expect.poll(table.output).toMatch(/lamp\.yaml:\d+.*error/);
  await page.reload();
  await expect.poll(summary).toMatch(/Light 26/i);
});
