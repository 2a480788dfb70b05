// Decides which contributions have run out, or lost their caster's concentration. It takes plain data, and needs no
// Foundry.
import type { Contribution } from '../mapping/index.ts';
import { isSustained, type Caster } from './concentration.ts';
import { readEnding, settle, type Clock } from './ending.ts';

/** All that an ending depends on. */
export interface World {
  clock: Clock;
  casterAt(uuid: string | undefined): Caster | 'unknown' | undefined;
}

/**
 * What becomes of a contribution now: it is `over`, it has `lapsed` with its caster's concentration, or it goes on.
 * One that goes on is the same object unless it must be written again.
 */
export function fateOf(
  contribution: Contribution,
  target: string,
  world: World,
): Contribution | 'over' | 'lapsed' {
  const ending = readEnding(contribution.ending);
  const now = ending && settle(ending, world.clock, { source: contribution.actor, target });
  if (now === 'over') return 'over';
  const timed = now === ending ? contribution : { ...contribution, ending: now };
  if (!contribution.concentration) return timed;

  const caster = world.casterAt(contribution.actor);
  if (caster === 'unknown') return timed;
  if (!caster) return 'over';
  const { pending, ...concentration } = contribution.concentration;
  if (isSustained(contribution, caster)) return pending ? { ...timed, concentration } : timed;
  return pending ? timed : 'lapsed';
}
