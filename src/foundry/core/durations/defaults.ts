import { evaluateSheet, rulesetFor, type Character, type Evaluation } from '../../../engine/index.ts';
import { asNumber, Dice, isNumeric, rollDice, type Roots } from '../../../formula/index.ts';
import { conventionsOf } from '../conventions/conventions.ts';
import type { Concentration, Contribution } from '../mapping/index.ts';
import type { CharacterState } from '../state/index.ts';
import { rollFaces } from '../writer/dice.ts';
import { readClock } from './clock.ts';
import {
  declaredFor,
  durationOf,
  longest,
  needsConcentration,
  type Declared,
  type Measured,
} from './declared.ts';
import { endingInRounds, type Between, type Ending } from './ending.ts';
import type { Terms } from './terms.ts';
import { casterAt } from './timers.ts';

/** Where an amount is evaluated. */
export interface Scope {
  evaluation?: Evaluation;
  roots?: Roots;
}

/** A declared duration with its amount worked out, and its dice rolled. One whose formula fails is ended by hand. */
export function measured(
  { amount, unit, pack }: Declared,
  { ruleset }: CharacterState,
  scope: () => Scope,
): Measured {
  const meaning = conventionsOf(ruleset).unit(unit);
  if (amount === undefined || typeof amount === 'number') return { amount, unit, meaning };
  const { evaluation, roots } = scope();
  const value = evaluation?.tryEvaluate(amount, pack, roots) ?? null;
  if (value instanceof Dice) {
    const { total } = rollDice(value, ({ count, sides, zero }) => rollFaces(count, sides, zero ?? false));
    return { amount: total, unit, meaning };
  }
  return isNumeric(value) ? { amount: asNumber(value), unit, meaning } : { unit, meaning: 'hand' };
}

/** When the longest of some declared durations ends, if they begin now. */
export function endingOfLongest(all: readonly Measured[], between: Between): Ending | undefined {
  const clock = readClock();
  const one = longest(all, clock.roundSeconds);
  if (!one) return undefined;
  const duration = durationOf(one);
  return duration
    ? endingInRounds(duration, clock, between)
    : { kind: 'hand', amount: one.amount, unit: one.unit };
}

/** An item on its way to a character. `file` is that character as the request has made it so far. */
export interface Applying {
  target: Actor;
  state: CharacterState;
  file: Character;
  item: string;
  terms?: Terms;
}

/**
 * The ruleset with the drafted file's homebrew, since the item's definition may have been added by this same request.
 */
const definitionsOf = ({ state, file }: Applying) => rulesetFor(state.ruleset, file);

/**
 * The scope for a duration's formula. It is a trial sheet on which this application is the item's only entry, so that
 * `self` has this application's state and not that of an entry that it was merged into.
 */
function scopeOf({ state, file }: Applying, item: string, contribution: Contribution): Scope {
  const entry = {
    id: 'duration-probe',
    source: item,
    ...(contribution.state && { state: contribution.state }),
    ...(contribution.appliedBy && { appliedBy: contribution.appliedBy }),
  };
  const probe = {
    ...file,
    applied: [...(file.applied ?? []).filter(({ source }) => source !== item), entry],
  };
  const { competing, links, appliers } = state.inputsWith(probe);
  const { evaluation } = evaluateSheet(state.ruleset, probe, competing, links, appliers);
  return { evaluation, roots: evaluation?.activations.find(({ holder }) => holder?.id === entry.id)?.roots };
}

/** The ending that an item declares, or else the one that it takes from the spell that gives it. */
export function declaredEnding(contribution: Contribution, applying: Applying): Ending | undefined {
  const { target, state, terms = {} } = applying;
  const hasOwn = declaredFor(definitionsOf(applying), applying.item).length > 0;
  const item = hasOwn ? applying.item : (terms.lastsAs ?? applying.item);
  const declared = declaredFor(definitionsOf(applying), item);
  // A concentration marker gets no ending from a spell whose duration is a formula. That may differ for each target,
  // and the marker's end would cut the longer ones short.
  if (!hasOwn && terms.sustains && declared.some(({ amount }) => typeof amount === 'string'))
    return undefined;
  const all = declared.map((one) => measured(one, state, () => scopeOf(applying, item, contribution)));
  return endingOfLongest(all, { source: contribution.actor, target: target.uuid });
}

/**
 * The concentration for a spell that is applied by hand. If its source already concentrates on that spell, the new
 * target depends on the same marker.
 */
function joinedConcentration({ actor }: Contribution, applying: Applying): Concentration | undefined {
  const { item } = applying;
  const caster = needsConcentration(definitionsOf(applying), item) ? casterAt(actor) : undefined;
  if (typeof caster !== 'object') return undefined;
  for (const entry of caster.entries) {
    const latest = entry.contributions.at(-1);
    if (latest && Object.values(latest.state ?? {}).includes(item))
      return { item: entry.item, casting: latest.casting };
  }
  return {};
}

/** A new contribution with the ending and the concentration that its content declares, unless it was given its own. */
export function withDeclaredEnding(contribution: Contribution, applying: Applying): Contribution {
  const ending = contribution.ending ?? declaredEnding(contribution, applying);
  const concentration =
    contribution.concentration ??
    applying.terms?.concentration ??
    joinedConcentration(contribution, applying);
  return {
    ...contribution,
    ...(ending !== undefined && { ending }),
    ...(concentration && { concentration }),
  };
}
