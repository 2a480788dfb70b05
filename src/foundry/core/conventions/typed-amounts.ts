import type { Literal } from '../../../engine/index.ts';
import { secretsOf } from '../secrecy/index.ts';
import { requireState } from '../state/index.ts';
import { changeActor } from '../writer/index.ts';
import { conventionsOf } from './conventions.ts';

type RunAction = (actor: Actor.Stored, action: string, params: Record<string, Literal>) => Promise<unknown>;

let runAction: RunAction;

/** Registers the function that runs a pack's action. A feature supplies it, since core may not import features. */
export function runTypedActionsWith(run: RunAction): void {
  runAction = run;
}

/**
 * Makes a change that someone typed as `-7` or `+5`. On the game's health it is damage or healing, so that
 * resistances apply and whatever the pack lets follow from a blow does.
 */
export async function adjustAsTyped(actor: Actor.Stored, field: string, by: number): Promise<void> {
  const before = requireState(actor);
  const { health, damage, healing } = conventionsOf(before.ruleset);
  const hurts = health?.defeatedAt === 'max' ? by > 0 : by < 0;
  const meaning = field === health?.field && by !== 0 ? (hurts ? damage : healing) : { tags: [] };
  if ('action' in meaning)
    return void (await runAction(actor, meaning.action, { [meaning.param]: Math.abs(by) }));
  const adjust = { type: 'adjust' as const, field, by, ...(meaning.tags.length > 0 && meaning) };
  const secrets = game.user.isGM ? new Set<string>() : secretsOf(actor);
  // The change is sent before anything is awaited, so that it keeps its place among the user's edits.
  const outcome = await changeActor(actor, [adjust]);
  (await import('./telling.ts')).tellOfAdjustment(before, adjust, outcome, secrets);
}
