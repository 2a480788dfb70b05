import { localize } from '../../core/base/index.ts';
import {
  findPack,
  gameFor,
  loadOrderOf,
  nameOfPack,
  registeredPacks,
  type RegisteredPack,
} from '../../core/registry/index.ts';
import { storedPacks } from './store.ts';
import { named, usersOf } from './upgrades.ts';

/** The details that only the GM is shown: a pack's dependencies, load order, problems and number of users. */
function loadingOf({ release: { manifest } }: RegisteredPack) {
  const order = loadOrderOf(manifest);
  const loaded = order && gameFor(order);
  const users = usersOf(manifest);
  return {
    needs: Object.entries(manifest.dependencies ?? {})
      .map(([id, range]) => `${id} ${range}`)
      .join(', '),
    order: order && order.length > 1 ? order.map(named).join(' → ') : undefined,
    problem: !loaded ? localize('OCF.PackList.MissingDependency') : loaded.ok ? undefined : loaded.reason,
    warnings: loaded?.ok ? loaded.warnings : [],
    conflicts: (loaded?.ok ? loaded.ruleset.conflicts : []).map(
      ({ target, property, packs: [earlier, later] }) =>
        localize('OCF.PackList.Conflict', { target, property, earlier, later }),
    ),
    users: users.filter(({ isToken }) => !isToken).length,
    tokens: users.filter(({ isToken }) => isToken).length,
  };
}

function rowOf(pack: RegisteredPack) {
  const { id, version, license, credit, notices = {} } = pack.release.manifest;
  return {
    pin: JSON.stringify({ id, version }),
    name: nameOfPack({ id, version }),
    id,
    version,
    source: localize(`OCF.PackList.From.${pack.origin}`),
    license,
    notices: [credit ?? [], Object.values(notices)].flat(),
    ...(game.user.isGM && { ...loadingOf(pack), removable: pack.origin === 'world' }),
  };
}

/** The world's packs whose files did not load. */
function lostRows() {
  const lost = game.user.isGM ? storedPacks.get().filter((pin) => findPack(pin)?.origin !== 'world') : [];
  return lost.map(({ id, version }) => ({
    pin: JSON.stringify({ id, version }),
    name: id,
    id,
    version,
    source: localize('OCF.PackList.From.world'),
    problem: localize('OCF.PackList.FileGone'),
    removable: true,
  }));
}

/** A row for each version of each pack, the most recently added first. */
export const packRows = () => [...registeredPacks().map(rowOf), ...lostRows()].reverse();
