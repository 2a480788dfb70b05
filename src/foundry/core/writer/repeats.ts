// Without a `reapply` rule, the engine makes a new entry of each application. Where that entry would only repeat one
// that is there, as a second Prone does, the application becomes a contribution to the first.
import {
  fromContent,
  getOwn,
  HOMEBREW,
  mapValues,
  perRuleset,
  sameJson,
  type AppliedEntry,
  type Character,
  type LoadedItem,
  type Ruleset,
} from '../../../engine/index.ts';
import type { Contributions } from '../mapping/index.ts';
import { conditionsOf } from '../statuses/appliable.ts';

/** A character's file, with the contributions to its entries. */
interface Holding {
  file: Character;
  contributions: Contributions;
}

/**
 * Whether two entries of an item would stack, as two bonuses of +1 may. Homebrew never does: applying it again renews
 * it.
 */
function stacks({ contentTypes, rules }: Ruleset, item: LoadedItem): boolean {
  const { default: policy, keys } = rules.settings.stacking;
  const effects = [...(item.effects ?? []), ...(getOwn(contentTypes, item.type)?.effects ?? [])];
  return (
    item.pack !== HOMEBREW &&
    effects.some(
      ({ op, scope, stackKey, value }) =>
        scope === 'applied' &&
        (op === 'add' || (op === 'multiply' && value !== 0)) &&
        (stackKey === undefined || (getOwn(keys, stackKey) ?? policy) === 'addAll'),
    )
  );
}

const applierFormulasIn = (part: unknown): string[] =>
  JSON.stringify(part ?? null)
    .split('"')
    .filter((text) => text.includes('.appliedBy'));

const applierFormulasOfContent = fromContent(applierFormulasIn);
const applierFormulas = perRuleset((ruleset) => [
  ...applierFormulasIn([ruleset.rules, ruleset.fields, ruleset.contentTypes]),
  ...applierFormulasOfContent(ruleset),
]);

/**
 * Whether the rules may depend on who applied an item. Frightened by the dragon is then not a repeat of Frightened by
 * the lich.
 */
function tellsAppliersApart(ruleset: Ruleset, item: LoadedItem): boolean {
  const own = [item, getOwn(ruleset.contentTypes, item.type)];
  const isAboutOthers = (formula: string) => formula.includes('@') && !formula.includes(item.localId);
  return (
    !conditionsOf(ruleset).has(item.id) ||
    JSON.stringify(own).includes('appliedBy') ||
    applierFormulas(ruleset).some(
      (formula) => /\bapplied\b|item\.|@/.test(formula) && !isAboutOthers(formula),
    )
  );
}

function repeats(ruleset: Ruleset, earlier: AppliedEntry, entry: AppliedEntry): boolean {
  const item = earlier.source === entry.source ? getOwn(ruleset.content, entry.source) : undefined;
  if (!item || [earlier, entry].some(({ active, aura }) => active === false || aura !== undefined))
    return false;
  const type = getOwn(ruleset.contentTypes, item.type);
  const defaults = mapValues({ ...type?.state, ...item.state }, (declared) => declared.default ?? null);
  return (
    !(item.reapply ?? type?.reapply) &&
    sameJson({ ...defaults, ...earlier.state }, { ...defaults, ...entry.state }) &&
    !stacks(ruleset, item) &&
    (earlier.appliedBy === entry.appliedBy || !tellsAppliersApart(ruleset, item))
  );
}

/** Folds each of some new entries into an earlier one that it repeats. `into` gives the ID of that one. */
export function foldRepeats(
  definitions: Ruleset,
  { file, contributions: before }: Holding,
  added: readonly string[],
): Holding & { into: ReadonlyMap<string, string> } {
  const contributions = new Map(before);
  const into = new Map<string, string>();
  const applied: AppliedEntry[] = [];
  for (const entry of file.applied ?? []) {
    const isFree =
      added.includes(entry.id) && !JSON.stringify(file.followUps ?? []).includes(`"${entry.id}"`);
    const earlier = isFree ? applied.find((other) => repeats(definitions, other, entry)) : undefined;
    if (!earlier) {
      applied.push(entry);
      continue;
    }
    if (entry.appliedBy) applied[applied.indexOf(earlier)] = { ...earlier, appliedBy: entry.appliedBy };
    contributions.set(
      earlier.id,
      [earlier, entry].flatMap(({ id }) => contributions.get(id) ?? []),
    );
    contributions.delete(entry.id);
    into.set(entry.id, earlier.id);
  }
  return { file: into.size > 0 ? { ...file, applied } : file, contributions, into };
}
