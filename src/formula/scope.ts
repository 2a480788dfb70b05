import { FormulaError } from './errors.ts';
import type { FieldType, FormulaType } from './types.ts';
import type { Value, ValueRecord } from './values.ts';

/** Every context root. No field ID may start with one. */
export const ROOT_NAMES: ReadonlySet<string> = new Set(
  `item base prior self pick slot value steps flags params participants participant action picks picked options
   choice field amount situational roll character links copy entry f x part incoming change batch`.split(
    /\s+/,
  ),
);

/** What formulas need to know of a field. The engine's own field objects extend it. */
export interface FormulaField {
  /** The qualified ID. */
  readonly id: string;
  readonly type: FieldType;
  /** The written tags, without computed ones. */
  readonly tags?: readonly string[];
}

/** A value of a field family. */
export type FamilyKey = string | number;

/** What names mean in the pack that a formula belongs to. It is fixed for a ruleset. */
export interface PackScope<F extends FormulaField = FormulaField> {
  /** The field that a dotted name resolves to. */
  field(name: string): F | undefined;
  /** Every field of the ruleset, in ruleset order, for the field aggregates. */
  fields(): readonly F[];
  /** The qualified ID that an ID literal names. Without this, an ID literal is the ID as written. */
  id?(id: string): string | undefined;
  /** The qualified ID of a content type, for `hasChoice`. */
  contentType?(name: string): string | undefined;
  /** A family's values, with every pack's additions. Without this, no family is bound. */
  family?(name: string): readonly FamilyKey[] | undefined;
  /** The field that `fieldOf` reads: `name` is its pattern filled with `keys`. Defaults to `field(name)`. */
  familyField?(name: string, keys: readonly { family: string; key: FamilyKey }[]): F | undefined;
}

/** What is bound where a formula appears, for the type checker. */
export interface Place {
  readonly roots: Readonly<Record<string, FormulaType | undefined>>;
  /** Whether the copy and field functions are bound. */
  readonly character?: boolean;
  /** Whether `hasChoice` is bound. */
  readonly choices?: boolean;
  /** The type that the result must be assignable to, or several of which one must fit. */
  readonly expect?: FormulaType | readonly FormulaType[];
  /** Whether the result may be `null`, as an action step's parameter may. */
  readonly nullable?: boolean;
}

/** What one evaluation reads. Whatever these throw passes through the formula untouched. */
export interface Environment<F extends FormulaField = FormulaField> {
  /** The bound context roots. */
  readonly roots: ValueRecord;
  /** A field's value. A decimal field may give a plain number, and a dice field text. */
  field(field: F): Value;
  /** The character's copies, each as the `copy` root. Having this binds the copy and field functions. */
  copies?(): readonly ValueRecord[];
  /** Whether the character has a choice of a qualified content type. Having this binds `hasChoice`. */
  hasChoice?(type: string): boolean;
}

/** A compiled formula. Throws `FormulaError`. */
export type CompiledFormula<F extends FormulaField = FormulaField> = (environment: Environment<F>) => Value;

/** The error for a name, ID literal or family that means nothing here. */
export function unknownName(name: string): FormulaError {
  return new FormulaError('unknown-name', { name });
}

/** The qualified ID that an ID literal names, or `unknown-name`. */
export function resolveId(scope: Pick<PackScope, 'id'>, id: string): string {
  const resolved = scope.id ? scope.id(id) : id;
  if (resolved === undefined) throw unknownName(`@${id}`);
  return resolved;
}

/** The scope of a formula outside any pack. */
export const NO_PACK: PackScope<never> = { field: () => undefined, fields: () => [] };

/** The environment of a formula that can read nothing. */
export const NO_CONTEXT: Environment = {
  roots: {},
  field({ id }) {
    throw unknownName(id);
  },
};
