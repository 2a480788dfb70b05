/** Runs in the page: opens and closes a sheet, and points at a token, `rounds` times over. */
async function useTable(rounds: number) {
  const tokens = canvas.tokens.placeables;
  const point = (type, { id }) =>
    document
      .querySelector(`[data-token-id="${id}"]`)
      .dispatchEvent(new PointerEvent(type, { bubbles: true }));
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  for (let round = 0; round < rounds; round++) {
    const token = tokens[round % tokens.length];
    const sheet = await token.actor.sheet.render({ force: true });
    if (!sheet.element.querySelector('[data-tile]')) throw new Error('The sheet shows no value.');
    await sheet.close({ animate: false });
    point('pointerover', token);
    await pause();
    if (!document.querySelector('.ocf-summary')) throw new Error('The token shows no summary.');
    point('pointerout', token);
  }
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}

/** What is alive in the page, whether it is attached or not. */
async function census(page, cdp) {
  // One collection frees the script's wrappers, and the next the nodes that they held.
  for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
  const hooks = await page.evaluate(() => Object.values(Hooks.events).flat().length);
  return { nodes, listeners: jsEventListeners + hooks };
}

/** By how much the page's nodes and listeners grow over some rounds of use, after two for each token. */
export async function growthOver(page, rounds: number) {
  const cdp = await page.context().newCDPSession(page);
  const tokens = await page.evaluate(() => canvas.tokens.placeables.length);
  await page.evaluate(useTable, 2 * tokens);
  const before = await census(page, cdp);
  // Ending on the same token as before leaves the same things in the browser's own caches.
  await page.evaluate(useTable, Math.ceil(rounds / tokens) * tokens);
  const after = await census(page, cdp);
  return { nodes: after.nodes - before.nodes, listeners: after.listeners - before.listeners };
}
