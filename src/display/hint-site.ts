import { type Ruleset, scopeOf, packOf } from '../engine/index.ts';
import { type PackProblem } from '../text/index.ts';

/** A place in a pack's hints, where the checks report what they find. */
export class HintSite {
  constructor(
    readonly ruleset: Ruleset,
    readonly pack: string,
    private readonly problems: PackProblem[],
    private readonly path: string,
  ) {}

  /** The site at a JSON Pointer from this one. */
  at(path: string): HintSite {
    return new HintSite(this.ruleset, this.pack, this.problems, this.path + path);
  }

  /** Whether a qualified ID is the pack's own or a dependency's. */
  sees(id: string): boolean {
    return scopeOf(this.ruleset, this.pack).includes(packOf(id));
  }

  error(message: string): void {
    this.problems.push({ severity: 'error', path: this.path, message });
  }

  warn(message: string): void {
    this.problems.push({ severity: 'warning', path: this.path, message });
  }
}
