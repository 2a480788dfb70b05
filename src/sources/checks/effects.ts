import { getOwn, queryMatches, type ContentItem, type Effect, type Walk } from '../../engine/index.ts';
import { below, type Validation } from './validation.ts';

function checkEffect({ op, target, tags }: Effect, walk: Walk, validation: Validation): void {
  const isOfRules = walk.path[0] === 'rules' && ['effects', 'situational'].includes(String(walk.path[1]));
  if (isOfRules && (op === 'option' || op === 'changes')) {
    validation.fault(below(walk, 'op'), `Only content can have a \`${op}\` effect.`);
  }
  if (tags && (op !== 'add' || typeof target === 'string' || !('rolls' in target))) {
    validation.fault(below(walk, 'tags'), 'Only an `add` on rolls can have `tags`.');
  }
  const field = typeof target === 'string' ? getOwn(validation.ruleset.fields, target) : undefined;
  if (field && op === 'grant' && field.type !== 'set') {
    validation.fault(
      below(walk, 'target'),
      `"${field.localId}" is not a set, so nothing can be granted into it.`,
    );
  }
}

function checkSuppress({ id, override, suppress }: ContentItem, walk: Walk, validation: Validation): void {
  const { ruleset, pack } = validation;
  const type = getOwn(ruleset.contentTypes, getOwn(ruleset.content, override ?? `${pack}:${id}`)?.type ?? '');
  suppress?.forEach((effect, index) => {
    if (type === undefined || type.effects?.some((declared) => declared.id === effect)) return;
    validation.warn(
      below(walk, 'suppress', index),
      `The content type has no effect "${effect}" to suppress.`,
    );
  });
}

/** The rules' standard copies are on every character, so more than a type allows is never valid. */
function checkStandardCopies(validation: Validation): void {
  const { ruleset, pack } = validation;
  const queries = ruleset.rules.standardCopies;
  const own = queries.filter((query) => query.pack === pack);
  for (const type of new Set(own.map((query) => query.type))) {
    const max = getOwn(ruleset.contentTypes, type)?.copies?.max;
    const matches = queries.flatMap((query) =>
      query.type === type ? queryMatches(ruleset, query, query.pack) : [],
    );
    const count = new Set(matches).size;
    if (typeof max !== 'number' || count <= max) continue;
    const at = ['rules', 'standardCopies', own.findIndex((query) => query.type === type)];
    validation.fault(
      at,
      `Every character holds ${count} standard copies of ${type}, which allows at most ${max}.`,
    );
  }
}

/** Checks that effects are where they can work, and that standard copies fit their limits. */
export function checkEffects(validation: Validation): void {
  validation.visit({
    effect: (effect, walk) => checkEffect(effect, walk, validation),
    item: (item, walk) => checkSuppress(item, walk, validation),
  });
  checkStandardCopies(validation);
}
