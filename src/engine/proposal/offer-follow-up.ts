import { fail, type Source } from '../errors.ts';
import { qualify, scopeOf, type LoadedFollowUp } from '../load/index.ts';
import { getOwn } from '../records.ts';
import type { ChangeOf } from '../shapes/change.ts';
import type { Resolving } from './targets.ts';
import { needed, parameterValues } from './values.ts';

interface Declared {
  id: string;
  declaration: LoadedFollowUp;
  source?: Source;
}

/** The follow-ups that a name can mean, nearest first. */
function* declarationsNamed(name: string, { context, proposer }: Resolving): Generator<Declared> {
  const { ruleset, pack } = context;
  for (const { content, source } of proposer.owners ?? []) {
    for (const holder of [content, getOwn(ruleset.contentTypes, content.type)]) {
      const declaration = holder?.followUps?.find(({ id }) => id === name);
      if (holder && declaration) yield { id: `${holder.id}#${name}`, declaration, source };
    }
  }
  for (const id of scopeOf(ruleset, pack).map((visible) => qualify(visible, name))) {
    const declaration = ruleset.rules.followUps.find((each) => qualify(each.pack, each.id) === id);
    if (declaration) yield { id, declaration };
  }
}

/** An `offerFollowUp` that names its follow-up as the character's offers will. */
export function offerFollowUp(resolving: Resolving): ChangeOf<'offerFollowUp'> {
  const { change, context } = resolving;
  const followUp = needed(change, 'followUp');
  const [found] = declarationsNamed(followUp, resolving);
  if (!found || found.declaration.while !== undefined) {
    return fail('unknown-reference', { followUp, id: followUp, kind: 'followUp' });
  }
  const params = parameterValues(change.params, context);
  return {
    type: 'offerFollowUp',
    followUp: found.id,
    ...(found.source && { source: { ...found.source } }),
    ...(Object.keys(params).length > 0 && { params }),
  };
}
