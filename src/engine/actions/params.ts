import { typedValue, type Value, type ValueRecord } from '../../formula/index.ts';
import { fail } from '../errors.ts';
import {
  isDeclaredTag,
  resolveReference,
  type Declaration,
  type LoadedAction,
  type RulesetField,
} from '../load/index.ts';
import { FormulaContext, parameterValues } from '../proposal/index.ts';
import { getOwn } from '../records.ts';
import type { Literal } from '../shapes/index.ts';
import { fitsType, type ContentRoots, type Evaluation, type Listing } from '../sheet/index.ts';

/** A field as a query sees it. */
export function fieldView(sheet: Evaluation, field: RulesetField): ValueRecord {
  return { id: field.id, type: field.type, tags: sheet.fields.resultOf(field).tags };
}

/** An action's parameters that have a value, given or by default. Fails for a missing one or a wrong type. */
export function typedParams(
  action: LoadedAction,
  given: Record<string, unknown>,
): [string, Declaration, Literal][] {
  return Object.entries(action.params ?? {}).flatMap(
    ([param, declaration]): [string, Declaration, Literal][] => {
      const value = getOwn(given, param) ?? declaration.default;
      if (value === undefined) return declaration.optional ? [] : fail('missing-param', { param });
      if (!fitsType(declaration, value))
        fail('wrong-type', { target: param, param, expected: declaration.type });
      return [[param, declaration, value]];
    },
  );
}

interface Reference {
  id: string;
  declaration: Declaration;
  sheet: Evaluation;
  context: FormulaContext;
}

function fieldParam({ id, declaration, sheet, context }: Reference): Value | undefined {
  const qualified = resolveReference(sheet.ruleset, 'field', id, context.pack);
  if (qualified === undefined) return undefined;
  if (declaration.type === 'set') return qualified;
  const view = fieldView(sheet, sheet.field(qualified));
  if (!context.with({ item: view }).holds(declaration.where)) return undefined;
  return { ...view, value: sheet.fieldValue(qualified) };
}

function tagParam({ id, declaration, sheet }: Reference): Value | undefined {
  return (declaration.tagOptions?.includes(id) ?? isDeclaredTag(sheet.ruleset, id)) ? id : undefined;
}

/** Without a `where`, an ID that names nothing here is kept: it may be meant for another character. */
function contentParam({ id, declaration: { of, where }, sheet, context }: Reference): Value | undefined {
  const { ruleset } = sheet;
  const item = getOwn(ruleset.content, resolveReference(ruleset, 'content', id, context.pack) ?? '');
  if (where === undefined) return item?.id ?? id;
  if (!item || item.type !== of) return undefined;
  return context.with({ item: sheet.itemView(item) }).holds(where) ? item.id : undefined;
}

const asWritten = ({ id }: Reference) => id;

/** By `of`, what formulas see of an ID that a parameter names; nothing if the parameter doesn't take it. */
const REFERENCES: Readonly<Record<string, (reference: Reference) => Value | undefined>> = {
  field: fieldParam,
  tag: tagParam,
  string: asWritten,
  contentType: asWritten,
};

/** What an action is given besides its definition. */
export interface ParamSources {
  sheet: Evaluation;
  /** The action's own `item` and `self`. */
  own: ContentRoots;
  given: Record<string, unknown>;
}

/** The `params` root of an action. Those that its `use` fixes win over the given ones. */
export function bindParams(
  { definition, use }: Pick<Listing, 'definition' | 'use'>,
  { sheet, own, given }: ParamSources,
): ValueRecord {
  const roots = { ...own, action: { item: own.item, self: own.self } };
  const contextIn = (pack: string) => new FormulaContext(sheet.ruleset, pack, sheet.environment(pack, roots));
  const fixed = use && parameterValues(use.params, contextIn(use.pack));
  const context = contextIn(definition.pack);
  const bound = typedParams(definition, { ...given, ...fixed }).map(([param, declaration, value]) => {
    const { type, of = 'string' } = declaration;
    if (type !== 'id' && type !== 'set') return [param, typedValue(type, value)];
    const read = getOwn(REFERENCES, of) ?? contentParam;
    const member = (option: unknown) =>
      read({ id: String(option), declaration, sheet, context }) ?? fail('invalid-option', { param, option });
    return [param, Array.isArray(value) ? value.map(member) : member(value)];
  });
  return Object.fromEntries(bound);
}
