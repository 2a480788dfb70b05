import {
  ANY_LIST,
  closedObject,
  elementOf,
  formulaTypeOf,
  type FormulaType,
} from '../../../formula/index.ts';
import { getOwn } from '../../records.ts';
import type { Choice, Grant, InlineOption, Prerequisite } from '../../shapes/index.ts';
import { stateDeclaration } from '../state.ts';
import { CHOICE_KEYS } from './actions.ts';
import { checkEffects, checkQuery } from './effects.ts';
import { activation, LIST, type Roots, type Site } from './site.ts';

const OWN_CHOICE = closedObject({ ...CHOICE_KEYS, picks: ANY_LIST });
const PICK = closedObject({ id: 'string', value: 'dyn' });

/** Checks `grants`, whose formulas are all activation conditions. */
export function checkGrants(grants: readonly Grant[] | undefined, owner: Site): void {
  if (grants === undefined) return;
  const { ruleset } = owner.types;
  activation(owner).each('grants', grants, ({ item, when, state }, site) => {
    if (typeof item === 'object') site.at('item').check('formula', item.formula, 'string');
    site.check('when', when, 'bool');
    site.entries('state', state, (formula, keySite, key) => {
      const granted = typeof item === 'string' ? getOwn(ruleset.content, item) : undefined;
      const declaration = granted && stateDeclaration(ruleset, granted, key);
      keySite.check(undefined, formula, declaration && formulaTypeOf(declaration.type));
    });
  });
}

/** Checks `prerequisites`. */
export function checkPrerequisites(prerequisites: readonly Prerequisite[] | undefined, owner: Site): void {
  owner.each('prerequisites', prerequisites, ({ when }, site) => site.check('when', when, 'bool'));
}

function checkInlineOption(option: InlineOption, site: Site): void {
  checkPrerequisites(option.prerequisites, site);
  checkEffects(option.effects, site);
  checkGrants(option.grants, site);
  checkChoices(option.choices, site);
}

function typeOfValues(values: readonly (string | number)[]): FormulaType {
  if (values.every((value) => typeof value === 'string')) return 'string';
  if (values.every(Number.isInteger)) return 'int';
  return values.every((value) => typeof value === 'number') ? 'decimal' : 'dyn';
}

/** Checks where a choice's options come from, and gives the roots that an option binds. */
function checkSource({ from }: Choice, site: Site): Roots {
  const { types } = site;
  if ('type' in from) {
    checkQuery(from, site);
    return { item: types.item(from.type) };
  }
  if ('items' in from) {
    const [type, other] = new Set(from.items.map((id) => getOwn(types.ruleset.content, id)?.type));
    return { item: other === undefined ? types.item(type) : 'dyn' };
  }
  if (!('values' in from)) return {};
  const value = Array.isArray(from.values)
    ? typeOfValues(from.values)
    : elementOf(site.at('values').check('formula', from.values.formula, LIST));
  site.with({ value }).check('where', from.where, 'bool');
  return { value };
}

function checkChoice(choice: Choice, owner: Site): void {
  const { pick, from } = choice;
  const site = choice.slots ? owner.with({ slot: 'int' }) : owner;
  activation(site).check('when', choice.when, 'bool');
  if (typeof pick === 'object') {
    site.at('pick').check('min', pick.min, 'int');
    site.at('pick').check('max', pick.max, 'int');
  } else {
    site.check('pick', pick, 'int');
  }
  const asking = site.with({ choice: OWN_CHOICE });
  const option = checkSource(choice, asking.at('from'));
  asking.with(option).check('eligible', choice.eligible, 'bool');
  asking.check('recommend', choice.recommend);
  if (choice.effects) checkEffects(choice.effects, site.with({ pick: PICK }));
  if ('options' in from) site.at('from').each('options', from.options, checkInlineOption);
}

/** Checks the `choices` of an item, an inline option or the rules. */
export function checkChoices(choices: readonly Choice[] | undefined, owner: Site): void {
  owner.each('choices', choices, checkChoice);
}
