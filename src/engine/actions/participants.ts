import { asList, asString, isValueRecord, type ValueRecord } from '../../formula/index.ts';
import { fail } from '../errors.ts';
import type { LoadedAction } from '../load/index.ts';
import { type FormulaContext } from '../proposal/index.ts';
import { getOwn, mapValues } from '../records.ts';
import type { Formula } from '../shapes/index.ts';
import { readView } from '../sheet/index.ts';
import type { PassedView } from './input.ts';
import type { Turn } from './named-values.ts';

/** Fails unless each role is declared and filled within its bounds, and nobody takes part twice. */
export function checkRoles(
  { participants: roles }: LoadedAction,
  given: Record<string, readonly string[]>,
): void {
  for (const role of Object.keys(given)) if (!getOwn(roles, role)) fail('invalid-participants', { role });
  for (const [role, { min = 0, max = Infinity }] of Object.entries(roles ?? {})) {
    const count = getOwn(given, role)?.length ?? 0;
    if (count < min || count > max) fail('invalid-participants', { role });
  }
  const seen = new Set<string>();
  for (const id of Object.values(given).flat()) {
    if (seen.has(id)) fail('duplicate-id', { id });
    seen.add(id);
  }
}

/** The IDs that a step passes on by role, each given as itself or as a view. */
export function passedIds(
  formulas: Record<string, Formula>,
  context: FormulaContext,
): Record<string, string[]> {
  return mapValues(formulas, (formula) =>
    asList(context.value(formula)).map((one) => asString(isValueRecord(one) ? (one['id'] ?? one) : one)),
  );
}

/** The other characters taking part in one action. */
export class Cast {
  /** The `participants` root. */
  readonly root: ValueRecord;
  private readonly turnsByRole = new Map<string, Turn[]>();
  private readonly passed = new Map<string, PassedView>();

  /** Without `given`, every role is empty whatever its `min`, as for an action that another runs alone. */
  constructor(action: LoadedAction, given?: Record<string, readonly PassedView[]>) {
    if (given)
      checkRoles(
        action,
        mapValues(given, (views) => views.map(({ id }) => id)),
      );
    for (const [role, { fields = {} }] of Object.entries(action.participants ?? {})) {
      const turns = (getOwn(given, role) ?? []).map((view, index, { length: count }) => {
        const { record, invalid } = readView(fields, view);
        if (invalid[0]) fail('invalid-link-value', { role, id: view.id, ...invalid[0] });
        this.passed.set(view.id, view);
        return { role, index, count, id: view.id, view: record };
      });
      this.turnsByRole.set(role, turns);
    }
    this.root = Object.fromEntries(
      [...this.turnsByRole].map(([role, turns]) => [role, turns.map(({ view }) => view)]),
    );
  }

  /** One for each participant of a role, in input order. */
  turns(role: string): readonly Turn[] {
    return this.turnsByRole.get(role) ?? [];
  }

  /** The view, as the app passed it, of a participant who is passed on to another action's role. */
  viewFor(role: string, id: string): PassedView {
    return this.passed.get(id) ?? fail('invalid-participants', { role });
  }
}
