import { typedValue, type Value, type ValueRecord } from '../../formula/index.ts';
import { engineError, type EngineError } from '../errors.ts';
import {
  localIdOf,
  perRuleset,
  remembered,
  visibleDefinitions,
  type DeclaredFields,
  type Ruleset,
} from '../load/index.ts';
import { getOwn, isRecord, pointer, setOwn } from '../records.ts';
import type { Character, ValueType } from '../shapes/index.ts';
import type { CharacterView, Links } from './output.ts';
import { fitsType } from './stored-values.ts';

/** A declared field whose passed value has another type, or was passed twice. */
export interface InvalidViewValue {
  field: string;
  expected: ValueType;
}

function setNested(
  root: Record<string, Value>,
  id: string,
  value: Value,
  levels: Map<string, Record<string, Value>>,
): void {
  const dot = id.lastIndexOf('.');
  const level = (parent: string) => {
    const record = {};
    setNested(root, parent, record, levels);
    return record;
  };
  setOwn(dot < 0 ? root : remembered(levels, id.slice(0, dot), level), id.slice(dot + 1), value);
}

/** The values passed for each declared field. A sheet's `{ value }` stands for its value. */
function passedValues(declared: DeclaredFields, { values }: CharacterView): Map<string, unknown[]> {
  const passed = new Map<string, unknown[]>();
  for (const [key, given] of Object.entries(values ?? {})) {
    const id = localIdOf(key);
    const isSheetValue = isRecord(given) && ('value' in given || 'error' in given);
    const value = isSheetValue ? given.value : given;
    if (value !== undefined && Object.hasOwn(declared, id)) remembered(passed, id, () => []).push(value);
  }
  return passed;
}

/** Another character as formulas see it: `id` and each declared field, nested at its dots. */
export function readView(
  declared: DeclaredFields,
  view: CharacterView,
): { record: ValueRecord; invalid: InvalidViewValue[] } {
  const record: Record<string, Value> = { id: view.id };
  const invalid: InvalidViewValue[] = [];
  const levels = new Map<string, Record<string, Value>>();
  const passed = passedValues(declared, view);
  for (const [field, declaration] of Object.entries(declared)) {
    const [given, ...others] = passed.get(field) ?? [];
    const valid = others.length === 0 && fitsType(declaration, given);
    if (given !== undefined && !valid) invalid.push({ field, expected: declaration.type });
    const value = valid ? given : declaration.default;
    if (value !== undefined) setNested(record, field, typedValue(declaration.type, value), levels);
  }
  return { record, invalid };
}

const slotsByPack = perRuleset(() => new Map<string, Map<string, string>>());

const NO_LINKS: ValueRecord = {};

/** The link slots that a character's file or the app fills. */
export class FilledLinks {
  readonly errors: EngineError[] = [];
  readonly #ruleset: Ruleset;
  readonly #filled = new Map<string, { id: string; record: ValueRecord }>();
  readonly #roots = new Map<string, ValueRecord>();

  constructor(ruleset: Ruleset, character: Character, passed: Links = {}) {
    this.#ruleset = ruleset;
    const views = new Map<string, CharacterView>();
    for (const [link, id] of Object.entries(character.links ?? {})) views.set(link, { id });
    for (const [link, view] of Object.entries(passed)) views.set(link, view);
    for (const [link, view] of views) this.#fill(link, view);
  }

  /** The ID of the character in a qualified slot, if it is filled. */
  characterIn(link: string): string | undefined {
    return this.#filled.get(link)?.id;
  }

  /** The `links` root of a pack's formulas. */
  root(pack: string): ValueRecord {
    if (this.#filled.size === 0) return NO_LINKS;
    return this.#roots.get(pack) ?? remembered(this.#roots, pack, () => this.#visibleFrom(pack));
  }

  #visibleFrom(pack: string): ValueRecord {
    const ruleset = this.#ruleset;
    const slots = remembered(slotsByPack(ruleset), pack, () => visibleDefinitions(ruleset, 'link', pack));
    return Object.fromEntries([...slots].map(([name, link]) => [name, this.#filled.get(link)?.record]));
  }

  #fill(link: string, view: CharacterView): void {
    const slot = getOwn(this.#ruleset.rules.links, link);
    const path = pointer('links', link);
    if (!slot) return void this.errors.push(engineError('unknown-link', { link }, path));
    const { record, invalid } = readView(slot.fields, view);
    this.#filled.set(link, { id: view.id, record });
    for (const value of invalid)
      this.errors.push(engineError('invalid-link-value', { link, ...value }, path));
  }
}
