import { isCharacter, type RemovalEvent } from '../../core/base/index.ts';
import { APPLIED_TYPE, type AppliedSystem } from '../../core/mapping/index.ts';

/** The argument of our removal hooks for an effect that is deleted. Undefined if it is no applied entry. */
export function removalOf({ parent, type, _source }: ActiveEffect): RemovalEvent | undefined {
  const item = (_source.system as AppliedSystem).source;
  return isCharacter(parent) && type === APPLIED_TYPE ? { targets: [parent], item } : undefined;
}
