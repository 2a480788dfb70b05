import { flagIn, localize } from '../../core/base/index.ts';
import { restSeconds } from '../../core/durations/rests.ts';
import { gameTime } from '../effects/index.ts';
import type { RunRecord } from './record.ts';

/**
 * The message flag with the game time at which a rest is over. When a party rests, all its cards have the
 * same time, so the clock is moved only once.
 */
const REST_FLAG = 'restUntil';

/** The flag for the card of a finished run, if that is a rest. */
export function restFlag({ run, outcome }: RunRecord): Record<string, string> {
  const seconds = outcome && restSeconds(run.action.id);
  return seconds ? { [REST_FLAG]: String(game.time.worldTime + seconds) } : {};
}

/**
 * The seconds left until a rest is over. A player could write any time in the flag, so it is capped at the
 * rest's length.
 */
function secondsToPass(message: ChatMessage, { run }: RunRecord): number {
  const text = flagIn(message._source, REST_FLAG);
  const left = text && game.user.isGM ? Number(text) - game.time.worldTime : 0;
  return left > 0 ? Math.min(left, restSeconds(run.action.id) ?? 0) : 0;
}

/** The label of the GM's button on a rest's card, while the clock has not caught up. */
export function passTimeLabel(message: ChatMessage, record: RunRecord): string | undefined {
  const seconds = secondsToPass(message, record);
  return seconds > 0 ? localize('OCF.Durations.PassTime', { time: gameTime(seconds) }) : undefined;
}

/** Moves the game's clock to the end of a rest. */
export async function passTime(message: ChatMessage, record: RunRecord | undefined): Promise<void> {
  const seconds = record ? secondsToPass(message, record) : 0;
  if (seconds > 0) await game.time.advance(seconds);
}
