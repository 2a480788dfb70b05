import gte from 'semver/functions/gte.js';
import * as v from 'valibot';
import { highestFace, lowestFace, type DiceFunction } from '../../formula/index.ts';
import { fail, neverThrow, type EngineError } from '../errors.ts';
import type { Ruleset } from '../load/index.ts';
import { fitsShape, type Character } from '../shapes/index.ts';
import { explainFailure } from '../sheet/index.ts';
import { Checkpoints, Pause, type AnswerSources } from './checkpoints.ts';
import {
  actionInputShape,
  checkShape,
  policyShape,
  type ActionInput,
  type Answer,
  type Policy,
} from './input.ts';
import type { ActionResult, PausedAction } from './output.ts';
import { perform } from './perform.ts';
import { Run, type RuledBands } from './run.ts';
import { pausedStateShape, type PausedState } from './state.ts';

const randomDice: DiceFunction = (count, sides, zero) => {
  const lowest = lowestFace({ sides, zero });
  const highest = highestFace({ sides, zero });
  // eslint-disable-next-line no-restricted-properties -- The spec has the engine roll when the caller brings no dice.
  return Array.from({ length: count }, () => lowest + Math.floor(Math.random() * (highest - lowest + 1)));
};

const continuationShape = v.object({
  paused: v.looseObject({ status: v.literal('paused'), state: pausedStateShape }),
  policy: policyShape,
});

const finishedShape = v.looseObject({ status: v.literal('finished') });

const versionsOf = ({ packs }: Ruleset) => packs.map(({ id, version }) => ({ id, version }));

/** A paused action may be replayed against newer releases, which checks its inputs and answers again. */
function checkVersions(ruleset: Ruleset, { packs }: PausedState): void {
  for (const { id, version } of packs) {
    const actual = ruleset.packs.find((pack) => pack.id === id)?.version;
    if (actual === undefined || !gte(actual, version))
      fail('pack-version-mismatch', { pack: id, expected: version, ...(actual && { actual }) });
  }
}

function runUntilPause(
  ruleset: Ruleset,
  { character, input }: Pick<PausedState, 'character' | 'input'>,
  sources: AnswerSources,
  ruledBands?: RuledBands,
): ActionResult {
  const { links, appliers, competing } = input;
  const checkpoints = new Checkpoints(sources);
  const run = new Run(ruleset, character, { links, appliers, competing }, checkpoints, ruledBands);
  try {
    return perform(run, input);
  } catch (thrown) {
    if (!(thrown instanceof Pause)) throw thrown;
    const state: PausedState = { packs: versionsOf(ruleset), character, input, answers: checkpoints.answers };
    const paused: PausedAction = { status: 'paused', needs: thrown.needs, state, log: run.log };
    // The app may go on changing its own objects while the action waits.
    return JSON.parse(JSON.stringify(paused));
  }
}

/** Runs one of a character's actions until it finishes or needs an answer. It applies no change itself. */
export function startAction(
  ruleset: Ruleset,
  character: Character,
  input: ActionInput,
  dice: DiceFunction = randomDice,
): ActionResult {
  return startRuled(ruleset, character, input, undefined, dice);
}

/** The same, where some rolls fall in a given band whatever they show. The spec has no such call. */
export function startRuled(
  ruleset: Ruleset,
  character: Character,
  input: ActionInput,
  ruledBands: RuledBands | undefined,
  dice: DiceFunction = randomDice,
): ActionResult {
  return neverThrow(
    () => {
      checkShape(actionInputShape, input);
      const { policy = {}, answers = [], ...kept } = input;
      return runUntilPause(
        ruleset,
        { character, input: kept },
        { recorded: [], policy, dice, replayed: answers },
        ruledBands,
      );
    },
    (errors) => ({ ok: false, errors: explainFailure(errors, character) }),
  );
}

/** A paused action's character is checked only when it has stopped the run, as one given directly is. */
function explainPaused(
  errors: EngineError[],
  paused: Partial<Pick<PausedAction, 'state'>> | undefined,
): EngineError[] {
  const explained = explainFailure(errors, paused?.state?.character);
  if (explained === errors) return errors;
  return explained.map((error) => ({ ...error, path: `/paused/state/character${error.path}` }));
}

/** Answers a paused action's question, and runs it on. */
export function continueAction(
  ruleset: Ruleset,
  paused: Pick<PausedAction, 'status' | 'state'>,
  answer: Answer,
  policy: Policy = {},
  dice: DiceFunction = randomDice,
): ActionResult {
  return neverThrow(
    () => {
      if (fitsShape(finishedShape, paused)) fail('answer-mismatch', { reason: 'the action has finished' });
      checkShape(continuationShape, { paused, policy });
      const { state } = paused;
      checkVersions(ruleset, state);
      return runUntilPause(ruleset, state, {
        recorded: state.answers,
        resumed: { answer },
        policy,
        dice,
        replayed: [],
      });
    },
    (errors) => ({
      ok: false,
      errors: errors[0]?.path === undefined ? explainPaused(errors, paused) : errors,
    }),
  );
}
