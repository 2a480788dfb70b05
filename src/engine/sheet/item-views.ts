import {
  FormulaError,
  NO_CONTEXT,
  type Environment,
  type Value,
  type ValueRecord,
} from '../../formula/index.ts';
import {
  BoundedMap,
  formulasOf,
  isFormulaValue,
  itemFieldsOf,
  perRuleset,
  readWrittenValue,
  remembered,
  writtenValue,
  type LoadedItem,
  type Ruleset,
  type RulesetField,
  type WrittenValue,
} from '../load/index.ts';
import { getOwn } from '../records.ts';
import { orFailure, type Reader } from './reader.ts';

/** A template on a copy, with the item fields that it must leave alone there. */
export interface Layer {
  template: LoadedItem;
  leaves?: ReadonlySet<string>;
}

const MAX_SHARED_VIEWS = 10_000;
const CORE_KEYS = new Set(['id', 'type', 'tags']);
const ITEM_ROOTS = new Set(['item', 'base', 'prior']);

/** An item field's value, worked out on first use. */
type Getter = () => Value | undefined;

/** Builds the `item` root of one item and its templates. */
class ViewBuilder {
  /** Whether a field's formula reads the character, so that no other character can share the view. */
  personal = false;
  readonly #getters = new Map<string, Getter>();
  #tags: readonly string[];

  constructor(
    private readonly reader: Reader,
    private readonly item: LoadedItem,
  ) {
    this.#tags = item.tags ?? [];
  }

  build(layers: readonly Layer[]): ValueRecord {
    const declarations = itemFieldsOf(this.reader.ruleset, this.item.type);
    for (const [name, declaration] of declarations) {
      const written = writtenValue(this.item, name, declaration);
      if (written) this.#write(name, written, () => ({ item: base }));
    }
    const base = this.#snapshot();
    let merged = base;
    for (const { template, leaves } of layers) {
      const prior = merged;
      for (const [name, value] of Object.entries(template.fields ?? {})) {
        const declaration = declarations.get(name);
        if (!declaration || leaves?.has(name)) continue;
        const pack = getOwn(template.fieldPacks, name) ?? template.pack;
        if (value === null) this.#getters.delete(name);
        else this.#write(name, { declaration, value, pack }, () => ({ item: merged, base, prior }));
      }
      const left = this.#tags.filter((tag) => !template.removeTags?.includes(tag));
      this.#tags = [...new Set([...left, ...(template.tags ?? [])])];
      merged = this.#snapshot();
    }
    return merged;
  }

  /** A formula that reaches its own field reads the value that it replaces. One that fails is absent. */
  #write(name: string, written: WrittenValue, roots: () => ValueRecord): void {
    const { ruleset } = this.reader;
    const personal = isFormulaValue(written) && readsCharacter(ruleset, written);
    this.personal ||= personal;
    this.#getters.set(
      name,
      lazyValue(ruleset, written, this.#getters.get(name), personal ? this.reader : undefined, roots),
    );
  }

  #snapshot(): ValueRecord {
    const view: Record<string, Value | undefined> = {};
    for (const [name, get] of this.#getters) {
      if (!CORE_KEYS.has(name)) Object.defineProperty(view, name, { get, enumerable: true });
    }
    return Object.assign(view, { id: this.item.id, type: this.item.typeName, tags: this.#tags });
  }
}

function lazyValue(
  ruleset: Ruleset,
  written: WrittenValue,
  replaced: Getter | undefined,
  reader: Reader | undefined,
  roots: () => ValueRecord,
): Getter {
  let stage: 'unread' | 'reading' | 'read' = 'unread';
  let value: Value | undefined;
  const environment = (): Environment<RulesetField> =>
    reader?.environment(written.pack, roots()) ?? { ...NO_CONTEXT, roots: roots() };
  return () => {
    if (stage === 'reading') return replaced?.();
    if (stage === 'unread') {
      stage = 'reading';
      const result = orFailure(() => readWrittenValue(ruleset, written, environment()));
      value = result instanceof FormulaError ? undefined : result;
      stage = 'read';
    }
    return value;
  };
}

function readsCharacter(ruleset: Ruleset, { value, pack }: WrittenValue): boolean {
  const reads = orFailure(() => formulasOf(ruleset, pack).reads(String(value)));
  if (reads instanceof FormulaError) return false;
  return reads.fields.size > 0 || [...reads.roots].some((root) => !ITEM_ROOTS.has(root));
}

/** A view with every value worked out, which is quicker to read and holds on to no character. */
function settled(view: ValueRecord): ValueRecord {
  return Object.fromEntries(Object.entries(view).filter(([, value]) => value !== undefined));
}

const sharedViews = perRuleset(() => new BoundedMap<string, ValueRecord>(MAX_SHARED_VIEWS));

/** Items as one character's formulas see them. A view that reads nothing of the character is built once per ruleset. */
export class ItemViews {
  readonly #reader: Reader;
  readonly #shared: Map<string, ValueRecord>;
  readonly #personal = new Map<string, ValueRecord>();

  /** `reader` gives input fields only. */
  constructor(reader: Reader) {
    this.#reader = reader;
    this.#shared = sharedViews(reader.ruleset);
  }

  /** The `item` root of an item with templates merged over it. */
  of(item: LoadedItem, layers: readonly Layer[] = []): ValueRecord {
    let key = item.id;
    for (const { template, leaves = [] } of layers) key += ` ${template.id}(${[...leaves].join()})`;
    const known = this.#shared.get(key) ?? this.#personal.get(key);
    if (known) return known;
    const builder = new ViewBuilder(this.#reader, item);
    const view = builder.build(layers);
    return builder.personal
      ? remembered(this.#personal, key, () => view)
      : remembered(this.#shared, key, () => settled(view));
  }
}
