import { FormulaError, NO_CONTEXT, type ValueRecord } from '../formula/index.ts';
import {
  formulasOf,
  type LoadedFieldHints,
  type LoadedGroup,
  perRuleset,
  type Ruleset,
  type RulesetField,
  rulesetFields,
  type StateHints,
} from '../engine/index.ts';
import { hintPack } from '../text/index.ts';
import { byPriority, inHintOrder } from './order.ts';

/** A field that may be in a group. */
export interface Candidate {
  field: RulesetField;
  /** False where the ruleset alone can't tell: the query reads the character, or fails on this field. */
  certain: boolean;
}

/** What the hints say for every character alike. Hidden fields are in none of it. */
export interface Layout {
  /** In display order. */
  groups: readonly LoadedGroup[];
  fieldHints: ReadonlyMap<string, LoadedFieldHints>;
  /** Each fields group's candidates, in display order. */
  candidates: ReadonlyMap<LoadedGroup, readonly Candidate[]>;
  /** The fields that are certain of no group, in display order. */
  ungrouped: readonly RulesetField[];
  /** Whether any hint says `primary`. */
  hasPrimary: boolean;
}

/** A group's kind. */
export function kindOf(group: LoadedGroup): NonNullable<LoadedGroup['kind']> {
  return group.kind ?? 'fields';
}

/** Whether a value is never shown. */
export function isHidden(hints: Pick<StateHints, 'hidden'> | undefined): boolean {
  return hints?.hidden ?? false;
}

/** A field as a query's `item`. */
export function fieldItem({ id, type, tags }: Pick<RulesetField, 'id' | 'type' | 'tags'>): ValueRecord {
  return { id, type, tags };
}

/** A condition on `item` alone; nothing when it needs a character or fails. */
export function holdsFor(
  ruleset: Ruleset,
  where: string | number | boolean,
  pack: string,
  item: ValueRecord,
): boolean | undefined {
  try {
    const result = formulasOf(ruleset, pack).compiled(where)({ ...NO_CONTEXT, roots: { item } });
    return typeof result === 'boolean' ? result : undefined;
  } catch (thrown) {
    if (thrown instanceof FormulaError) return undefined;
    throw thrown;
  }
}

/** The layout of a ruleset. */
export const layoutOf = perRuleset((ruleset): Layout => {
  const { display } = ruleset.rules;
  const fieldHints = new Map(Object.entries(display.fields));
  const fields = new Map([...rulesetFields(ruleset)].filter(([id]) => !isHidden(fieldHints.get(id))));
  const groups = display.groups.toSorted(byPriority);

  const candidatesOf = (group: LoadedGroup): Candidate[] => {
    const lists = (hints: LoadedFieldHints | undefined) => hints?.groups?.includes(group.id) ?? false;
    const joins = new Map<string, Candidate>();
    for (const [id, field] of fields) {
      const matches = lists(fieldHints.get(id)) || matchesField(ruleset, group, field);
      if (matches !== false) joins.set(id, { field, certain: matches === true });
    }
    const isPlaced = (hints: LoadedFieldHints) => hints.priority !== undefined || !group.members;
    return inHintOrder([...joins.keys()], fieldHints, isPlaced).flatMap((id) => joins.get(id) ?? []);
  };
  const candidates = new Map(
    groups.filter((group) => kindOf(group) === 'fields').map((group) => [group, candidatesOf(group)]),
  );

  const grouped = new Set(
    [...candidates.values()].flat().flatMap(({ field, certain }) => (certain ? field.id : [])),
  );
  const ungrouped = inHintOrder(
    [...fields.keys()].filter((id) => !grouped.has(id)),
    fieldHints,
  );
  const stateHints = Object.values(display.types).flatMap(({ state }) => Object.values(state));
  return {
    groups,
    fieldHints,
    candidates,
    ungrouped: ungrouped.flatMap((id) => fields.get(id) ?? []),
    hasPrimary: [...groups, ...fieldHints.values(), ...stateHints].some(
      ({ visibility }) => visibility === 'primary',
    ),
  };
});

function matchesField(ruleset: Ruleset, group: LoadedGroup, field: RulesetField): boolean | undefined {
  if (group.members?.type !== 'field') return false;
  const { where = true } = group.members;
  return holdsFor(ruleset, where, hintPack(group, 'members'), fieldItem(field));
}

/** The fields with a `max` companion, in the order of their hints: what a token's bars can show. */
export function barFields(ruleset: Ruleset): { field: string; max: string }[] {
  const { fieldHints } = layoutOf(ruleset);
  const isUsable = (id: string) => {
    const type = rulesetFields(ruleset).get(id)?.type;
    return (type === 'integer' || type === 'decimal') && !isHidden(fieldHints.get(id));
  };
  return [...fieldHints].flatMap(([field, hints]) => {
    const max = hints.with?.find(({ as }) => as === 'max')?.field;
    return max !== undefined && isUsable(field) && isUsable(max) ? { field, max } : [];
  });
}
