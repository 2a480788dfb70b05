import type { DiceNeed } from '../../../engine/index.ts';

/** Foundry refuses a term of more dice. */
const MAX_DICE_PER_TERM = 999;

/** Rolls what a pause asks for as a Foundry `Roll`, which with `mayAsk` can ask the user for their own dice. */
async function rollFor({ dice }: DiceNeed, mayAsk: boolean): Promise<{ roll: Roll; faces: number[] }> {
  const terms = dice.flatMap(({ count, ...die }) =>
    Array.from({ length: Math.ceil(count / MAX_DICE_PER_TERM) }, (_, at) => ({
      ...die,
      count: Math.min(MAX_DICE_PER_TERM, count - at * MAX_DICE_PER_TERM),
    })),
  );
  const formula = terms.map(({ count, sides }) => `${count}d${String(sides).toLowerCase()}`).join(' + ');
  const roll = await new Roll(formula).evaluate({ allowInteractive: mayAsk });
  const faces = terms.flatMap(({ sides, zero }, at) =>
    // A die that counts from zero shows that as its highest face, as a d10 does.
    (roll.dice[at]?.results ?? []).map(({ result }) => (zero && sides !== 'F' ? result % sides : result)),
  );
  return { roll, faces };
}

/**
 * Rolls those dice of a pause that have no face in `known`, and gives the faces of all. A user who enters
 * their own dice is not asked for those of a random pick, or of a blind roll.
 */
export async function rollRest(
  needs: DiceNeed,
  isBlind: boolean,
  known: readonly (number | undefined)[] = [],
) {
  const each = needs.dice.flatMap((die) => Array.from({ length: die.count }, () => die));
  const missing = each.filter((_die, at) => known[at] === undefined);
  const dice = needs.dice.map((die) => ({ ...die, count: missing.filter((one) => one === die).length }));
  const { roll, faces } = await rollFor({ ...needs, dice }, !needs.draw && !isBlind);
  return { roll, faces: each.flatMap((_die, at) => known[at] ?? faces.shift() ?? []) };
}
