import { type LoadedField, type LoadedFieldHints, perRuleset } from '../engine/index.ts';
import { fieldItem } from './layout.ts';
import { type FieldRoll } from './view.ts';
import { type Viewing } from './viewing.ts';

/** The rules actions whose only required parameter is a field. */
const fieldActions = perRuleset((ruleset) =>
  Object.values(ruleset.rules.actions).flatMap(({ id, pack, params = {} }) => {
    const required = Object.entries(params).filter(
      ([, param]) => !param.optional && param.default === undefined,
    );
    const [[name, param] = []] = required;
    if (required.length > 1 || name === undefined || param?.type !== 'id' || param.of !== 'field') return [];
    return { id, pack, name, where: param.where };
  }),
);

/** The rolls that a field's tile starts: its hinted ones, else those of the listed actions that take it. */
export function rollsOf(
  viewing: Viewing,
  field: LoadedField,
  hints: LoadedFieldHints | undefined,
  tags: string[] = [],
): FieldRoll[] {
  if (hints?.rolls)
    return hints.rolls.map(({ action, params }) => (params ? { action, params: { ...params } } : { action }));
  const { evaluation, sheet } = viewing;
  const isNumber = field.type === 'integer' || field.type === 'decimal';
  const item = fieldItem({ id: field.id, type: field.type, tags });
  return fieldActions(viewing.ruleset)
    .filter(({ where, pack }) => (where === undefined ? isNumber : evaluation.passes(where, pack, { item })))
    .filter(({ id }) =>
      sheet.actions.findLast(({ action, entry, source }) => action === id && (entry ?? source) === undefined),
    )
    .map(({ id, name }) => ({ action: id, params: { [name]: field.id } }));
}
