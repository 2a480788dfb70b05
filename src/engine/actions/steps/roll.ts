import { isList } from '../../../formula/index.ts';
import { visibleTallies } from '../../load/index.ts';
import type { RollStep } from '../../shapes/index.ts';
import type { RollEntry } from '../output.ts';
import { bandsOf, classify, type Bands } from '../roll/bands.ts';
import { buildRoll } from '../roll/build.ts';
import { RollEffects, type RollEffect } from '../roll/effects.ts';
import { isDice } from '../roll/items.ts';
import { settle, settleAgain, type RollResult } from '../roll/result.ts';
import { summarize } from '../roll/summary.ts';
import { proposeThens } from '../roll/then.ts';
import { throwRoll } from '../roll/throw.ts';
import type { RunningStep } from '../running-step.ts';

type HowRolled = Pick<RollEntry, 'by' | 'summary' | 'faces' | 'of' | 'rolls'> &
  Required<Pick<RollEntry, 'tallies' | 'bounds'>>;

/** Classifies a roll, logs it and makes it the step's result. */
function conclude(result: RollResult, bands: Bands, how: HowRolled, running: RunningStep): void {
  const { tallies, bounds, ...rest } = how;
  const { view, logged, moved } = classify(
    result,
    bands,
    how.summary,
    running.run.ruledBands?.(running.path),
  );
  running.run.rolls.set(running.path, moved ? { ...result, bounded: result.bounded + moved } : result);
  running.setResult(view);
  running.run.log.push({
    ...running.place,
    kind: 'dice',
    items: result.items,
    ...logged,
    ...(tallies.length > 0 && { tallies }),
    ...(bounds.length > 0 && { bounds }),
    ...rest,
  });
}

/** The full path that an `of` names. Its first step means the current participant's run, in the latest pass. */
function pathOf(of: string, { frame, turn }: RunningStep): string {
  const [first = '', ...rest] = of.split('/');
  const [, id = first, index] = /^(.+)\[(\d+)\]$/.exec(first) ?? [];
  const runs = frame.paths.view(undefined)[id];
  const latest = index && runs && isList(runs) ? runs[Number(index)] : frame.paths.view(turn)[first];
  return typeof latest === 'string' ? [latest, ...rest].join('/') : frame.prefix + of;
}

/** Nothing is built or rolled when a roll is classified again, so other effects are ignored. */
const worksOnResult = ({ effect: { op }, target }: RollEffect) =>
  target.tally !== undefined || op === 'atLeast' || op === 'atMost';

function classifyAgain(of: string, step: RollStep, running: RunningStep): void {
  const path = pathOf(of, running);
  const earlier = running.run.rolls.get(path);
  if (!earlier) return;
  const effects = new RollEffects(running);
  const bands = bandsOf(step, running);
  const summary = summarize(bands.set, bands.context);
  const visible = visibleTallies(running.ruleset, running.frame.definition.pack);
  const result = settleAgain(earlier, effects, visible);
  const tallies = result.tallies.filter(({ name }) =>
    effects.active.some(({ target }) => target.tally === name),
  );
  const bounds = result.bounds.slice(earlier.bounds.length);
  conclude(result, bands, { by: 'engine', of: path, summary, tallies, bounds }, running);
  proposeThens(effects, worksOnResult, running);
}

/** Builds a roll, rolls it and classifies it; or, with `of`, classifies an earlier one again. */
export function runRoll(step: RollStep, running: RunningStep): void {
  if (step.of !== undefined) return classifyAgain(step.of, step, running);
  const roll = buildRoll(step, running);
  const bands = bandsOf(step, running);
  const summary = summarize(bands.set, bands.context);
  const thrown = throwRoll(roll, summary, running);
  const result = settle(roll, thrown);
  const { by, faces, rolls } = thrown;
  const how = {
    by,
    ...(result.items.some(isDice) && { faces }),
    ...(rolls && { rolls }),
    tallies: result.tallies.filter(({ value }) => value !== 0),
    bounds: result.bounds,
    summary,
  };
  conclude(result, bands, how, running);
  proposeThens(roll.effects, (effect) => roll.isInPlay(effect), running);
}
