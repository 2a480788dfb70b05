// OCF does not say which offers belong to a turn. docs/pack-authors.md lists the rules by which that is guessed.
import {
  declaredFollowUp,
  startAction,
  type ActionInput,
  type Character,
  type Offer,
  type Ruleset,
} from '../../../engine/index.ts';
import { boundaryOf } from './boundary.ts';

/** A character, with what the engine needs to run its actions. */
export interface Actable {
  ruleset: Ruleset;
  file: Character;
  inputs: Pick<ActionInput, 'competing' | 'links' | 'appliers'>;
}

/** Whether an action can start as it is, and comes to a roll before any other question. */
export function opensWithRoll(
  { ruleset, file, inputs }: Actable,
  run: Pick<ActionInput, 'action' | 'params'>,
): boolean {
  const result = startAction(ruleset, file, { ...run, ...inputs, policy: { dice: 'pause' } });
  return 'needs' in result && result.needs.kind === 'dice';
}

/**
 * Whether an offer's condition reads something that the change of turn writes. The pack then decides by itself when it
 * is offered.
 */
function isTimedByPack(ruleset: Ruleset, followUp: string): boolean {
  const { while: lasting, when } = declaredFollowUp(ruleset, followUp) ?? {};
  const names = `${lasting} ${when}`.split(/[^\w.]+/);
  return boundaryOf(ruleset).written.some((one) =>
    names.some((name) => name === one || name.endsWith(`.${one}`)),
  );
}

/**
 * Whether an offer is made once a turn. That is a roll that the rules require for as long as a state lasts, such as a
 * death save.
 */
export function belongsToTurn(
  character: Actable,
  { kind, to, required, followUp, action, params }: Offer,
): boolean {
  if (kind !== 'derived' || to !== 'self' || !required || !action) return false;
  return !isTimedByPack(character.ruleset, followUp) && opensWithRoll(character, { action, params });
}
