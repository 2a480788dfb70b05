import { asNumber, isNumeric, plainValue, type ValueRecord } from '../../../formula/index.ts';
import { fail } from '../../errors.ts';
import type { LoadedBandSet } from '../../load/index.ts';
import type { FormulaContext } from '../../proposal/index.ts';
import { getOwn } from '../../records.ts';
import type { RollStep } from '../../shapes/index.ts';
import type { RollEntry, RollSummary } from '../output.ts';
import type { RunningStep } from '../running-step.ts';
import { rollView, type RollResult } from './result.ts';

/** A step's band set, and the context in which its formulas are evaluated. */
export interface Bands {
  set: LoadedBandSet | undefined;
  context: FormulaContext;
}

/** A classified roll, as later steps see it and as the log records it. */
export interface Classified {
  view: ValueRecord;
  /** How far a ruling has moved its total. */
  moved: number;
  logged: Pick<RollEntry, 'total' | 'bounded' | 'band' | 'bandSet' | 'bandValue' | 'bandBounds'>;
}

export function bandsOf({ bands }: RollStep, running: RunningStep): Bands {
  if (bands === undefined) return { set: undefined, context: running.context() };
  const set = getOwn(running.ruleset.rules.resultBands, bands) ?? fail('unknown-reference', { id: bands });
  return { set, context: running.context(set.pack) };
}

/** A band set's `value` for a roll, within the bounds of the effects that are aimed at it. */
function bandValueOf({ limits }: RollResult, { set, context }: Bands, roll: ValueRecord) {
  const written = set?.value === undefined ? undefined : context.with({ roll }).value(set.value);
  if (written === undefined || !isNumeric(written)) return { bandValue: written, bandBounds: [] };
  const { value, changedBy } = limits.apply(asNumber(written), { band: 'value' });
  return { bandValue: changedBy.length > 0 ? value : written, bandBounds: changedBy };
}

/** The value that puts a roll in a band, where the band's condition names one: 2 for `roll.value == 2`. */
function valueOfBand(band: string, { bands }: RollSummary): number | undefined {
  const tests = bands?.find((each) => each.band === band)?.tests;
  return tests?.find(({ of, compare }) => of === 'roll.value' && ['eq', 'ge', 'le'].includes(compare))?.value;
}

/**
 * The total that a roll gets when it is ruled onto a rung of a ladder: a set in which several bands each name one total,
 * as `roll.total == 3` does. The open rungs at its ends take the next total beyond. Nothing for any other set.
 */
function totalOfRung(
  band: string,
  { bands = [] }: RollSummary,
  bandAt: (total: number) => string | undefined,
) {
  const tests = bands.flatMap((each) => each.tests ?? []);
  const named = tests.flatMap(({ of, compare, value }) =>
    of === 'roll.total' && compare === 'eq' ? value : [],
  );
  if (named.length < 2) return undefined;
  return [...named, Math.max(...named) + 1, Math.min(...named) - 1].find((total) => bandAt(total) === band);
}

/** Works out a band set's `total`, then its `value`, then the first band that holds, unless one is `ruled`. */
export function classify(result: RollResult, bands: Bands, summary: RollSummary, ruled?: string): Classified {
  const { set, context } = bands;
  const { bounded } = result;
  const rolled = rollView(result);
  const thrown =
    set?.total === undefined ? bounded : asNumber(context.with({ roll: rolled }).value(set.total));
  const given = set?.bands.find(({ id }) => id === ruled);
  const bandAt = (total: number) =>
    set?.bands.find(({ when }) => context.with({ roll: { ...rolled, total } }).holds(when))?.id;
  const mayMove = given && set?.value === undefined && bandAt(thrown) !== given.id;
  const total = (mayMove ? totalOfRung(given.id, summary, bandAt) : undefined) ?? thrown;
  const roll = { ...rolled, total };
  const { bandValue: reached, bandBounds } = bandValueOf(result, bands, roll);
  const bandValue = (given && valueOfBand(given.id, summary)) ?? reached;
  const withRoll = context.with({ roll: { ...roll, value: bandValue } });
  const band = given ?? set?.bands.find(({ when }) => withRoll.holds(when));
  const named = set && band && { band: band.id, bandSet: set.id };
  return {
    moved: total - thrown,
    view: { ...roll, ...named, bandValue },
    logged: {
      total,
      ...(total !== bounded && { bounded }),
      ...named,
      ...(bandValue !== undefined && { bandValue: plainValue(bandValue) }),
      ...(bandBounds.length > 0 && { bandBounds }),
    },
  };
}
