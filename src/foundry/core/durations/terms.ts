import { getOwn, localIdOf, perRuleset, type Change, type Ruleset } from '../../../engine/index.ts';
import type { Concentration } from '../mapping/index.ts';
import { CONCENTRATION, declaredFor, needsConcentration } from './declared.ts';

/** What the run of an action says of one item that it applies, beyond what the item declares. */
export interface Terms {
  /** Another item whose duration it takes if it has none: a spell's, for the condition that the spell gives. */
  lastsAs?: string;
  /**
   * Whether the item is the caster's concentration marker, which must not run out before the effects that it sustains.
   */
  sustains?: boolean;
  concentration?: Concentration;
}

/** One finished run, as far as it bears on how long things last. */
export interface RunChanges {
  /** The content that the action belongs to. */
  subject?: string;
  /** The changes for the character who acts, and those for everyone else. */
  own: readonly Change[];
  others: readonly Change[];
}

const applications = (changes: readonly Change[]) =>
  changes.flatMap((change) => (change.type === 'applyEffect' && !change.aura ? change : []));

const valuesIn = (record: object = {}): unknown[] => Object.values(record).flat();

/** The rules by which a pack changes the targets of what a character applied, each as JSON text to search in. */
const rulesForHolders = perRuleset(({ rules, contentTypes, content }) =>
  [rules.actions, rules.followUps, contentTypes, content]
    .flatMap((parts) => Object.values(parts).map((part) => JSON.stringify(part)))
    .filter((text) => text.includes('"to":"applied"')),
);

/**
 * What shows that a run's caster concentrates: a marker entry that the run applied to it, or a field that it set.
 * `bound` lists the items that need concentration.
 */
function sustainerOf(
  ruleset: Ruleset,
  { own }: RunChanges,
  bound: readonly string[],
): Concentration | undefined {
  const entries = applications(own);
  const marker =
    entries.find(({ state }) => valuesIn(state).some((value) => bound.includes(String(value)))) ??
    entries.find(({ source }) => CONCENTRATION.test(localIdOf(source)) && !bound.includes(source));
  if (marker) return { item: marker.source };
  for (const change of own) {
    const field = change.type === 'set' && change.value === true ? change.field : undefined;
    if (typeof field === 'string' && CONCENTRATION.test(localIdOf(field))) return { field };
  }
  if (bound.length === 0) return undefined;
  // No marker was found by name. Guess: another entry that the run put on its caster, first one without a duration of
  // its own, and last the spell itself.
  const rank = (item: string) => (bound.includes(item) ? 2 : Math.min(1, declaredFor(ruleset, item).length));
  const items = entries.map(({ source }) => source).sort((a, b) => rank(a) - rank(b));
  // If the pack has its own rules for ending what a character applied, accept only an entry that those rules mention.
  const rules = rulesForHolders(ruleset);
  const item = items.find(
    (one) =>
      rules.length === 0 || (!bound.includes(one) && rules.some((rule) => rule.includes(localIdOf(one)))),
  );
  return item === undefined ? undefined : { item };
}

/** How long each item that a run applies lasts, and what on its caster sustains them. */
export function termsOf(
  ruleset: Ruleset,
  run: RunChanges,
): { terms: Map<string, Terms>; sustainer?: Concentration; spell?: string } {
  const { subject } = run;
  const items = [...new Set(applications([...run.own, ...run.others]).map(({ source }) => source))];
  const named = valuesIn(subject === undefined ? {} : getOwn(ruleset.content, subject)?.fields);
  const isSubjects = (item: string) => item === subject || named.includes(item);
  const bound = [...items, ...(subject ? [subject] : [])].filter((item) => needsConcentration(ruleset, item));
  const sustainer = sustainerOf(ruleset, run, bound);
  const spell = bound[0] ?? subject;

  const isMarker = (item: string) => item === sustainer?.item;
  const certain = items.filter(
    (item) =>
      !isMarker(item) && (bound.includes(item) || (isSubjects(item) && bound.includes(subject ?? item))),
  );
  // If a run starts concentration but no item says that it needs it, assume that the action's own content does, and
  // every item without a duration.
  const presumed = items.filter(
    (item) => sustainer && (isSubjects(item) || declaredFor(ruleset, item).length === 0),
  );
  const sustained = certain.length > 0 ? certain : presumed;

  function termsFor(item: string): Terms {
    const lastsAs = isSubjects(item) ? subject : undefined;
    if (isMarker(item) && !bound.includes(item)) return { lastsAs: spell, sustains: true };
    return {
      lastsAs,
      concentration: isMarker(item) || sustained.includes(item) ? (sustainer ?? {}) : undefined,
    };
  }
  return { terms: new Map(items.map((item) => [item, termsFor(item)])), sustainer, spell };
}
