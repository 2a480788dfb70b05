// Keeps the bar clear of the hotbar and the Token HUD, and the tray clear of the bar.

const GAP = 8;

/** The CSS property that tells the tray how many pixels at the bottom of the window the hotbar and the bar take. */
const TOP_PROPERTY = '--ocf-bar-top';

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Hides the bar while the Token HUD's buttons would be under it. */
function giveWay(bar: HTMLElement): void {
  const box = bar.getBoundingClientRect();
  const controls = canvas.tokens?.hud?.object
    ? document.querySelectorAll('#token-hud :is(button, input)')
    : [];
  bar.classList.toggle(
    'is-aside',
    [...controls].some((control) => overlap(box, control.getBoundingClientRect())),
  );
}

/** Follows the bar's size and its neighbours from now on. `onResize` is told of the bar's width. */
export function keepPlaced(bar: HTMLElement, onResize: (width: number) => void): void {
  function place(): void {
    const hotbar = document.querySelector('#hotbar')?.getBoundingClientRect();
    const bottom = (hotbar?.height ? innerHeight - hotbar.top : 0) + GAP;
    bar.style.bottom = `${bottom}px`;
    const top = bar.hidden ? 0 : bottom + bar.offsetHeight + GAP;
    // On the body, the property would have every element of the page styled again.
    for (const tray of document.querySelectorAll<HTMLElement>('.ocf-tray'))
      tray.style.setProperty(TOP_PROPERTY, `${top}px`);
    giveWay(bar);
  }
  new ResizeObserver(() => {
    place();
    if (!bar.hidden) onResize(bar.offsetWidth);
  }).observe(bar);
  // The tray is added to the page when it is first needed.
  new MutationObserver(place).observe(document.body, { childList: true });
  addEventListener('resize', place);
  for (const hook of ['renderTokenHUD', 'closeTokenHUD', 'canvasPan'] as const)
    Hooks.on(hook, () => void (bar.hidden || requestAnimationFrame(place)));
}
