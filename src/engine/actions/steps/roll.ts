import { plainValue, type ValueRecord } from '../../../formula/index.ts';
import { fail } from '../../errors.ts';
import type { LoadedBandSet } from '../../load/index.ts';
import type { FormulaContext } from '../../proposal/index.ts';
import { getOwn } from '../../records.ts';
import type { RollStep } from '../../shapes/index.ts';
import type { RollEntry } from '../output.ts';
import { buildRoll } from '../roll/build.ts';
import { isDice } from '../roll/items.ts';
import { rollView, settle, type RollResult } from '../roll/result.ts';
import { summarize } from '../roll/summary.ts';
import { Throw } from '../roll/throw.ts';
import type { RunningStep } from '../running-step.ts';

/** A step's band set, and the context in which its formulas are evaluated. */
interface Bands {
  set: LoadedBandSet | undefined;
  context: FormulaContext;
}

function bandsOf({ bands }: RollStep, running: RunningStep): Bands {
  if (bands === undefined) return { set: undefined, context: running.context() };
  const set = getOwn(running.ruleset.rules.resultBands, bands) ?? fail('unknown-reference', { id: bands });
  return { set, context: running.context(set.pack) };
}

function classify(roll: ValueRecord, { set, context }: Bands) {
  if (!set) return {};
  const value = set.value === undefined ? undefined : context.with({ roll }).value(set.value);
  const withRoll = context.with({ roll: { ...roll, value } });
  const band = set.bands.find(({ when }) => withRoll.holds(when));
  return {
    ...(band && { band: band.id, bandSet: set.id }),
    ...(value !== undefined && { bandValue: value }),
  };
}

type HowRolled = Pick<RollEntry, 'by' | 'summary' | 'faces' | 'of' | 'tallies' | 'bounds'>;

/** Classifies a roll, logs it and makes it the step's result. */
function conclude(result: RollResult, bands: Bands, how: HowRolled, running: RunningStep): void {
  const view = rollView(result);
  const { bandValue, ...band } = classify(view, bands);
  running.run.rolls.set(running.path, result);
  running.setResult({ ...view, ...band, bandValue });
  running.run.log.push({
    ...running.place,
    kind: 'dice',
    items: result.items,
    total: result.total,
    ...band,
    ...(bandValue !== undefined && { bandValue: plainValue(bandValue) }),
    ...how,
  });
}

function classifyAgain(of: string, step: RollStep, running: RunningStep): void {
  const { frame, turn } = running;
  const [first = '', ...rest] = of.split('/');
  const ownTurn = turn && frame.results.isPerParticipant(first, turn.role);
  const path = frame.prefix + [ownTurn ? `${first}[${turn.index}]` : first, ...rest].join('/');
  const earlier = running.run.rolls.get(path);
  if (!earlier) return;
  const bands = bandsOf(step, running);
  const result = { ...earlier, items: structuredClone(earlier.items) };
  conclude(result, bands, { by: 'engine', of: path, summary: summarize(bands.set, bands.context) }, running);
}

/** Builds a roll, rolls it and classifies it; or, with `of`, classifies an earlier one again. */
export function runRoll(step: RollStep, running: RunningStep): void {
  if (step.of !== undefined) return classifyAgain(step.of, step, running);
  const roll = buildRoll(step, running);
  const bands = bandsOf(step, running);
  const summary = summarize(bands.set, bands.context);
  const thrown = new Throw(roll, running, summary);
  const result = settle(roll, thrown.items());
  const tallies = result.tallies.filter(({ value }) => value !== 0);
  const how = {
    by: thrown.by,
    ...(result.items.some(isDice) && { faces: thrown.supplied }),
    ...(tallies.length > 0 && { tallies }),
    ...(result.bounds.length > 0 && { bounds: result.bounds }),
    summary,
  };
  conclude(result, bands, how, running);
}
