import { plainValue, type ValueRecord } from '../../formula/index.ts';
import { fail } from '../errors.ts';
import { getOwn } from '../records.ts';
import type { CopiesQuery, Formula, Literal, WhereQuery } from '../shapes/index.ts';
import type { Applied, Copy } from '../sheet/index.ts';
import type { Batch } from './batch.ts';
import { ownedCopy } from './entries.ts';

/** Something that a change is aimed at, with what the change's `value` or `by` is for it. */
export interface Match<Target> {
  target: Target;
  operand: unknown;
}

/** What a query's formulas see of a candidate, and where they resolve their names. */
interface Binding {
  pack: string;
  item: ValueRecord;
  self: ValueRecord;
}

/**
 * The candidates that a query matches. All are judged, and their operands worked out, on the character
 * as it is before the change, so that changing one match doesn't affect the next.
 */
export function matching<Target>(
  batch: Batch,
  candidates: Iterable<Target>,
  bindingOf: (candidate: Target) => Binding,
  { where, limit = Infinity }: { where?: Formula; limit?: number },
  given?: Literal,
): Match<Target>[] {
  const { snapshot } = batch;
  const matches: Match<Target>[] = [];
  for (const target of candidates) {
    if (matches.length >= limit) break;
    const { pack, item, self } = bindingOf(target);
    const roots = { item, self, batch: batch.root };
    if (!snapshot.holds(where, pack, roots)) continue;
    const operand = typeof given === 'string' ? plainValue(snapshot.evaluate(given, pack, roots)) : given;
    matches.push({ target, operand });
  }
  return matches;
}

/** How a change names its copies. */
export interface CopyTarget {
  entry?: string;
  copies?: CopiesQuery;
  limit?: number;
}

/** The copy that a change names, or the matches of its query, which are reported. */
export function aimedCopies(
  batch: Batch,
  { entry = '', copies, limit }: CopyTarget,
  given?: Literal,
): Match<Copy>[] {
  if (!copies) return [{ target: ownedCopy(batch, entry), operand: given }];
  const { type, where } = copies;
  const { pack } =
    getOwn(batch.ruleset.contentTypes, type) ?? fail('unknown-reference', { kind: 'contentType', id: type });
  const ofType = batch.snapshot.copiesOfType(type);
  const candidates = ['inventory', 'features'].flatMap((list) =>
    ofType.filter(({ place }) => place.list === list),
  );
  const matches = matching(
    batch,
    candidates,
    ({ view, self }) => ({ pack, item: view, self }),
    { where, limit },
    given,
  );
  batch.adjustments.push({ copies: matches.map(({ target }) => target.id) });
  return matches;
}

/** The applied entries that a query matches, which are reported. */
export function matchingApplied(batch: Batch, query: WhereQuery, given?: Literal): Match<Applied>[] {
  const bindingOf = ({ item, view, self }: Applied) => ({ pack: item.pack, item: view, self });
  const matches = matching(batch, batch.snapshot.applied, bindingOf, query, given);
  batch.adjustments.push({ applied: matches.map(({ target }) => target.id) });
  return matches;
}
