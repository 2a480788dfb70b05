import { sameJson } from '../../../engine/index.ts';
import type { Contribution } from '../mapping/index.ts';

/** A character who may be concentrating. */
export interface Caster {
  /** Its applied entries that are switched on. */
  entries: readonly { item: string; contributions: readonly Contribution[] }[];
  /** For each field that is true because of a casting, the latest such casting. */
  fields: ReadonlyMap<string, string>;
}

/**
 * Whether a caster's concentration marker is still for a casting. Casting a second spell may merge into the same
 * marker, with other state. The first spell's casting then no longer counts.
 */
function isCurrent(contributions: readonly Contribution[], casting: string): boolean {
  const latest = contributions.at(-1);
  return contributions.some(
    (one) => one.casting === casting && sameJson(one.state ?? {}, latest?.state ?? {}),
  );
}

/** Whether a contribution's caster still concentrates on it. `caster` is undefined if that actor has been deleted. */
export function isSustained(
  { casting: own, concentration = {} }: Pick<Contribution, 'casting' | 'concentration'>,
  caster: Caster | undefined,
): boolean {
  const { item, field, casting = own } = concentration;
  if (!caster) return false;
  if (field !== undefined) return caster.fields.get(field) === casting;
  if (item === undefined) return true;
  return caster.entries.some((entry) => entry.item === item && isCurrent(entry.contributions, casting));
}
