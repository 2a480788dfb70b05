// Guesses from a pack's IDs and steps what a GM most likely wants of the party. docs/foes-and-party.md lists the rules.
import { getOwn, localIdOf, type Ruleset } from '../../../engine/index.ts';

const EXPERIENCE = /^(xp|exp|experience)$/;
const MONEY = /^(coins?|gold|silver|copper|[gsc]p|money|cash|credits|currency|funds|purse|wealth)$/;
const REST = /^(rest|sleep|camp|respite)$/;

/** An entry of a select. */
export interface Option {
  value: string;
  label: string;
  selected?: boolean;
}

/** A select's entries: the likely ones, and the rest under a heading. */
export interface Shortlist {
  first: Option[];
  others: Option[];
}

/** `game:xp.earned` has the words xp and earned. */
const hasWord = (id: string, word: RegExp) =>
  localIdOf(id)
    .split(/[-_.]|(?<=[a-z])(?=[A-Z])/)
    .some((one) => word.test(one.toLowerCase()));

/** Puts first the options that pass a test, in the order of the tests. If none does, all come first. */
function shortlist(options: readonly Option[], tests: ((id: string) => boolean)[]): Shortlist {
  const sorted = options.toSorted((a, b) => a.label.localeCompare(b.label));
  const first = [...new Set(tests.flatMap((test) => sorted.filter(({ value }) => test(value))))];
  return first.length > 0
    ? { first, others: sorted.filter((option) => !first.includes(option)) }
    : { first: sorted, others: [] };
}

/** The numbers that can be given, with experience and money first. It starts on `last`, or else the first of those. */
export function rewardList(options: readonly Option[], last?: string): Shortlist {
  const tests = [EXPERIENCE, MONEY].map((word) => (id: string) => hasWord(id, word));
  const { first, others } = shortlist(options, tests);
  const start =
    options.find(({ value }) => value === last) ??
    first.find(({ value }) => tests.some((test) => test(value)));
  const marked = (some: Option[]) => some.map((option) => ({ ...option, selected: option === start }));
  return { first: marked(first), others: marked(others) };
}

function rollsDice(ruleset: Ruleset, id: string, seen = new Set<string>()): boolean {
  if (seen.has(id)) return false;
  seen.add(id);
  return (getOwn(ruleset.rules.actions, id)?.steps ?? []).some(
    (step) => step.kind === 'roll' || (step.kind === 'action' && rollsDice(ruleset, step.use, seen)),
  );
}

/**
 * Whether the rules demand an action by themselves when its moment comes, as a save to keep concentration. A general
 * roll that they also demand is always available, or takes a parameter.
 */
function isDemandedByRules({ rules }: Ruleset, id: string): boolean {
  const { available, params = {} } = getOwn(rules.actions, id) ?? {};
  return (
    available !== undefined &&
    Object.values(params).every(({ optional }) => optional) &&
    rules.followUps.some(({ required, action }) => required && action === id)
  );
}

/** The actions to ask of the party, with rolls and rests first. */
export function actionList(options: readonly (Option & { ruleset: Ruleset })[]): Shortlist {
  const offered = options.filter(({ ruleset, value }) => !isDemandedByRules(ruleset, value));
  const rolls = offered.filter(({ ruleset, value }) => rollsDice(ruleset, value));
  return shortlist(offered, [(id) => hasWord(id, REST) || rolls.some(({ value }) => value === id)]);
}
