import {
  checkFormula,
  childrenOf,
  closedObject,
  elementOf,
  FormulaError,
  listOf,
  printType,
  STRING_LIST,
  type Tree,
} from '../../../formula/index.ts';
import type { Formula, ProposedChange, ProposedChoiceTree, ProposedEntry } from '../../shapes/index.ts';
import { actionType, ANY_COPY } from './pack-types.ts';
import { LIST, type Expected, type Roots, type Site } from './site.ts';

const PART = closedObject({ total: 'int', tag: 'string' });

/** What `change` and `batch` both tell of an adjustment. */
export const ADJUSTMENT = {
  by: 'decimal',
  requested: 'decimal',
  reason: 'string',
  clamped: 'bool',
  tags: STRING_LIST,
} as const;

const BATCH = closedObject({ adjustments: listOf(closedObject({ ...ADJUSTMENT, field: 'string' })) });

/** The roots whose paths an action replaces by literals in a formula that it passes on. */
const SUBSTITUTED = ['steps', 'flags', 'params', 'action', 'participants', 'participant'];

/** The site of the formulas that the receiving character evaluates, with its own `item` and `self`. */
function passedOn(site: Site, receiver: Roots): Site {
  const { item, self, action = actionType(item, self) } = site.bindings.roots;
  const unbound = {
    situational: undefined,
    roll: undefined,
    part: undefined,
    picked: undefined,
    x: undefined,
  };
  return site.with({ ...unbound, ...receiver, action, batch: BATCH });
}

/** The names that stand alone in a tree: not under `has`, and with nothing selected from them. */
function wholeNames(tree: Tree): Tree[] {
  if (tree.type === 'name') return SUBSTITUTED.includes(tree.path[0]) ? [tree] : [];
  if (tree.type === 'call' && tree.fn === 'has') return [];
  return childrenOf(tree).flatMap(wholeNames);
}

function isMap(name: Tree, { types, bindings }: Site): boolean {
  try {
    return printType(checkFormula(name, types.scopes.all, { roots: bindings.roots })) === 'map';
  } catch (error) {
    if (error instanceof FormulaError) return false;
    throw error;
  }
}

function checkPassedOn(
  site: Site,
  key: string | undefined,
  formula: Formula | undefined,
  expect?: Expected,
): void {
  const tree = site.tree(formula);
  if (formula !== undefined && tree && wholeNames(tree).some((name) => isMap(name, site))) {
    site.fault(key, formula, 'type-mismatch', { expected: 'a value with a literal', actual: 'map' });
  } else {
    site.check(key, formula, expect);
  }
}

function checkAmounts(change: ProposedChange, site: Site): void {
  const queryKey = (['copies', 'applied', 'picks'] as const).find((key) => change[key]);
  const { types } = site;
  const type = change.copies?.type;
  const receiver = queryKey && passedOn(site, { item: types.item(type), self: types.copy(type).full });
  if (receiver) checkPassedOn(receiver.at(queryKey), 'where', change[queryKey]?.where, 'bool');
  for (const key of ['value', 'by'] as const) {
    const expect = key === 'by' ? 'decimal' : undefined;
    if (receiver && site.reads(change[key], ['self', 'item', 'batch'])) {
      checkPassedOn(receiver, key, change[key], expect);
    } else {
      site.check(key, change[key], expect);
    }
  }
}

function checkPicks(choices: ProposedChoiceTree | undefined, site: Site): void {
  site.entries('choices', choices, (picks, choiceSite) => {
    picks.forEach(({ option, choices: nested }, index) => {
      const pickSite = choiceSite.at(index);
      if (typeof option === 'object')
        pickSite.at('option').check('formula', option.formula, ['string', 'decimal']);
      checkPicks(nested, pickSite);
    });
  });
}

function checkEntry(entry: ProposedEntry | { formula: Formula } | string | undefined, site: Site): void {
  if (typeof entry !== 'object') return;
  if ('formula' in entry) return void site.check('formula', entry.formula, 'string');
  site.check('item', entry.item, 'string');
  site.check('quantity', entry.quantity, 'int');
  site.check('equipped', entry.equipped, 'bool');
  site.checkAll('state', entry.state);
  checkPicks(entry.choices, site);
}

function checkField({ field, split }: ProposedChange, site: Site): void {
  if (typeof field !== 'object') return;
  if (!split) return void site.at('field').check('formula', field.formula, 'string');
  site.fault('field', field.formula, 'type-mismatch', { expected: 'a written field', actual: 'a formula' });
}

function checkState({ state }: ProposedChange, site: Site): void {
  site.entries('state', state, (formula, keySite) => {
    if (site.reads(formula, ['batch'])) {
      checkPassedOn(passedOn(keySite, { item: 'dyn', self: ANY_COPY }), undefined, formula);
    } else {
      keySite.check(undefined, formula);
    }
  });
}

function checkChange(change: ProposedChange, outer: Site): void {
  const { forEach, split, path } = change;
  let site = outer;
  if (forEach !== undefined) site = site.with({ x: elementOf(outer.check('forEach', forEach, LIST)) });
  if (split) site = site.with({ part: PART });
  site.check('when', change.when, 'bool');
  checkField(change, site);
  checkEntry(change.entry, site.at('entry'));
  checkAmounts(change, site);
  site.checkTags(change.tags);
  if (path) {
    checkEntry(path.entry, site.at('path', 'entry'));
    if (!Array.isArray(path.choice)) site.at('path').check('choice', path.choice, LIST);
  }
  site.check('option', change.option, ['string', 'decimal']);
  site.check('source', change.source, 'string');
  site.check('active', change.active, 'bool');
  site.check('equipped', change.equipped, 'bool');
  site.check('template', change.template, 'string');
  checkState(change, site);
  site.checkParams(change.params);
}

/** Checks the proposed `changes` of a step, an option, an effect or a follow-up. */
export function checkChanges(changes: readonly ProposedChange[] | undefined, site: Site): void {
  site.each('changes', changes, checkChange);
}
