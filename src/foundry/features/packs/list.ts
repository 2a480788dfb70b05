import type { Pin } from '../../../engine/index.ts';
import { onPacksChanged } from '../../core/registry/index.ts';
import { dataAround, listenForClicks, type Clicks } from '../../core/ui/clicks.ts';
import { listenForFiles } from '../../core/ui/file-drops.ts';
import { pickFiles } from '../../core/ui/files.ts';
import { oneAtATime } from '../../core/ui/one-at-a-time.ts';
import { Panel } from '../../core/ui/panel.ts';
import type { Part } from '../../core/ui/parts.ts';
import { addFiles, checkForUpdates, forgetStatus, onStatus, statusNow, stopAdding } from './adding.ts';
import { campaignsContext, loadEarlier, turnOff, turnOn } from './campaign.ts';
import { fetchingPart, listenForFetching } from './fetching-part.ts';
import { packRows } from './pack-rows.ts';
import { removePack } from './removing.ts';
import { storedPacks } from './store.ts';
import { revertAll, upgradeAll } from './upgrading-all.ts';

const oneQuestion = oneAtATime<HTMLElement>();

/** Runs a button's work, ignoring further clicks until it is done, and then redraws the list. */
const once = (button: HTMLElement, work: () => unknown): Promise<void> =>
  oneQuestion(button, work).finally(() => void list.render());

const addOnAt = (button: HTMLElement) => [dataAround(button, 'game'), dataAround(button, 'add-on')] as const;

/** The world's packs with their licences, for everyone; the GM adds and removes them here. */
class PackList extends Panel {
  static override DEFAULT_OPTIONS = {
    id: 'ocf-packs',
    window: { title: 'OCF.PackList.Title', icon: 'fa-solid fa-box-open' },
    position: { width: 560, height: 700 },
  };

  protected describe(): Part {
    const children: Part[] = [
      fetchingPart({ isOpen: storedPacks.get().length === 0 }),
      { id: 'status', template: 'transfer/status', context: statusNow() },
      { id: 'campaigns', template: 'packs/campaigns', context: game.user.isGM ? campaignsContext() : {} },
      { id: 'rows', template: 'packs/rows', context: { rows: packRows() } },
    ];
    return { id: 'packs', template: 'packs/list', context: { isGM: game.user.isGM }, children };
  }

  static readonly #CLICKS: Clicks<PackList> = {
    addFiles: async () => addFiles(await pickFiles()),
    addFolder: async () => addFiles(await pickFiles({ folder: true })),
    updates: checkForUpdates,
    stop: stopAdding,
    remove: (_list, button) => removePack(JSON.parse(dataAround(button, 'pin')) as Pin),
    turnOn: (_list, button) => once(button, () => turnOn(...addOnAt(button))),
    turnOff: (_list, button) => once(button, () => turnOff(...addOnAt(button))),
    earlier: (_list, button) => once(button, () => loadEarlier(...addOnAt(button))),
    upgradeAll: (_list, button) => once(button, upgradeAll),
    revertAll: (_list, button) => once(button, revertAll),
  };

  /** Closing the window discards a finished import's report. An import that is under way keeps its status. */
  protected override _onClose(): void {
    forgetStatus();
  }

  protected listen(content: HTMLElement): void {
    listenForClicks(content, this, PackList.#CLICKS);
    listenForFiles(content, addFiles);
    listenForFetching(content);
  }
}

const list = new PackList();
onPacksChanged(() => void list.render());
onStatus(() => void list.render());

/** Shows the one list of packs. */
export const showPacks = () => list.render({ force: true });
