import { addDirectoryButton, defineSetting, isCharacter, reporting } from '../../core/base/index.ts';
import { packsLoaded } from '../../core/registry/index.ts';
import { listenForFiles } from '../../core/ui/file-drops.ts';

const welcomed = defineSetting<boolean>('welcomed', { scope: 'world', default: false });

async function openQuickStart(): Promise<void> {
  const [{ showQuickStart }] = await Promise.all([import('./quick-start.ts'), packsLoaded()]);
  await showQuickStart();
}

const listening = new WeakSet<HTMLElement>();

/** Adds the GM's button for characters, and takes files that are dropped on the list of actors. */
export function init(): void {
  welcomed.register();
  addDirectoryButton({ label: 'OCF.QuickStart.Title', icon: 'fa-user-plus', run: openQuickStart });
  Hooks.on('renderActorDirectory', (_directory, element) => {
    if (listening.has(element) || !game.user.can('ACTOR_CREATE')) return;
    listening.add(element);
    listenForFiles(element, async (files) => (await import('./importing.ts')).importCharacters(files));
  });
}

/** On a world's first run, leads its GM to a token. */
export async function ready(): Promise<void> {
  if (!game.user.isActiveGM || welcomed.get() || game.actors.some(isCharacter)) return;
  await reporting(() => Promise.all([openQuickStart(), welcomed.set(true)]));
}
