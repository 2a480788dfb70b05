import {
  pointer,
  visitPack,
  type PackRelease,
  type Ruleset,
  type Visitor,
  type Walk,
} from '../../engine/index.ts';
import type { PackProblem } from '../../text/index.ts';

/** The keys from a release to a place in it. */
export type Keys = readonly (string | number)[];

/** One run of the validator's checks on a pack that loads. */
export class Validation {
  readonly problems: PackProblem[] = [];
  readonly pack: string;

  constructor(
    /** With its families expanded. */
    readonly release: PackRelease,
    readonly ruleset: Ruleset,
  ) {
    this.pack = release.manifest.id;
  }

  fault(keys: Keys, message: string): void {
    this.problems.push({ severity: 'error', path: pointer(...keys), message });
  }

  warn(keys: Keys, message: string): void {
    this.problems.push({ severity: 'warning', path: pointer(...keys), message });
  }

  /** Visits the pack's rules and content, with their references qualified. */
  visit(visitor: Visitor): void {
    visitPack(this.ruleset, this.pack, 'qualified', visitor);
  }

  /** The pack's own definitions in a table of the ruleset. */
  own<T extends { pack: string }>(table: Record<string, T>): T[] {
    return Object.values(table).filter(({ pack }) => pack === this.pack);
  }
}

/** A place below the one that a walk is at. */
export function below({ path }: Walk, ...keys: Keys): Keys {
  return [...path, ...keys];
}
