import {
  getOwn,
  placedSteps,
  type FollowUp,
  type Ruleset,
  type Step,
  type Walk,
} from '../../engine/index.ts';
import { below, type Keys, type Validation } from './validation.ts';

function wouldPause(step: Step): boolean {
  const isAsking = step.kind === 'allocate' || (step.kind === 'choice' && Array.isArray(step.options));
  return isAsking && step.recommend === undefined && step.random === undefined;
}

/** The steps that would pause an automatic run of a rules action, or of those it runs. */
function pausingSteps({ rules }: Ruleset, start: string): string[] {
  const pausing: string[] = [];
  const reached = new Set([start]);
  for (const id of reached) {
    for (const { step } of placedSteps(getOwn(rules.actions, id)?.steps ?? [])) {
      if (step.kind === 'action') reached.add(step.use);
      if (wouldPause(step)) pausing.push(`"${step.id}" of ${id}`);
    }
  }
  return pausing;
}

function checkDeclared(params: object | undefined, action: string, at: Keys, validation: Validation): void {
  const declared = getOwn(validation.ruleset.rules.actions, action)?.params;
  for (const name of Object.keys(params ?? {}).filter((given) => !getOwn(declared, given))) {
    validation.fault([...at, 'params', name], `${action} has no parameter "${name}".`);
  }
}

function checkOffer({ create }: FollowUp, walk: Walk, validation: Validation): void {
  const start = validation.ruleset.creation.find(({ pack, id }) => `${pack}:${id}` === create?.start);
  if (start) checkDeclared(create?.params, start.action, below(walk, 'create'), validation);
}

/** Checks creation starts, and the offers that run one for a linked character. */
export function checkCreation(validation: Validation): void {
  const { ruleset, release, pack } = validation;
  release.rules.creation?.forEach(({ id }, index) => {
    const start = ruleset.creation.find((loaded) => loaded.id === id && loaded.pack === pack);
    const at = ['rules', 'creation', index];
    if (start) checkDeclared(start.params, start.action, at, validation);
    for (const step of start?.random ? pausingSteps(ruleset, start.action) : []) {
      validation.warn(at, `This random start would pause at the step ${step}, which recommends nothing.`);
    }
  });
  validation.visit({ followUp: (followUp, walk) => checkOffer(followUp, walk, validation) });
}
