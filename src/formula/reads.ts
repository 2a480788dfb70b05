import { FUNCTIONS } from './functions/index.ts';
import { fieldNamed } from './names.ts';
import { ROOT_NAMES, type FormulaField, type PackScope } from './scope.ts';
import { childrenOf, type Tree } from './tree.ts';

/** What a formula may read, on any branch. Each set is in order of first appearance. */
export interface FormulaReads<F extends FormulaField> {
  /** Fields named, kept by a field aggregate's filter, or covered by a `fieldOf` pattern. */
  fields: Set<F>;
  /** Context roots, apart from those that the formula's own aggregates bind. */
  roots: Set<string>;
  functions: Set<string>;
}

/** Finds what a formula reads. Pass it one that type-checks: a faulty filter or pattern throws. */
export function readsOf<F extends FormulaField>(tree: Tree, scope: PackScope<F>): FormulaReads<F> {
  const reads: FormulaReads<F> = { fields: new Set(), roots: new Set(), functions: new Set() };

  function visit(node: Tree, elementRoot: string | undefined): void {
    if (node.type === 'name') {
      const [root] = node.path;
      const field = fieldNamed(node, scope);
      if (field) reads.fields.add(field);
      else if (root !== elementRoot && ROOT_NAMES.has(root)) reads.roots.add(root);
    } else if (node.type === 'call') {
      reads.functions.add(node.fn);
      const { binds, fieldsRead } = FUNCTIONS.get(node.fn) ?? {};
      for (const field of fieldsRead?.(node, scope) ?? []) reads.fields.add(field);
      node.args.forEach((arg, i) => visit(arg, binds && i >= binds.from ? binds.root : elementRoot));
    } else {
      for (const child of childrenOf(node)) visit(child, elementRoot);
    }
  }

  visit(tree, undefined);
  return reads;
}
