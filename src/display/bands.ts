import { typedValue } from '../formula/index.ts';
import { getOwn, type LoadedField, type LoadedFieldHints, visibleTallies } from '../engine/index.ts';
import { hintPack } from '../text/index.ts';
import { type Viewing } from './viewing.ts';

/** The name of the first band that holds for a field's value, taken as a roll's total. */
export function bandName(
  viewing: Viewing,
  field: LoadedField,
  hints: LoadedFieldHints,
  value: number,
): string | undefined {
  const { ruleset, text } = viewing;
  const set =
    typeof hints.format === 'object' ? getOwn(ruleset.rules.resultBands, hints.format.bands) : undefined;
  if (!set) return undefined;

  const band = viewing.attempt(`fields.${field.localId}.format`, hintPack(hints, 'format'), () => {
    const total = typedValue(field.type, value);
    const tallies = Object.fromEntries(visibleTallies(ruleset, set.pack).map((name) => [name, 0]));
    const bare = { total, unbounded: total, faces: [], kept: [], empty: false, tallies };
    const roll =
      set.value === undefined
        ? bare
        : { ...bare, value: viewing.evaluation.evaluate(set.value, set.pack, { roll: bare }) };
    return set.bands.find(({ when }) => viewing.evaluation.holds(when, set.pack, { roll }));
  });
  return band && text.band(set.id, band.id);
}
