import type { Pin } from '../../../engine/index.ts';
import { haveSameRules } from '../../../sources/same-rules.ts';
import { localize, Refusal } from '../../core/base/index.ts';
import {
  campaignOf,
  findPack,
  gameIds,
  loadOrderOf,
  packBehind,
  packsArrived,
  pinsLoaded,
  registeredPacks,
  setCampaign,
} from '../../core/registry/index.ts';
import { confirm } from '../../core/ui/prompt.ts';
import { dropPack } from './store.ts';
import { named, usersOf } from './upgrades.ts';

const MOST_NAMES = 8;

/** Refuses to remove a pack that a character or another pack cannot do without. */
function checkUnused(pin: Pin): void {
  if (packBehind(pin)) return;
  const dependants = registeredPacks()
    .map(({ release }) => release.manifest)
    .filter((other) => other.id !== pin.id && loadOrderOf(other) && !loadOrderOf(other, pin));
  const users = [...usersOf(pin).map(({ name }) => name), ...dependants.map(named)];
  const names = [...new Set(users)].slice(0, MOST_NAMES).join(', ');
  if (users.length > 0) throw new Refusal('OCF.PackList.InUse', { pack: named(pin), names });
}

function questionAbout(pin: Pin): string {
  const behind = packBehind(pin);
  if (!behind) return localize('OCF.PackList.RemoveQuestion', { pack: named(pin) });
  const count = usersOf(pin).length;
  const isSame = count === 0 || haveSameRules(behind.release, (findPack(pin) ?? behind).release);
  const words = { pack: named(pin), count, source: localize(`OCF.PackList.From.${behind.origin}`) };
  return localize(isSame ? 'OCF.PackList.RemoveCopyQuestion' : 'OCF.PackList.RemoveOtherCopyQuestion', words);
}

/**
 * Takes a pack out of the world, after asking. If this module or another ships the same version, that copy takes over.
 */
export async function removePack(pin: Pin): Promise<void> {
  await pinsLoaded([pin]);
  checkUnused(pin);
  const label = localize('OCF.Sheet.Remove');
  if (!(await confirm(label, questionAbout(pin), label))) return;
  // A character may have begun to use the pack while the question was open.
  checkUnused(pin);
  const playedIn = gameIds().filter((id) => campaignOf(id).includes(pin.id));
  await dropPack(pin);
  await packsArrived();
  // `campaignOf` now leaves out the removed add-on. Saving that list means that it is off if it is ever added again.
  for (const id of playedIn) await setCampaign(id, campaignOf(id));
}
