import { asInt, asNumber } from '../../../formula/index.ts';
import { perRuleset, rulesetFields, type RulesetField } from '../../load/index.ts';
import { type FormulaContext } from '../../proposal/index.ts';
import { getOwn } from '../../records.ts';
import type { AllocateStep } from '../../shapes/index.ts';
import type { Evaluation } from '../../sheet/index.ts';
import type { AllocationField, Amounts } from '../output.ts';
import { fieldView } from '../params/index.ts';
import { route } from '../propose.ts';
import type { RunningStep } from '../running-step.ts';
import { assigning, spending, type Allotment, type Given } from './allotments.ts';
import { draw } from './draw.ts';

const integerInputs = perRuleset((ruleset) =>
  [...rulesetFields(ruleset).values()].filter(
    ({ type, definition }) => type === 'integer' && definition.input,
  ),
);

function offered(field: RulesetField, step: AllocateStep, context: FormulaContext, sheet: Evaluation) {
  const { id } = field;
  const value = asNumber(sheet.fields.read(field));
  const input = asNumber(sheet.inputs.stored(field));
  if (step.values) return { id, value, input };
  const { max = Infinity } = sheet.fields.boundsOf(field);
  const written =
    step.limit === undefined ? Infinity : context.with({ field: { id, value } }).int(step.limit);
  const limit = Math.max(Math.min(Math.floor(max - input), written), 0);
  return { id, value, input, ...(limit < Infinity && { limit }) };
}

function allotmentOf(step: AllocateStep, fields: AllocationField[], context: FormulaContext): Allotment {
  const { values, budget = 0, spend = 'all', cost } = step;
  if (values)
    return assigning(
      fields,
      values.map((value) => context.int(value)),
    );
  return spending(fields, context.int(budget), spend, ({ id, value }, amount) =>
    cost === undefined ? amount : context.with({ field: { id, value }, amount }).int(cost),
  );
}

/** The offered fields that amounts name, in field order. */
function givenOf(amounts: Amounts, fields: readonly AllocationField[]): Given[] {
  return fields.flatMap((field) => {
    const amount = getOwn(amounts, field.id);
    return amount === undefined ? [] : { field, amount };
  });
}

function problemWith(amounts: Amounts, fields: readonly AllocationField[], allotment: Allotment) {
  const stranger = Object.keys(amounts).find((name) => !fields.some(({ id }) => id === name));
  return stranger === undefined ? allotment.problem(givenOf(amounts, fields)) : `${stranger} is not offered`;
}

/** The amounts that a step's `recommend` gives the offered fields. */
function writtenAmounts(
  { recommend }: AllocateStep,
  fields: readonly AllocationField[],
  context: FormulaContext,
) {
  if (recommend === undefined) return undefined;
  const amounts: Amounts = {};
  for (const { id, value } of fields) {
    const formula = typeof recommend === 'object' ? getOwn(recommend, id) : recommend;
    const amount = formula === undefined ? null : context.with({ field: { id, value } }).value(formula);
    if (amount !== null) amounts[id] = asInt(amount);
  }
  return amounts;
}

function suggestion(
  step: AllocateStep,
  fields: readonly AllocationField[],
  allotment: Allotment,
  running: RunningStep,
): Amounts | undefined {
  const context = running.context();
  if (step.random === undefined || !context.holds(step.random)) return writtenAmounts(step, fields, context);
  return allotment.drawn((among) => {
    running.run.countStep();
    const drawn = draw(
      among.map(({ id }) => id),
      running,
    );
    return among.find(({ id }) => id === drawn);
  });
}

/** Settles the amounts at the step's checkpoint, and logs them. */
function decide(
  step: AllocateStep,
  fields: AllocationField[],
  allotment: Allotment,
  running: RunningStep,
): Amounts {
  const { run, place } = running;
  const suggested = suggestion(step, fields, allotment, running);
  const recommended = suggested && !problemWith(suggested, fields, allotment) ? suggested : undefined;
  const { value: amounts, by } = run.checkpoints.ask({
    kind: 'allocate',
    step: running.path,
    tags: running.tags(),
    need: () => ({
      ...place,
      kind: 'allocate',
      allocate: { ...allotment.describe(), ...(recommended && { recommended }) },
    }),
    automatic: () => recommended && { amounts: recommended },
    read(answer, refuse) {
      if (!('amounts' in answer)) return refuse('expected amounts');
      const problem = problemWith(answer.amounts, fields, allotment);
      return problem === undefined ? { ...answer.amounts } : refuse(problem);
    },
  });
  run.log.push({ ...place, kind: 'allocate', by, amounts });
  return amounts;
}

/** Hands a budget or a list of values to the fields that a query matches. */
export function runAllocate(step: AllocateStep, running: RunningStep): void {
  const { sheet } = running;
  const context = running.context();
  const fields = integerInputs(sheet.ruleset)
    .filter((field) => context.with({ item: fieldView(sheet, field) }).holds(step.fields.where))
    .map((field) => offered(field, step, context, sheet));
  if (fields.length === 0) return;
  const allotment = allotmentOf(step, fields, context);
  const amounts = decide(step, fields, allotment, running);
  const given = givenOf(amounts, fields).filter(({ amount }) => allotment.matters(amount));
  running.setResult({ amounts: Object.fromEntries(given.map(({ field, amount }) => [field.id, amount])) });
  route(
    given.map(({ field, amount }) => allotment.change(field.id, amount)),
    'self',
    running,
  );
}
