import { asList, typeMismatch } from '../../formula/index.ts';
import { fail } from '../errors.ts';
import { isForeign, isQualified, resolveReference } from '../load/index.ts';
import { getOwn } from '../records.ts';
import type { ProposedChange } from '../shapes/change-proposed.ts';
import type { ChoicePath, CopiesQuery, WhereQuery } from '../shapes/change-targets.ts';
import type { Formula } from '../shapes/index.ts';
import type { FormulaContext } from './context.ts';
import { passOn } from './pass-on.ts';
import type { Proposer } from './proposer.ts';
import { needed, optionOf } from './values.ts';

/** One proposed change on its way to being resolved. */
export interface Resolving {
  change: ProposedChange;
  context: FormulaContext;
  proposer: Proposer;
}

/** Whether an ID is the recipient's own to check. */
function isTheirs(id: string, { context, proposer }: Resolving): boolean {
  if (proposer.recipient === 'link') return isQualified(id);
  return proposer.recipient === 'participant' && isForeign(context.ruleset, id);
}

/** The qualified ID of the field that a `set` or `adjust` changes. */
export function fieldOf(resolving: Resolving): string {
  const { change, context, proposer } = resolving;
  const written = needed(change, 'field');
  if (typeof written === 'string') return written;
  const field = context.string(written.formula);
  if (isTheirs(field, resolving)) return field;
  const id = resolveReference(context.ruleset, 'field', field, context.pack);
  if (id === undefined || proposer.recipient === 'link') return fail('unknown-field', { field });
  return getOwn(context.ruleset.fields, id)?.input ? id : fail('not-input-field', { field: id });
}

/** The qualified ID of the item or template that a formula names. */
export function contentOf(formula: Formula, kind: 'item' | 'template', resolving: Resolving): string {
  const { context } = resolving;
  const id = context.string(formula);
  if (isTheirs(id, resolving)) return id;
  const { ruleset, pack } = context;
  const content = getOwn(ruleset.content, resolveReference(ruleset, 'content', id, pack) ?? '');
  const fits = content && (content.type === 'template') === (kind === 'template');
  return fits ? content.id : fail('unknown-reference', { id, kind });
}

function instanceId(written: string | { formula: Formula }, { context, proposer }: Resolving): string {
  if (typeof written !== 'string') {
    const id = context.string(written.formula);
    if (id === '') throw typeMismatch('an instance ID', 'an empty string');
    return id;
  }
  if (written !== 'self' && written !== 'picked') return written;
  const id = written === 'self' ? proposer.entry : proposer.picked;
  return id ?? fail('unknown-reference', { id: written, kind: 'entry' });
}

/** The instance ID that a change's `entry` names. */
export function entryOf(resolving: Resolving): string {
  const entry = needed(resolving.change, 'entry');
  if (typeof entry !== 'string' && 'item' in entry) throw typeMismatch('an instance ID', 'map');
  return instanceId(entry, resolving);
}

/** The choice that a change's `path` names. */
export function pathOf(resolving: Resolving): ChoicePath {
  const { entry, choice } = needed(resolving.change, 'path');
  const segments = Array.isArray(choice)
    ? [...choice]
    : asList(resolving.context.value(choice)).map(optionOf);
  return { ...(entry !== undefined && { entry: instanceId(entry, resolving) }), choice: segments };
}

function passedQuery({ where, limit }: WhereQuery, context: FormulaContext): WhereQuery {
  return { where: passOn(where, context), ...(limit !== undefined && { limit }) };
}

/** The copy, or the query over copies, that a change is aimed at. */
export function copyTarget(
  resolving: Resolving,
): { entry: string } | { copies: CopiesQuery; limit?: number } {
  const { copies, limit } = resolving.change;
  if (!copies) return { entry: entryOf(resolving) };
  const { type, where } = copies;
  return {
    copies: { type, ...(where !== undefined && { where: passOn(where, resolving.context) }) },
    ...(limit !== undefined && { limit }),
  };
}

/** The applied entry, or the query over them, that a change is aimed at. */
export function appliedTarget(resolving: Resolving): { id: string } | { applied: WhereQuery } {
  const { applied, id } = resolving.change;
  return applied ? { applied: passedQuery(applied, resolving.context) } : { id: id ?? entryOf(resolving) };
}

/** Whatever holds the state that a change writes: copies, applied entries or picks. */
export function stateTarget(resolving: Resolving) {
  const { change, context, proposer } = resolving;
  if (change.applied) return { applied: passedQuery(change.applied, context) };
  if (change.picks) return { picks: passedQuery(change.picks, context) };
  if (change.pick) return proposer.pick ?? fail('unknown-reference', { id: 'self', kind: 'pick' });
  if (!change.path) return copyTarget(resolving);
  return { path: pathOf(resolving), option: optionOf(context.value(needed(change, 'option'))) };
}
