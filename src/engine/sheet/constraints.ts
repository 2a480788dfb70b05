import { asNumber, FormulaError, isNumeric, plainValue, type ValueRecord } from '../../formula/index.ts';
import type { RulesIssue } from '../errors.ts';
import { perLayout, rulesetFields, type LoadedConstraint } from '../load/index.ts';
import { setOwn } from '../records.ts';
import type { Evaluation } from './evaluation.ts';
import { formulaFailure, orFailure } from './formula-evaluator.ts';

function check(
  evaluation: Evaluation,
  constraint: LoadedConstraint,
  roots?: ValueRecord,
  entry?: string,
): RulesIssue[] {
  const { id, pack } = constraint;
  const holds = orFailure(() => evaluation.holds(constraint.check, pack, roots));
  if (holds instanceof FormulaError) evaluation.report(formulaFailure(id, holds));
  if (holds !== false) return [];
  const data: Record<string, unknown> = {};
  for (const [name, formula] of Object.entries(constraint.data ?? {})) {
    const value = evaluation.tryEvaluate(formula, pack, roots);
    if (value !== undefined) setOwn(data, name, plainValue(value));
  }
  if (entry !== undefined) data.entry = entry;
  return [{ code: 'constraint-failed', id, source: { type: 'rules', id }, data }];
}

/** An issue for each constraint that is false, or for each copy that it is false on. */
export function constraintIssues(evaluation: Evaluation): RulesIssue[] {
  return Object.values(evaluation.ruleset.rules.constraints).flatMap((constraint) => {
    const { copies, pack } = constraint;
    if (!copies) return check(evaluation, constraint);
    return evaluation.copiesOfType(copies.type).flatMap((copy) => {
      const roots = { item: copy.view, self: evaluation.selfWithComputed(copy) };
      return evaluation.passes(copies.where, pack, roots)
        ? check(evaluation, constraint, roots, copy.id)
        : [];
    });
  });
}

const limitedFields = perLayout((ruleset) =>
  [...rulesetFields(ruleset).values()].filter(({ definition }) => definition.limits),
);

/** An issue for each field whose final value is outside its `limits`. */
export function limitIssues(evaluation: Evaluation): RulesIssue[] {
  const issues: RulesIssue[] = [];
  for (const field of limitedFields(evaluation.ruleset)) {
    const { id, limits, pack } = field.definition;
    const final = evaluation.fields.resultOf(field).value;
    for (const limit of ['min', 'max'] as const) {
      const formula = limits?.[limit];
      const given = formula === undefined ? undefined : evaluation.tryEvaluate(formula, pack);
      if (!isNumeric(final) || !isNumeric(given)) continue;
      const value = asNumber(final);
      const bound = asNumber(given);
      if (limit === 'min' ? value >= bound : value <= bound) continue;
      issues.push({
        code: 'out-of-limits',
        id,
        source: { type: 'field', id },
        data: { field: id, limit, value, bound },
      });
    }
  }
  return issues;
}
