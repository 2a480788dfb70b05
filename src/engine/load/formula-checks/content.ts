import { closedObject, formulaTypeOf, openObject } from '../../../formula/index.ts';
import { getOwn } from '../../records.ts';
import type { ContentItem, ContentType, FollowUp, Immunity, Query, ValueDecl } from '../../shapes/index.ts';
import { itemFieldsOf } from '../item-fields.ts';
import { FORMULA_VALUED } from '../layout/index.ts';
import type { LoadedItem } from '../ruleset.ts';
import { checkAction } from './actions.ts';
import { ADJUSTMENT, checkChanges } from './changes.ts';
import { checkChoices, checkGrants, checkPrerequisites } from './choices.ts';
import { ANY_ACTION, checkEffects, checkQuery } from './effects.ts';
import { copyType, copyTypes, type CopyTypes } from './pack-types.ts';
import { activation, contentOnly, type Site } from './site.ts';

const CHANGE = closedObject({ ...ADJUSTMENT, taken: 'decimal' });

/** Checks `followUps`. Only one that an adjustment triggers has `change`. */
export function checkFollowUps(followUps: readonly FollowUp[] | undefined, owner: Site): void {
  owner.each('followUps', followUps, (followUp, outer) => {
    outer.check('becomes', followUp.becomes, 'bool');
    outer.check('while', followUp.while, 'bool');
    const site = followUp.on ? outer.with({ change: CHANGE }) : outer;
    site.check('when', followUp.when, 'bool');
    site.checkParams(followUp.params);
    checkChanges(followUp.changes, site);
    site.at('create').checkParams(followUp.create?.params);
  });
}

/** Checks `immuneTo`, whose formulas are all activation conditions. */
export function checkImmunities(immunities: readonly Immunity[] | undefined, owner: Site): void {
  owner.each('immuneTo', immunities, ({ when, query }, site) => {
    activation(site).check('when', when, 'bool');
    if (query === undefined) return;
    const entry = openObject([['id', 'string'], ...site.types.copy(query.type).state]);
    activation(site)
      .with({ item: site.types.item(query.type), entry })
      .at('query')
      .check('where', query.where, 'bool');
  });
}

/** Checks a query that loading resolves, and that so reads only `item`. */
export function checkContentOnly({ type, where }: Query, site: Site): void {
  contentOnly(site, { item: site.types.item(type) }).check('where', where, 'bool');
}

/** The site of item field values and of state defaults and bounds. */
function withoutCopy(site: Site): Site {
  return site.with({ self: undefined, links: undefined }).where({ character: false });
}

function checkValue(
  key: string | undefined,
  value: unknown,
  declaration: ValueDecl | undefined,
  site: Site,
): void {
  if (typeof value !== 'string' || !declaration || !FORMULA_VALUED.has(declaration.type)) return;
  site.check(key, value, formulaTypeOf(declaration.type));
}

/** Checks the defaults and bounds of the item fields or state keys declared at `key`. */
export function checkDeclarations(
  key: string,
  declarations: Record<string, ValueDecl> | undefined,
  owner: Site,
): void {
  if (declarations === undefined) return;
  withoutCopy(owner).entries(key, declarations, (declaration, site) => {
    checkValue('default', declaration.default, declaration, site);
    site.check('min', declaration.min, 'decimal');
    site.check('max', declaration.max, 'decimal');
  });
}

/** A computed value reads those before it, and neither itself nor later ones. */
function checkComputed({ computed }: Pick<ContentType, 'computed'>, copy: CopyTypes, owner: Site): void {
  owner.entries('computed', computed, ({ type, formula }, site, name) => {
    const position = copy.computed.findIndex(([other]) => other === name);
    const later = copy.computed.slice(position).map(([other]) => other);
    const self = copyType([...copy.state, ...copy.computed.slice(0, position)], later);
    site.with({ self }).check('formula', formula, formulaTypeOf(type));
  });
}

/** Checks what content types and items both have, at a site with `item` and `self`. */
function checkMechanics(content: ContentType | ContentItem, copy: CopyTypes, site: Site): void {
  if (content.state) checkDeclarations('state', content.state, activation(site));
  checkComputed(content, copy, site);
  checkEffects(content.effects, site);
  checkGrants(content.grants, site);
  if (!content.actions && !content.followUps) return;
  const acting = site.with({ self: copy.full });
  acting.each('actions', content.actions, (action, actionSite) => {
    if (!('use' in action)) checkAction(action, actionSite);
    else if (action.params) actionSite.with(ANY_ACTION).checkParams(action.params);
  });
  checkFollowUps(content.followUps, acting);
}

/** Checks a content type, given by its qualified ID. */
export function checkContentType(id: string, type: ContentType, outer: Site): void {
  const copy = outer.types.copy(id);
  const site = outer.with({ item: outer.types.item(id), self: copy.plain });
  checkDeclarations('fields', type.fields, site);
  outer.at('copies').check('max', type.copies?.max, 'int');
  outer.at('copies').check('perItem', type.copies?.perItem, 'int');
  checkMechanics(type, copy, site);
}

function checkItemFields({ fields }: ContentItem, typeIds: readonly string[], site: Site): void {
  const { ruleset } = site.types;
  let valueSite: Site | undefined;
  for (const name in fields) {
    if (typeof fields[name] !== 'string') continue;
    const declaration = typeIds.map((type) => itemFieldsOf(ruleset, type).get(name)).find(Boolean);
    if (!declaration || !FORMULA_VALUED.has(declaration.type)) continue;
    valueSite ??= withoutCopy(site).with({ prior: site.bindings.roots.base }).at('fields');
    checkValue(name, fields[name], declaration, valueSite);
  }
}

function checkHeld(written: ContentItem, site: Site): void {
  checkPrerequisites(written.prerequisites, site);
  checkChoices(written.choices, site);
  checkImmunities(written.immuneTo, site);
  site.each('standardCopies', written.standardCopies, checkContentOnly);
  site.each('keepsTemplates', written.keepsTemplates, ({ copies, when }, keptSite) => {
    checkContentOnly(copies, keptSite.at('copies'));
    activation(keptSite).check('when', when, 'bool');
  });
  const { appliesTo } = written;
  if (Array.isArray(appliesTo)) site.each('appliesTo', appliesTo, checkQuery);
  else if (appliesTo) checkQuery(appliesTo, site.at('appliesTo'));
}

function typeIdsOf(item: LoadedItem): string[] {
  return item.type === 'template' ? (item.appliesTo ?? []).map(({ type }) => type) : [item.type];
}

/** Checks what one content file says, typed by the item as it is merged. */
export function checkItem(written: ContentItem, outer: Site): void {
  const { types } = outer;
  const merged = getOwn(types.ruleset.content, written.override ?? `${types.pack}:${written.id}`);
  if (merged === undefined) return;
  const typeIds = typeIdsOf(merged);
  const item = typeIds.length > 1 ? types.itemOfAny(typeIds) : types.item(typeIds[0]);
  const inherited = types.copy(typeIds[0]);
  const copy = merged.state || merged.computed ? copyTypes(merged, inherited) : inherited;
  const site = outer.with({ item, self: copy.plain, base: merged.type === 'template' ? item : undefined });
  checkItemFields(written, typeIds, site);
  checkMechanics(written, copy, site);
  checkHeld(written, site);
}
