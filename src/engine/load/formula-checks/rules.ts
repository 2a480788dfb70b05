import { closedObject } from '../../../formula/index.ts';
import type { BandSet, Constraint, Field, Rules, Situational } from '../../shapes/index.ts';
import { sharedActionRoots } from './action-index.ts';
import { rollKeys } from './action-roots.ts';
import { checkAction } from './actions.ts';
import { checkChoices } from './choices.ts';
import {
  checkContentOnly,
  checkContentType,
  checkDeclarations,
  checkFollowUps,
  checkImmunities,
} from './content.ts';
import { checkDisplay } from './display.ts';
import { ANY_ACTION, checkEffects, duringRoll, fieldValue } from './effects.ts';
import type { Site } from './site.ts';

function checkField(field: Field, site: Site): void {
  site.check('formula', field.formula, fieldValue(field.type));
  for (const bound of ['min', 'max'] as const) {
    site.check(bound, field[bound], 'decimal');
    site.at('limits').check(bound, field.limits?.[bound], 'decimal');
  }
  site.each('overflow', field.overflow, ({ by, reset }, overflowSite) => {
    overflowSite.check('by', by, 'decimal');
    overflowSite.check('reset', reset, 'decimal');
  });
  site.checkTags(field.tags);
}

function checkSituational({ available, effects }: Situational, site: Site): void {
  site.check('available', available, 'bool');
  checkEffects(effects, duringRoll(site));
}

function checkBandSet(set: BandSet, outer: Site): void {
  const { types } = outer;
  const roll = rollKeys(types);
  const action = { ...ANY_ACTION, item: 'dyn', self: 'dyn', situational: types.situational } as const;
  const site = outer.with({ ...action, roll: closedObject(roll) });
  if (Array.isArray(set)) return set.forEach(({ when }, index) => site.at(index).check('when', when, 'bool'));
  const valued = set.value === undefined ? roll : { ...roll, value: site.check('value', set.value) };
  site.with({ roll: closedObject(valued) }).each('bands', set.bands, ({ when }, bandSite) => {
    bandSite.check('when', when, 'bool');
  });
}

function checkConstraint({ check, data, copies }: Constraint, outer: Site): void {
  const { types } = outer;
  const site = copies
    ? outer.with({ item: types.item(copies.type), self: types.copy(copies.type).full })
    : outer;
  site.at('copies').check('where', copies?.where, 'bool');
  site.check('check', check, 'bool');
  site.checkAll('data', data);
}

/** Checks every formula of a rules document. */
export function checkRules(rules: Rules, site: Site): void {
  const { types } = site;
  site.entries('fields', rules.fields, checkField);
  site.entries('contentTypes', rules.contentTypes, (type, typeSite, name) => {
    checkContentType(`${types.pack}:${name}`, type, typeSite);
  });
  checkDeclarations('templateFields', rules.templateFields, site.with({ item: 'dyn' }));
  site.each('situational', rules.situational, checkSituational);
  site.entries('resultBands', rules.resultBands, checkBandSet);
  site.each('actions', rules.actions, (action, actionSite) => {
    checkAction(action, actionSite.with(sharedActionRoots(types, action)));
  });
  checkEffects(rules.effects, site);
  checkFollowUps(rules.followUps, site);
  site.each('standardCopies', rules.standardCopies, checkContentOnly);
  checkImmunities(rules.immuneTo, site);
  checkChoices(rules.choices, site);
  site.each('constraints', rules.constraints, checkConstraint);
  if (rules.display) checkDisplay(rules.display, site.at('display'));
}
