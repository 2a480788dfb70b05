/** The longest delay in milliseconds. A test that fails only with one reads something without waiting for it. */
const LAG = Number(process.env.PAGE_LAG ?? 0);

/** Runs in the page: holds back each socket message for a while, in order, and each drawing for the whole delay. */
function holdBack(lag: number) {
  const pause = (share) => new Promise((resolve) => setTimeout(resolve, share * lag));
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
  Object.defineProperty(WebSocket.prototype, 'onmessage', {
    set(receive) {
      let line = Promise.resolve();
      const later = (event) => (line = Promise.all([line, pause(Math.random())]).then(() => receive(event)));
      set.call(this, receive && later);
    },
  });
  addEventListener('DOMContentLoaded', () => {
    const windows = globalThis.foundry?.applications.api.ApplicationV2.prototype;
    if (windows) windows._preRender = () => pause(1);
  });
}

/** Makes a browser context's pages as slow and as uneven as `PAGE_LAG` asks. */
export async function addLag(context) {
  if (LAG === 0) return;
  await context.addInitScript(holdBack, LAG);
  await context.route('**/modules/**', async (route) => {
    await new Promise((resolve) => setTimeout(resolve, Math.random() * LAG));
    await route.fallback().catch(() => undefined);
  });
}
