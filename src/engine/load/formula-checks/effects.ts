import {
  closedObject,
  formulaTypeOf,
  isAssignable,
  listOf,
  openObject,
  printType,
  STRING_LIST,
  type FormulaType,
} from '../../../formula/index.ts';
import { getOwn } from '../../records.ts';
import type { Effect, GrantValue, Query, RollModifier, ValueType } from '../../shapes/index.ts';
import { flagsOfChoosers } from './action-index.ts';
import { checkChanges } from './changes.ts';
import { actionType, FIELD_VIEW } from './pack-types.ts';
import { contentOnly, STRINGS, type Expected, type Site } from './site.ts';

/** An effect or a band serves many actions, so it knows nothing of their shapes. */
export const ANY_ACTION = {
  steps: 'dyn',
  flags: 'dyn',
  params: 'dyn',
  participants: 'dyn',
  participant: 'dyn',
  action: actionType(),
} as const;

const ROLL = openObject({
  item: 'dyn',
  self: 'dyn',
  tags: STRING_LIST,
  total: 'int',
  faces: listOf('int'),
  kept: listOf('int'),
});
const INCOMING = closedObject({ amount: 'decimal', field: 'string', tags: STRING_LIST });
const AMOUNT: Expected = ['dice', 'decimal'];

/** What a formula for a field's value may give. An integer field rounds a decimal. */
export function fieldValue(type: ValueType | undefined): Expected {
  return type === 'integer' ? 'decimal' : type && formulaTypeOf(type);
}

/** Checks a query that may read the character, with its candidate as `item`. */
export function checkQuery({ type, where }: Query, site: Site): void {
  if (where !== undefined)
    site.with({ item: site.types.item(type), links: undefined }).check('where', where, 'bool');
}

/** A site with the roots of a roll effect. */
export function duringRoll(site: Site): Site {
  return site.with(ANY_ACTION).with({ situational: site.types.situational, roll: ROLL });
}

function siteFor({ target }: Effect, site: Site): Site {
  if (typeof target === 'string' || 'fields' in target) return site;
  const { situational } = site.types;
  if ('rolls' in target) return duringRoll(site);
  return site.with(
    'incoming' in target ? { incoming: INCOMING, situational } : { ...ANY_ACTION, situational },
  );
}

function expectedValue({ op, target }: Effect, { types }: Site): Expected {
  if (op === 'multiply') return 'decimal';
  if (typeof target === 'string') return fieldValue(getOwn(types.ruleset.fields, target)?.type);
  if ('rolls' in target) return target.tally === undefined && (op === 'add' || op === 'set') ? AMOUNT : 'int';
  return 'incoming' in target && op === 'add' ? AMOUNT : 'decimal';
}

function checkGrant({ formula, query }: GrantValue, site: Site): void {
  site.check('formula', formula, STRINGS);
  if (query) checkQuery(query, site.at('query'));
}

function checkRollModifier(modifier: RollModifier, site: Site): void {
  for (const key of ['below', 'factor', 'value', 'at'] as const) site.check(key, modifier[key], 'decimal');
  for (const key of ['count', 'steps'] as const) site.check(key, modifier[key], 'int');
  site.each('faces', modifier.faces, (face, faceSite) => faceSite.check(undefined, face, 'int'));
}

const fits = (type: FormulaType, set: FormulaType) => isAssignable(type, set) || isAssignable(set, type);

/** An added option may set only the flags that every action it can join sets, and to the same types. */
function checkOption({ target, value }: Extract<Effect, { op: 'option' }>, site: Site): void {
  site.entries('flags', value.flags, (formula, flagSite, name) => {
    const type = flagSite.check(undefined, formula);
    for (const flags of flagsOfChoosers(site.types, target.choices ?? [])) {
      const types = flags.get(name);
      if (!types) return flagSite.fault(undefined, formula, 'unknown-name', { name: `flags.${name}` });
      if (types.some((set) => fits(type, set))) continue;
      const expected = [...new Set(types.map(printType))].join(' or ');
      return flagSite.fault(undefined, formula, 'type-mismatch', { expected, actual: printType(type) });
    }
  });
  checkChanges(value.changes, site);
}

function checkValue(effect: Effect, site: Site): void {
  switch (effect.op) {
    case 'grant':
      return checkGrant(effect.value, site.at('value'));
    case 'rollModifier':
      return checkRollModifier(effect.value, site.at('value'));
    case 'option':
      return checkOption(effect, site.at('value').with({ picked: 'dyn' }));
    case 'changes':
      return checkChanges(effect.value.changes, site.at('value'));
    default:
      site.check('value', effect.value, expectedValue(effect, site));
  }
}

function checkEffect(effect: Effect, owner: Site): void {
  const { target, duration } = effect;
  const site = siteFor(effect, owner);
  if (typeof target === 'object' && 'fields' in target) {
    const { pick, slot } = site.bindings.roots;
    contentOnly(site, { item: FIELD_VIEW, pick, slot })
      .at('target', 'fields')
      .check('where', target.fields.where, 'bool');
  }
  (effect.op === 'option' ? site.with({ picks: 'int' }) : site).check('when', effect.when, 'bool');
  checkValue(effect, site);
  site.checkTags(effect.tags);
  if (duration) site.at('duration').check('amount', duration.amount, AMOUNT);
  site.each('then', effect.then, (change, changeSite) => {
    if (change.type === 'setState') changeSite.check('value', change.value);
    else changeSite.check('by', change.by, 'decimal');
  });
}

/** Checks the `effects` of whatever is at a site. */
export function checkEffects(effects: readonly Effect[] | undefined, site: Site): void {
  site.each('effects', effects, checkEffect);
}
