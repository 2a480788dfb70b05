import {
  checkFormula,
  FormulaError,
  listOf,
  ROOT_NAMES,
  someNode,
  STRING_LIST,
  type FormulaType,
  type Place,
  type Tree,
} from '../../../formula/index.ts';
import type { ErrorCode } from '../../errors.ts';
import { pointer } from '../../records.ts';
import type { Formula, TagList } from '../../shapes/index.ts';
import { formulaTree } from '../formulas.ts';
import { perRuleset, remembered } from '../per-ruleset.ts';
import type { Report } from '../problems.ts';
import type { Ruleset } from '../ruleset.ts';
import { CHARACTER, PackTypes, type FieldAccess } from './pack-types.ts';

export type Roots = Place['roots'];
export type Expected = Place['expect'];
type Key = string | number;

/** What a `{ formula }` that gives tags or members may be. */
export const STRINGS: Expected = ['string', STRING_LIST];

/** A list of anything. */
export const LIST = listOf('dyn');

/** What formulas may use at a site. */
export interface Bindings extends Omit<Place, 'expect'> {
  fields: FieldAccess;
}

/** Every site's roots have all these keys, in this order, which makes copying them cheap. */
const UNBOUND: Roots = Object.fromEntries([...ROOT_NAMES].map((name) => [name, undefined]));

interface Path {
  parent?: Path;
  key: Key;
}

/** The pack whose formulas are being checked. */
export interface Checking {
  types: PackTypes;
  /** The JSON Pointer to the release. */
  at: string;
  report: Report;
}

/** A part of a pack document, with what is bound there. Deriving one never changes it. */
export class Site {
  readonly types: PackTypes;

  constructor(
    readonly checking: Checking,
    readonly bindings: Bindings,
    private readonly path?: Path,
  ) {
    this.types = checking.types;
  }

  /** The site of a child. */
  at(key: Key, index?: Key): Site {
    const child = { parent: this.path, key };
    return new Site(
      this.checking,
      this.bindings,
      index === undefined ? child : { parent: child, key: index },
    );
  }

  /** The same place with more roots; `undefined` unbinds one. */
  with(roots: Roots): Site {
    return this.where({ roots: Object.assign({ ...this.bindings.roots }, roots) });
  }

  /** The same place with other bindings. */
  where(bindings: Partial<Bindings>): Site {
    return new Site(this.checking, Object.assign({ ...this.bindings }, bindings), this.path);
  }

  /** Visits each element of the list at `key`. */
  each<T>(key: Key, list: readonly T[] | undefined, visit: (element: T, site: Site) => void): void {
    list?.forEach((element, index) => visit(element, this.at(key, index)));
  }

  /** Visits each entry of the map at `key`. */
  entries<T>(
    key: Key,
    map: Readonly<Record<string, T>> | undefined,
    visit: (value: T, site: Site, name: string) => void,
  ): void {
    for (const name in map) visit(map[name] as T, this.at(key, name), name);
  }

  /** Checks the formula at `key`, if there is one, and gives its type: `dyn` if it is faulty. */
  check(key: Key | undefined, formula: Formula | null | undefined, expect?: Expected): FormulaType {
    if (formula === undefined || formula === null) return 'dyn';
    const { roots, character, choices, nullable, fields } = this.bindings;
    try {
      const place = { roots, character, choices, nullable, expect };
      return checkFormula(formulaTree(this.types.ruleset, formula), this.types.scopes[fields], place);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      this.fault(key, formula, error.code, error.data);
      return 'dyn';
    }
  }

  /** Checks each formula of the map at `key`. */
  checkAll(key: Key, formulas: Readonly<Record<string, Formula>> | undefined, expect?: Expected): void {
    this.entries(key, formulas, (formula, site) => site.check(undefined, formula, expect));
  }

  /** Checks parameter formulas, where `null` leaves a parameter out. */
  checkParams(params: Readonly<Record<string, Formula>> | undefined): void {
    if (params) this.where({ nullable: true }).checkAll('params', params);
  }

  /** Checks the `{ formula }` entries of a `tags` list. */
  checkTags(tags: TagList | undefined): void {
    tags?.forEach((tag, index) => {
      if (typeof tag === 'object') this.at('tags', index).check('formula', tag.formula, STRINGS);
    });
  }

  /** A formula's tree, unless it doesn't parse, which `check` reports. */
  tree(formula: Formula | undefined): Tree | undefined {
    try {
      return formula === undefined ? undefined : formulaTree(this.types.ruleset, formula);
    } catch (error) {
      if (error instanceof FormulaError) return undefined;
      throw error;
    }
  }

  /** Whether a formula names any of these roots. */
  reads(formula: Formula | undefined, roots: readonly string[]): boolean {
    const tree = this.tree(formula);
    return (
      tree !== undefined && someNode(tree, (node) => node.type === 'name' && roots.includes(node.path[0]))
    );
  }

  /** Reports the formula at `key`. */
  fault(key: Key | undefined, formula: Formula, cause: ErrorCode, data: Record<string, unknown>): void {
    const keys = key === undefined ? [] : [key];
    for (let path = this.path; path; path = path.parent) keys.unshift(path.key);
    const { at, report } = this.checking;
    report('formula-error', { ...data, cause, pack: this.types.pack, formula }, at + pointer(...keys));
  }
}

/** The site of an activation condition, which is evaluated before any field is computed. */
export function activation(site: Site): Site {
  return site.where({ fields: 'inputs' });
}

/** The site of a formula that is fixed for a ruleset, and so reads only these roots. */
export function contentOnly(site: Site, roots: Roots): Site {
  return site.where({ roots: UNBOUND, fields: 'none', character: false }).with(roots);
}

const typesByPack = perRuleset(() => new Map<string, PackTypes>());

/** The site of a whole release, where the character and its fields are bound. */
export function packSite(ruleset: Ruleset, pack: string, at: string, report: Report): Site {
  const types = remembered(typesByPack(ruleset), pack, () => new PackTypes(ruleset, pack));
  const roots = { ...UNBOUND, character: CHARACTER, links: types.links };
  return new Site(
    { types, at, report },
    { roots, character: true, choices: false, nullable: false, fields: 'all' },
  );
}
