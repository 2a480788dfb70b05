import * as v from 'valibot';
import { flagIn, isCharacter, MODULE_ID } from '../../core/base/index.ts';
import { engineId } from '../../core/state/index.ts';
import { FORMAT } from '../../core/mapping/index.ts';
import { MARK_FLAG } from './settings.ts';
import { markShape, turnChanges, type Mark } from './sequence.ts';

/** A combat's mark. One that cannot be read counts as none. */
export function markOf(combat: Combat): Mark | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), markShape), flagIn(combat._source, MARK_FLAG));
  return parsed.success ? parsed.output : undefined;
}

/** A mark as the `flags` of a combat's update. */
export const markFlags = (mark: Mark) => ({
  [MODULE_ID]: { [MARK_FLAG]: JSON.stringify({ format: FORMAT, ...mark }) },
});

/** The changes of turn that a combat has yet to run. */
export function changesDue(combat: Combat) {
  const order = combat.turns.map(({ id, actor }) => ({
    id: String(id),
    character: isCharacter(actor) ? engineId(actor) : undefined,
  }));
  return turnChanges(markOf(combat), { round: combat.round, turn: combat.turn ?? 0, order });
}

/** The characters of a combat, each once. */
export const charactersIn = ({ turns }: Combat) =>
  [...new Set<unknown>(turns.map(({ actor }) => actor))].filter(isCharacter);
