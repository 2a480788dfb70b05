import {
  ANY_LIST,
  closedObject,
  formulaTypeOf,
  listOf,
  openObject,
  STRING_LIST,
  typeMismatch,
  type FormulaType,
  type PackScope,
} from '../../../formula/index.ts';
import { getOwn } from '../../records.ts';
import type { ValueType } from '../../shapes/index.ts';
import { formulasOf } from '../formulas.ts';
import { itemFieldsOf } from '../item-fields.ts';
import { remembered } from '../per-ruleset.ts';
import { resolveReference, visibleDefinitions, visibleTallies } from '../references.ts';
import type { Ruleset } from '../ruleset.ts';

/** Which fields a formula may name. */
export type FieldAccess = 'all' | 'inputs' | 'none';

type Typed = Readonly<Record<string, { type: ValueType }>>;
type Keys = [string, FormulaType][];

/** Declarations as the keys of an object type. */
export function keysOf(declarations: Typed | undefined): Keys {
  return Object.entries(declarations ?? {}).map(([name, { type }]) => [name, formulaTypeOf(type)]);
}

const DESCRIPTION = { id: 'string', type: 'string', tags: STRING_LIST } as const;
const COPY = { id: 'string', equipped: 'bool', quantity: 'int', templates: STRING_LIST } as const;

/** A field as `item`. */
export const FIELD_VIEW = closedObject(DESCRIPTION);

/** A field parameter, whose value has this type. */
export const fieldParameter = (value: FormulaType) => closedObject({ ...DESCRIPTION, value });

export const CHARACTER = closedObject({
  id: 'string',
  creating: 'bool',
  inventory: ANY_LIST,
  features: ANY_LIST,
  applied: listOf(closedObject({ id: 'string', source: 'string', active: 'bool', state: 'dyn' })),
});

/** A copy as `self`. It is open, because picked and granted content sees its owner's copy. */
export function copyType(keys: Keys, hidden: readonly string[] = []): FormulaType {
  return openObject([...Object.entries(COPY), ...keys], hidden);
}

/** A copy of content of any type. */
export const ANY_COPY = copyType([]);

/** The `action` root of an action with this item and copy. */
export function actionType(item: FormulaType = 'dyn', self: FormulaType = 'dyn'): FormulaType {
  return closedObject({ item, self, step: closedObject({ id: 'string', tags: STRING_LIST }) });
}

function nested(keys: readonly [string[], FormulaType][]): Keys {
  const groups = new Map<string, [string[], FormulaType][]>();
  for (const [[head = '', ...rest], type] of keys) remembered(groups, head, () => []).push([rest, type]);
  return [...groups].map(([head, members]) => {
    const leaf = members.find(([rest]) => rest.length === 0);
    if (leaf === undefined) return [head, closedObject(nested(members))];
    return [head, members.length === 1 ? leaf[1] : 'dyn'];
  });
}

/** Another character's view: its ID and the declared fields, nested at their dots. */
export function viewType(fields: Typed | undefined): FormulaType {
  return closedObject([
    ...nested(keysOf(fields).map(([id, type]) => [id.split('.'), type])),
    ['id', 'string'],
  ]);
}

function scopesOf(ruleset: Ruleset, pack: string): Record<FieldAccess, PackScope> {
  const { scope } = formulasOf(ruleset, pack);
  const all: PackScope = {
    ...scope,
    // A pattern's fields must exist for the declared values only, whatever other packs add.
    family(name) {
      const family = getOwn(ruleset.rules.families, resolveReference(ruleset, 'family', name, pack) ?? '');
      return family?.values.filter((value) => value.pack === family.pack).map(({ value }) => value);
    },
  };
  const inputOnly = (name: string) => {
    const field = scope.field(name);
    if (field && !field.definition.input) throw typeMismatch('an input field', `the derived field ${name}`);
    return field;
  };
  const missing = () => undefined;
  return {
    all,
    inputs: { ...all, field: inputOnly },
    none: { ...all, field: missing, familyField: missing },
  };
}

/** The types of the roots that depend on what a pack sees. */
export class PackTypes {
  readonly scopes: Record<FieldAccess, PackScope>;
  readonly links: FormulaType;
  readonly situational: FormulaType;
  readonly tallies: FormulaType;
  private readonly items = new Map<string, FormulaType>();
  private readonly copies = new Map<string, CopyTypes>();

  constructor(
    readonly ruleset: Ruleset,
    readonly pack: string,
  ) {
    const { links, situational } = ruleset.rules;
    const visible = (kind: 'link' | 'situational', typeOf: (id: string) => FormulaType) =>
      closedObject(
        [...visibleDefinitions(ruleset, kind, pack)].map(([name, id]) => [name, typeOf(id)] as const),
      );
    this.scopes = scopesOf(ruleset, pack);
    this.links = visible('link', (id) => viewType(links[id]?.fields));
    this.situational = visible('situational', (id) => formulaTypeOf(situational[id]?.type ?? 'string'));
    this.tallies = closedObject(visibleTallies(ruleset, pack).map((name) => [name, 'int'] as const));
  }

  /** `item` for a query's type: a qualified content type or `field`. Any other can be anything. */
  item(type: string | undefined): FormulaType {
    if (type === 'field') return FIELD_VIEW;
    if (type === undefined || !Object.hasOwn(this.ruleset.contentTypes, type)) return 'dyn';
    return remembered(this.items, type, () => this.itemOfAny([type]));
  }

  /** `item` for a template: the fields of every type that it applies to, the first type's winning. */
  itemOfAny(types: readonly string[]): FormulaType {
    if (!types.every((type) => Object.hasOwn(this.ruleset.contentTypes, type))) return 'dyn';
    const fields = types.toReversed().flatMap((type) => [...itemFieldsOf(this.ruleset, type)]);
    return closedObject([...keysOf(Object.fromEntries(fields)), ...Object.entries(DESCRIPTION)]);
  }

  /** `self` for a copy of a qualified content type. */
  copy(type = ''): CopyTypes {
    return remembered(this.copies, type, () => copyTypes(getOwn(this.ruleset.contentTypes, type) ?? {}));
  }
}

/** A copy as `self`, for the declarations that it has. */
export interface CopyTypes {
  state: Keys;
  computed: Keys;
  /** Where its computed values can't be read. */
  plain: FormulaType;
  /** In its own actions and follow-ups. */
  full: FormulaType;
}

/** The types of a copy with these declarations, over those that it has from its content type. */
export function copyTypes(declared: { state?: Typed; computed?: Typed }, inherited?: CopyTypes): CopyTypes {
  const state = [...(inherited?.state ?? []), ...keysOf(declared.state)];
  const computed = [...new Map([...(inherited?.computed ?? []), ...keysOf(declared.computed)])];
  const hidden = computed.map(([name]) => name);
  const plain = copyType(state, hidden);
  return { state, computed, plain, full: computed.length === 0 ? plain : copyType([...state, ...computed]) };
}
