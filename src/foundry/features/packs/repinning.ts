// Upgrading and reverting are requests to the writer, so that they start from the characters as they are at that
// moment.
import * as v from 'valibot';
import { sameJson, type Character, type Pin } from '../../../engine/index.ts';
import { Refusal } from '../../core/base/index.ts';
import { gameFor, pinsLoaded, type Game } from '../../core/registry/index.ts';
import { requireState, stateOf } from '../../core/state/index.ts';
import { unlinkedActorsOf, withoutFollowing } from '../../core/unlinked/watching.ts';
import { defineRequest, existing, replaceFiles, uuidShape, uuidsShape } from '../../core/writer/index.ts';
import { moved, type Moved } from './moving.ts';
import { backupOf, backupText } from './upgrades.ts';

/** An actor's unlinked tokens, but for those that are read-only. */
export const tokensOf = (base: Actor) =>
  (base.isToken ? [] : unlinkedActorsOf(base)).filter((token) => stateOf(token).ok);

/** Whether an unlinked token differs from its actor. One that does not differ inherits the actor's upgrade. */
export function hasDiverged(token: Actor, base: Actor): boolean {
  const { file } = requireState(base);
  return !sameJson({ ...requireState(token).file, id: file.id }, file);
}

/** The game that a character is to be upgraded to. Throws if it does not load. */
export function gameToUpgradeTo(actor: Actor, pins: Pin[]): Game {
  const game = gameFor(pins);
  if (!game.ok) throw new Refusal('OCF.Upgrade.Failed', { name: actor.name, reason: game.reason });
  return game;
}

/** What an upgrade makes of a character as it is now. Throws if it cannot be upgraded. */
export function upgraded(actor: Actor, to: Game): Moved {
  const { ruleset, file, text } = requireState(actor);
  const result = moved(file, { ruleset, text }, to);
  if (!result.ok) throw new Refusal('OCF.Upgrade.Failed', { name: actor.name, reason: result.reason });
  return result;
}

/**
 * The file that a revert gives an actor: its backup. A token that first differed from its actor after the upgrade has
 * no backup. Its values fit the new version, so it stays at that version.
 */
function reverted(actor: Actor, base: Actor): Character | undefined {
  return backupOf(actor) ?? (hasDiverged(actor, base) ? requireState(actor).file : undefined);
}

/**
 * Upgrades an actor to the pins `to`, or without `to` reverts it to its backup. It saves a new backup of the actor and
 * of its unlinked tokens. The tokens' new files are returned and not written: a token stores only how it differs from
 * its actor, so the actor must be written first.
 */
export const requestRepinning = defineRequest('repin', {
  payload: v.object({
    actor: uuidShape,
    tokens: uuidsShape,
    from: v.unknown(),
    to: v.optional(v.array(v.object({ id: v.string(), version: v.string() }))),
  }),
  parties: ({ actor, tokens }) => ({ targets: [actor, ...tokens] }),
  async run({ actor: uuid, from, to }, draft, { targets }) {
    await pinsLoaded(to ?? targets.flatMap((actor) => backupOf(actor)?.packs ?? []));
    const base = existing(uuid);
    // Refuse a repeat of this request: a second upgrade would overwrite the backup, and a second revert would undo the
    // first.
    if (!sameJson(draft.file(base).packs, from)) throw new Refusal('OCF.Writer.Stale');
    const game = to && gameToUpgradeTo(base, to);
    return targets.flatMap((actor) => {
      const isUpgraded = game && (actor === base || hasDiverged(actor, base));
      const after = game ? isUpgraded && upgraded(actor, game).character : reverted(actor, base);
      if (!after) return [];
      draft.flag(actor, 'backup', backupText(actor, draft.file(actor)));
      if (actor !== base) return { actor: actor.uuid, after };
      draft.replace(base, after);
      return [];
    });
  },
});

/** Upgrades an actor and its unlinked tokens from some pins `to` others, or without those reverts them. */
export async function repin(base: Actor, from: readonly Pin[], to?: Pin[]): Promise<void> {
  const tokens = tokensOf(base).map(({ uuid }) => uuid);
  const pending = await withoutFollowing(base, () =>
    requestRepinning({ actor: base.uuid, tokens, from, to }),
  );
  const files = pending.map(({ actor, after }) => ({
    actor,
    before: requireState(existing(actor)).file,
    after,
  }));
  if (files.length > 0) await replaceFiles({ files });
}
