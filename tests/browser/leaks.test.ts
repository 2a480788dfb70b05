import { describe, expect, it } from 'vitest';
import { growthOver } from './leak-rounds.ts';
import { characterFile, openTable } from './table.ts';

async function pageWithTokens() {
  const table = await openTable({ characters: ['wizard', 'goblin'].map(characterFile) });
  return (await table.seat()).page;
}

describe('opening sheets and hovering', () => {
  it('leaves no nodes and no listeners behind', async () => {
    const { nodes, listeners } = await growthOver(await pageWithTokens(), 30);
    expect(nodes).toBeLessThanOrEqual(0);
    expect(listeners).toBeLessThanOrEqual(0);
  });

  it('is seen to leak when something keeps each closed window', async () => {
    const page = await pageWithTokens();
    await page.evaluate(() => {
      Hooks.on('renderApplicationV2', (_, element) => window.addEventListener('resize', () => element));
    });
    const { nodes, listeners } = await growthOver(page, 4);
    expect(nodes).toBeGreaterThan(100);
    expect(listeners).toBeGreaterThanOrEqual(4);
  });
});
