import type { Ruleset } from '../../../engine/index.ts';
import type { Text } from '../../../text/index.ts';
import { localize } from '../../core/base/index.ts';
import { declaredFor, needsConcentration } from '../../core/durations/declared.ts';
import { SECONDS, type Duration } from '../../core/durations/index.ts';
import { gameTime } from './durations/time-left.ts';

const COUNTS = {
  rounds: ['OCF.Durations.Left.Round', 'OCF.Durations.Left.Rounds'],
  turns: ['OCF.Durations.Left.Turn', 'OCF.Durations.Left.Turns'],
} as const;

/** How long an item is to be applied, as the end of a sentence: "for 3 rounds", "until removed". */
export function howLong(
  { definitions, text }: { definitions: Ruleset; text: Text },
  item: string,
  duration?: Duration,
): string {
  if (!duration && (declaredFor(definitions, item).length > 0 || needsConcentration(definitions, item)))
    return localize('OCF.Applying.AsDeclared');
  if (!duration || 'permanent' in duration) return localize('OCF.Applying.UntilRemoved');
  if ('combat' in duration) return localize('OCF.Durations.Left.Combat');
  if ('action' in duration)
    return localize('OCF.Durations.Left.Action', { action: text.action(duration.action) });
  const { value: count, units } = duration;
  const time =
    units === 'rounds' || units === 'turns'
      ? localize(COUNTS[units][count === 1 ? 0 : 1], { count })
      : gameTime(count * SECONDS[units]);
  return localize('OCF.Applying.For', { time });
}
