import { addMenu } from '../../core/base/index.ts';
import { watchArrivals } from './arrivals.ts';
import { openPacks } from './index.ts';
import {
  lastUpgrade,
  loadStoredPacks,
  movePacksIntoWorld,
  packAddress,
  packLanguages,
  storedPacks,
} from './store.ts';

/** Registers the list of packs. Players may open it too, for the licences. */
export function init(): void {
  for (const setting of [storedPacks, lastUpgrade, packAddress, packLanguages]) setting.register();
  watchArrivals();
  addMenu('packList', { text: 'OCF.PackList', icon: 'fa-box-open', restricted: false, open: openPacks });
}

/** Starts loading the world's packs. */
export const setup = loadStoredPacks;

/** The active GM copies into the world's folder any pack whose file is stored elsewhere. */
export async function ready(): Promise<void> {
  if (game.user.isActiveGM) await movePacksIntoWorld();
}
