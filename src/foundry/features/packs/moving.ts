// Takes a character file to other pins: newer versions, further add-ons, or fewer.
import { computeSheet, upgrade, type Character, type UpgradeResult } from '../../../engine/index.ts';
import { localize } from '../../core/base/index.ts';
import { gameFor, nameOfPack, pinsLoaded, type Game } from '../../core/registry/index.ts';
import { pinsAhead, samePins } from './upgrades.ts';

/** A character at its new pins, with what that changed. */
export type Moved = Extract<UpgradeResult, { ok: true }>;

/** Whether a file holds a qualified ID of a pack. */
const mentions = (file: Character, pack: string) => JSON.stringify(file).includes(`"${pack}:`);

/** Upgrades a file to a game's packs. It drops the packs that the game lacks, and fails if the character uses one. */
export function moved(
  file: Character,
  from: Pick<Game, 'ruleset' | 'text'>,
  to: Game,
): Moved | { ok: false; reason: string } {
  const packs = to.ruleset.packs.map(({ id, version }) => ({ id, version }));
  const kept = file.packs.filter((pin) => packs.some(({ id }) => id === pin.id));
  const dropped = file.packs.filter((pin) => !kept.includes(pin));
  const result = upgrade(from.ruleset, to.ruleset, { ...file, packs: kept });
  // Homebrew can use a pack's IDs without the pack's name. The only sign of that is a new error once the pack is gone.
  const isWorse = () =>
    !result.ok || result.report.errors.length > computeSheet(from.ruleset, file).errors.length;
  if (dropped.length > 0 && (dropped.some(({ id }) => mentions(file, id)) || isWorse()))
    return {
      ok: false,
      reason: localize('OCF.Upgrade.StillUses', { packs: dropped.map(nameOfPack).join(', ') }),
    };
  if (!result.ok)
    return { ok: false, reason: result.errors.map((error) => from.text.error(error)).join(' ') };
  return { ...result, character: { ...result.character, packs } };
}

/** A ready-made character's file with its campaign's packs, or as it is if it cannot take them. */
export async function inCampaign(file: Character): Promise<Character> {
  await pinsLoaded(file.packs);
  const pins = pinsAhead(file.packs);
  if (samePins(pins, file.packs)) return file;
  const from = gameFor(file.packs);
  const to = gameFor(pins);
  const result = from.ok && to.ok ? moved(file, from, to) : undefined;
  return result?.ok && result.report.errors.length === 0 ? result.character : file;
}
