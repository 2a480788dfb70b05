import { compareCodePoints, visitDocuments, type PackRelease } from '../engine/index.ts';
import { FormulaError, parseFormula, printFormula } from '../formula/index.ts';

function compiled(source: string) {
  try {
    const tree = parseFormula(source);
    return [[source, { text: printFormula(tree), tree: { ...tree } }] as const];
  } catch (error) {
    // Loading has refused every bad formula, so this text stands where a plain value may too.
    if (error instanceof FormulaError) return [];
    throw error;
  }
}

/** A release with each formula's canonical text and tree, for engines that have no parser. */
export function withFormulaTable(release: PackRelease): PackRelease {
  const sources = new Set<string>();
  visitDocuments(release, { formula: (text) => void sources.add(text) });
  return { ...release, formulas: Object.fromEntries([...sources].sort(compareCodePoints).flatMap(compiled)) };
}
