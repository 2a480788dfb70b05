import {
  isValueRecord,
  literalTree,
  plainValue,
  printFormula,
  rewriteTree,
  someNode,
  type Tree,
} from '../../../formula/index.ts';
import { catchErrors } from '../../errors.ts';
import { formulaTree, type LoadedBandSet } from '../../load/index.ts';
import type { FormulaContext } from '../../proposal/index.ts';
import { getOwn, isRecord } from '../../records.ts';
import type { Formula } from '../../shapes/index.ts';
import type { RollSummary, RollTest, SummaryBand } from '../output.ts';

const readsRoll = (tree: Tree) => someNode(tree, (node) => node.type === 'name' && node.path[0] === 'roll');

/** A node with its literal guard decided, as evaluation would decide it. */
function folded(node: Tree): Tree {
  if (node.type === 'conditional' && node.test.type === 'bool')
    return node.test.value ? node.then : node.else;
  if (node.type === 'unary' && node.op === '!' && node.operand.type === 'bool') {
    return { type: 'bool', value: !node.operand.value };
  }
  if (node.type !== 'binary' || (node.op !== '&&' && node.op !== '||')) return node;
  const deciding = node.op === '||';
  if (node.left.type === 'bool') return node.left.value === deciding ? node.left : node.right;
  return node.right.type === 'bool' && node.right.value !== deciding ? node.left : node;
}

function resolvedTree(tree: Tree, context: FormulaContext): Tree {
  if (readsRoll(tree)) {
    return folded(rewriteTree(tree, (node) => (node === tree ? undefined : resolvedTree(node, context))));
  }
  return catchErrors(
    () => literalTree(context.valueOfTree(tree)),
    () => tree,
  );
}

const resolved = (formula: Formula, context: FormulaContext) =>
  resolvedTree(formulaTree(context.ruleset, formula), context);

/** Each comparison's code with the roll on its left, then on its right. */
const COMPARE_CODES: Readonly<Record<string, readonly [RollTest['compare'], RollTest['compare']]>> = {
  '<': ['lt', 'gt'],
  '<=': ['le', 'ge'],
  '>': ['gt', 'lt'],
  '>=': ['ge', 'le'],
  '==': ['eq', 'eq'],
};

const ROLL_PATH = /^roll\.(total|value|unbounded|kept\[\d+\])$/;

function numberOf(tree: Tree): number | undefined {
  const negated = tree.type === 'unary' && tree.op === '-';
  const literal = negated ? tree.operand : tree;
  if (literal.type !== 'int' && literal.type !== 'decimal') return undefined;
  return negated ? 0 - literal.value : literal.value;
}

function testOf(path: Tree, compare: RollTest['compare'], number: Tree): RollTest | undefined {
  const of = printFormula(path);
  const value = numberOf(number);
  return ROLL_PATH.test(of) && value !== undefined ? { of, compare, value } : undefined;
}

/** A condition as a list of plain comparisons, if that is all that it is. */
function testsOf(tree: Tree): RollTest[] | undefined {
  if (tree.type !== 'binary') return undefined;
  const { op, left, right } = tree;
  if (op === '&&') {
    const first = testsOf(left);
    const second = testsOf(right);
    return first && second && [...first, ...second];
  }
  const codes = getOwn(COMPARE_CODES, op);
  const test = codes && (testOf(left, codes[0], right) ?? testOf(right, codes[1], left));
  return test && [test];
}

function reachableBands({ bands }: LoadedBandSet, context: FormulaContext): SummaryBand[] {
  const reachable: SummaryBand[] = [];
  for (const { id, when, success } of bands) {
    const tree = resolved(when, context);
    if (tree.type === 'bool' && !tree.value) continue;
    const tests = tree.type === 'bool' ? [] : testsOf(tree);
    reachable.push({
      band: id,
      ...(success && { success }),
      when: printFormula(tree),
      ...(tests && { tests }),
    });
    if (tree.type === 'bool') break;
  }
  return reachable;
}

/** What a roll is rolled against. `context` is its band context without `roll`. */
export function summarize(set: LoadedBandSet | undefined, context: FormulaContext): RollSummary {
  const { flags } = context.roots;
  const data =
    isValueRecord(flags) &&
    catchErrors(
      () => plainValue(flags),
      () => undefined,
    );
  return {
    ...(set && { bandSet: set.id }),
    ...(set?.value !== undefined && { value: printFormula(resolved(set.value, context)) }),
    ...(set && { bands: reachableBands(set, context) }),
    flags: isRecord(data) ? data : {},
  };
}
