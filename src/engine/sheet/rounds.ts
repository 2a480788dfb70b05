import type { EngineError } from '../errors.ts';
import { limitError, LIMITS } from '../limits.ts';
import {
  matchesQuery,
  queryMatches,
  remembered,
  standardCopyId,
  type LoadedItem,
  type LoadedKeptTemplate,
  type LoadedQuery,
  type Ruleset,
} from '../load/index.ts';
import type { ChoicePath } from '../shapes/index.ts';
import type { Activation } from './activation.ts';
import { templateApplies, type Copy, type CopyTemplate } from './copy.ts';
import { Holdings, type Additions, type Subject } from './holdings.ts';
import { activateApplied, type OwnedIssue } from './immunities.ts';
import { contentOf, type Content } from './mechanics.ts';
import { Walk } from './walk.ts';

/** What is active on a character. */
export interface Activity {
  holdings: Holdings;
  /** In instance order. */
  activations: Activation[];
  /** Standard copies by instance ID, in the order found. */
  standard: ReadonlyMap<string, Content>;
  immune: OwnedIssue[];
  errors: EngineError[];
}

/** Numbers an activation and all under it: its templates and grants, then its picks. */
function enlist(activations: Activation[], activation: Activation): void {
  activation.index = activations.push(activation) - 1;
  for (const reached of activation.reached) enlist(activations, reached);
  for (const { followed } of activation.choices) {
    for (const pick of followed) if (pick.activation) enlist(activations, pick.activation);
  }
}

/** Adds the standard copies that queries match. Gives whether any was new. */
function addStandardCopies(
  ruleset: Ruleset,
  queries: readonly LoadedQuery[],
  { standard }: Additions,
): boolean {
  const before = standard.size;
  for (const query of queries) {
    for (const item of queryMatches(ruleset, query, query.pack)) {
      const content = contentOf(ruleset, item);
      if (content) standard.set(standardCopyId(item), content);
    }
  }
  return standard.size > before;
}

/** Keeps a template on one copy. Gives whether that changes the copy. */
function keepOn(copy: Copy, content: Content, keeper: Activation, { kept }: Additions): boolean {
  const { id } = content.item;
  if (copy.entry.templates?.includes(id)) return false;
  const templates = remembered(kept, copy.id, () => new Map<string, CopyTemplate>());
  const known = templates.get(id);
  const leaves = new Set([...(known?.leaves ?? []), ...(keeper.item?.keepsFields ?? [])]);
  const template = known ?? { template: content.item, content, kept: { by: undefined } };
  const changed = leaves.size !== known?.leaves?.size;
  template.leaves = leaves;
  if (template.kept) template.kept.by ??= keeper;
  templates.set(id, template);
  return changed;
}

function keepTemplate(
  holdings: Holdings,
  { template, copies, pack }: LoadedKeptTemplate,
  keeper: Activation,
  additions: Additions,
): boolean {
  const { ruleset } = holdings.reader;
  const content = contentOf(ruleset, template);
  if (!content) return false;
  const verdicts = new Map<LoadedItem, boolean>();
  const takes = (item: LoadedItem) =>
    matchesQuery(ruleset, copies, pack, item.id) && templateApplies(holdings, content.item, item);
  const matches = holdings.copies.filter(({ item }) => remembered(verdicts, item, takes));
  return matches.map((copy) => keepOn(copy, content, keeper, additions)).includes(true);
}

/** Adds the standard copies and kept templates of all that is active. Gives whether anything was new. */
function addFromActive(walk: Walk, activations: readonly Activation[], additions: Additions): boolean {
  const { holdings } = walk;
  for (const templates of additions.kept.values()) {
    for (const { kept } of templates.values()) if (kept) kept.by = undefined;
  }
  // A second activation of the same content keeps nothing more, so each entry goes over the copies once.
  const done = new Set<LoadedKeptTemplate>();
  let added = false;
  for (const activation of activations) {
    const { item, scope, roots } = activation;
    if (item?.standardCopies && addStandardCopies(holdings.reader.ruleset, item.standardCopies, additions))
      added = true;
    for (const keeps of item?.keepsTemplates ?? []) {
      if (done.has(keeps) || (keeps.scope ?? 'holder') !== scope) continue;
      if (!walk.holds(keeps.when, keeps.pack, roots, `${activation.source.id} keepsTemplates`)) continue;
      done.add(keeps);
      if (keepTemplate(holdings, keeps, activation, additions)) added = true;
    }
  }
  return added;
}

/** Activates a character, again and again until active content adds no standard copy and keeps no new template. */
export function activate(subject: Subject, tried?: ChoicePath): Activity {
  const { ruleset, character } = subject;
  const additions: Additions = { standard: new Map(), kept: new Map() };
  addStandardCopies(ruleset, ruleset.rules.standardCopies, additions);
  for (let round = 0; ; round++) {
    const standard = new Map(additions.standard);
    const holdings = new Holdings(subject, additions);
    const walk = new Walk(holdings, tried);
    const activations: Activation[] = [];
    enlist(activations, walk.fromRules(character.choices));
    for (const copy of holdings.copies) enlist(activations, walk.fromCopy(copy));
    const { active, immune } = activateApplied(walk, holdings.applied, activations);
    for (const entry of active) enlist(activations, entry);

    const added = addFromActive(walk, activations, additions);
    if (added && round < LIMITS.maxChoiceDepth) continue;
    const errors = [...holdings.errors, ...walk.errors, ...(added ? [limitError('maxChoiceDepth')] : [])];
    return { holdings, activations, standard, immune, errors };
  }
}
