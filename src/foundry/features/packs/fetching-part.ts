// The controls that fetch a pack, which any window may show.
import { OFFICIAL_PACKS } from '../../../sources/fetching/official.ts';
import { reporting } from '../../core/base/index.ts';
import { shelf } from '../../core/registry/index.ts';
import { around, dataAround, listenForClicks } from '../../core/ui/clicks.ts';
import { entered } from '../../core/ui/controls.ts';
import type { Part } from '../../core/ui/parts.ts';

/** The part `fetching`: a button for each official pack that the world lacks, and a box for any other. */
export const fetchingPart = ({ isOpen = false } = {}): Part => ({
  id: 'fetching',
  template: 'packs/fetching',
  context: { isOpen, official: OFFICIAL_PACKS.filter(({ id }) => !shelf().has(id)) },
});

/** Opens the list of packs first, since that shows the download's progress. */
async function fetchPack(source: string): Promise<void> {
  const [{ fetchPacks }, { showPacks }] = await Promise.all([import('./adding.ts'), import('./list.ts')]);
  await showPacks();
  await fetchPacks([{ source }]);
}

/** Binds the buttons and the form of `fetchingPart` in a window. */
export function listenForFetching(content: HTMLElement): void {
  listenForClicks(content, undefined, { fetch: (_none, button) => fetchPack(dataAround(button, 'source')) });
  content.addEventListener('submit', (event) => {
    const form = around(event, '.ocf-fetch');
    if (!form) return;
    event.preventDefault();
    void reporting(() => fetchPack(entered(form, 'source')));
  });
}
