import {
  ANY_LIST,
  closedObject,
  commonType,
  formulaTypeOf,
  listOf,
  STRING_LIST,
  type FormulaType,
} from '../../../formula/index.ts';
import { getOwn } from '../../records.ts';
import type { Action, ChoiceStep, Formula, Step, ValueDecl } from '../../shapes/index.ts';
import { rulesetFields } from '../formulas.ts';
import { queryMatches } from '../queries.ts';
import { placedSteps, type PlacedStep } from '../steps.ts';
import { fieldParameter, viewType, type PackTypes } from './pack-types.ts';
import type { Roots } from './site.ts';

/** What a roll step's result and a result band's `roll` share. */
export function rollKeys({ tallies }: PackTypes): Record<string, FormulaType> {
  const faces = listOf('int');
  return {
    total: 'int',
    unbounded: 'int',
    faces,
    kept: faces,
    empty: 'bool',
    bounds: ANY_LIST,
    items: ANY_LIST,
    tallies,
  };
}

/** The `item` and `self` of what a choice step offers, as far as its source has them. */
export function candidateKeys({ options }: ChoiceStep, types: PackTypes): Record<string, FormulaType> {
  if ('content' in options) return { item: types.item(options.content.type) };
  if (!('copies' in options)) return {};
  return { item: types.item(options.copies.type), self: types.copy(options.copies.type).plain };
}

function choiceResult(step: ChoiceStep, types: PackTypes): FormulaType {
  if ('pending' in step.options) return closedObject({ picked: STRING_LIST, paths: ANY_LIST });
  return closedObject(
    step.repeat ? { picked: STRING_LIST } : { picked: 'string', ...candidateKeys(step, types) },
  );
}

const NESTED_RESULT = closedObject({ result: 'string', data: 'dyn' });
const ALLOCATION = closedObject({ amounts: 'dyn' });

function resultOf(step: Step, types: PackTypes): FormulaType {
  switch (step.kind) {
    case 'roll':
      return closedObject({
        ...rollKeys(types),
        dice: 'dyn',
        band: 'string',
        bandSet: 'string',
        bandValue: 'dyn',
      });
    case 'choice':
      return choiceResult(step, types);
    case 'action':
      return NESTED_RESULT;
    case 'allocate':
      return ALLOCATION;
    default:
      return 'dyn';
  }
}

/** What in a step sets flags: a branch's arms, or a choice's written options. */
function flagSetters(step: Step): readonly { flags?: Record<string, Formula> }[] {
  if (step.kind === 'branch') return [...step.cases, step.else ?? {}];
  return step.kind === 'choice' && Array.isArray(step.options) ? step.options : [];
}

/** The one type of the fields that a field parameter allows, or `dyn`. */
function allowedValue({ where }: ValueDecl, { ruleset, pack }: PackTypes): FormulaType {
  const fields = rulesetFields(ruleset);
  const allowed = queryMatches(ruleset, { type: 'field', where }, pack).flatMap(
    (id) => fields.get(id)?.type ?? [],
  );
  const [type = 'dyn', other] = new Set(allowed.map(formulaTypeOf));
  return other ? 'dyn' : type;
}

/** Whether the app passes a field for a parameter. */
export function isFieldParameter({ type, of }: ValueDecl): boolean {
  return type === 'id' && of === 'field';
}

/** The types of the roots that an action's own declarations and steps decide. */
export class ActionRoots {
  private readonly placed: PlacedStep[];
  private readonly results: FormulaType[];

  constructor(
    readonly action: Action,
    private readonly types: PackTypes,
  ) {
    this.placed = placedSteps(action.steps);
    this.results = this.placed.map(({ step }) => resultOf(step, types));
  }

  /** The roots of every formula in the action. */
  common(): Roots {
    const { params = {}, participants = {} } = this.action;
    const flags = this.placed.flatMap(({ step }) =>
      flagSetters(step).flatMap((setter) => Object.keys(setter.flags ?? {})),
    );
    return {
      steps: this.steps(),
      flags: closedObject(flags.map((name) => [name, 'dyn'] as const)),
      params: closedObject(
        Object.entries(params).map(([name, param]) => [name, this.parameter(param)] as const),
      ),
      participants: closedObject(
        Object.keys(participants).map((role) => [role, listOf(this.view(role))] as const),
      ),
      situational: this.types.situational,
    };
  }

  /** The roots that differ in a step that runs for each participant of a role. */
  forEach(role: string, step: Step): Roots {
    return { participant: this.view(role), steps: this.steps(role, step) };
  }

  private parameter(declaration: ValueDecl): FormulaType {
    if (isFieldParameter(declaration)) return fieldParameter(allowedValue(declaration, this.types));
    return formulaTypeOf(declaration.type);
  }

  private view(role: string): FormulaType {
    const fields = getOwn(this.action.participants, role)?.fields;
    return viewType(typeof fields === 'object' ? fields : undefined);
  }

  private steps(currentRole?: string, current?: Step): FormulaType {
    const byId = new Map<string, FormulaType>();
    this.placed.forEach(({ step, role }, index) => {
      const result = this.results[index] ?? 'dyn';
      const isList = role !== undefined && (role !== currentRole || step === current);
      const type = isList && result !== 'dyn' ? listOf(result) : result;
      const namesake = byId.get(step.id);
      byId.set(step.id, namesake ? (commonType(namesake, type) ?? 'dyn') : type);
    });
    return closedObject(byId);
  }
}
