import { ownChanges, sending } from './changes.ts';
import {
  declaredFields,
  fieldReference,
  formulas,
  hasKey,
  parameterDeclaration,
  parameterFormulas,
  query,
  tags,
  tagsOrFormulas,
} from './values.ts';
import {
  depending,
  formula,
  later,
  list,
  listOr,
  map,
  object,
  part,
  reference,
  text,
  type Layout,
} from './walk.ts';

const steps: Layout = list(later(() => step));
const everyStep = { id: text, when: formula, each: text, tags: tagsOrFormulas };
const arm = { when: formula, flags: formulas, steps };

function stepWith(properties: Record<string, Layout>, required: readonly string[] = []): Layout {
  return object({ ...everyStep, ...properties }, ['id', ...required]);
}

function actionStep(use: Layout): Layout {
  const properties = {
    use,
    source: formula,
    entry: formula,
    params: parameterFormulas,
    participants: formulas,
    situational: map(formula, reference('situational')),
  };
  return stepWith(properties, ['use']);
}

const usingRulesAction = actionStep(reference('action'));
const usingListedAction = actionStep(reference('action', { optional: true }));
const handoff = actionStep(reference('action', { reach: 'participant' }));

const rollPart = object({
  dice: formula,
  value: formula,
  field: formula,
  tags: tagsOrFormulas,
  when: formula,
  ifEmpty: formula,
});

const writtenOption = sending(() => ({ id: text, when: formula, flags: formulas }), ['id']);

const optionSources = { content: query, copies: query, pending: object({ entry: formula }) };
const optionSource = depending((node) => {
  const source = Object.keys(optionSources).find((key) => hasKey(node, key)) ?? 'content';
  return object(optionSources, [source]);
});

const stepKinds = new Map<unknown, Layout>(
  Object.entries({
    roll: stepWith({ parts: list(rollPart), of: text, bands: reference('bands') }),
    choice: stepWith(
      {
        options: listOr(writtenOption, optionSource),
        repeat: object({ min: formula, max: formula }),
        recommend: formula,
        random: formula,
        prefer: formula,
        changes: ownChanges,
      },
      ['options'],
    ),
    allocate: stepWith(
      {
        fields: object({ where: formula }),
        budget: formula,
        limit: formula,
        cost: formula,
        values: list(formula),
        random: formula,
        recommend: map(formula, fieldReference),
      },
      ['fields'],
    ),
    branch: stepWith({ cases: list(object(arm)), else: object(arm) }, ['cases']),
    changes: sending(
      () => ({ ...everyStep, release: object({ steps: list(text), where: formula }, ['steps']) }),
      ['id'],
    ),
    action: depending((node) => {
      if (hasKey(node, 'as')) return handoff;
      return hasKey(node, 'source') || hasKey(node, 'entry') ? usingListedAction : usingRulesAction;
    }),
    outcome: stepWith({ result: formula, data: formulas }),
  }),
);

const unknownStep: Layout = (node, walk) => walk.reject('step of a known kind', node);
const step = part(
  'step',
  depending(({ kind }) => stepKinds.get(kind) ?? unknownStep),
);

export const action = part(
  'action',
  object(
    {
      id: text,
      tags,
      available: formula,
      params: map(parameterDeclaration),
      participants: map(object({ fields: declaredFields })),
      steps,
      results: listOr(text, object({ bands: reference('bands') }, ['bands'])),
    },
    ['id', 'steps'],
  ),
);

const use = part('use', object({ use: reference('action'), params: parameterFormulas }));

export const actionOrUse = depending((node) => (hasKey(node, 'use') ? use : action));
