import { fixedCatalog, vocabularyShape } from '../choose/index.ts';
import { formulasOf, formulaTree, orFailure, resolveReference, type Ruleset } from '../engine/index.ts';
import { checkFormula, FormulaError } from '../formula/index.ts';
import { createText } from '../text/index.ts';
import type { SourceDocument } from './document.ts';
import { errorAt, type Problem } from './problems.ts';
import { checkShape } from './shape-check.ts';
import type { DataPath } from './yaml.ts';

/** Checks a pack's `choose.yaml` against the pack: its shape, the names in it, and its formulas. */
export function checkVocabulary(
  document: SourceDocument,
  ruleset: Ruleset,
  pack: string,
  problems: Problem[],
): void {
  const vocabulary = checkShape(vocabularyShape, document, problems);
  if (!vocabulary) return;
  const report = (path: DataPath, message: string) => problems.push(errorAt(document.locate(path), message));
  const { subjects } = fixedCatalog(ruleset, { vocabularies: { [pack]: document.data } });
  function checkName(kind: 'field' | 'content' | 'contentType', id: string, path: DataPath): void {
    if (id !== 'template' && resolveReference(ruleset, kind, id, pack) === undefined)
      report(path, `The pack has no ${kind === 'contentType' ? 'content type' : kind} "${id}".`);
  }
  function checkText(formula: string, path: DataPath, roots = {}): void {
    const place = {
      roots: { character: 'dyn', links: 'dyn', ...roots },
      character: true,
      choices: true,
    } as const;
    const { scope } = formulasOf(ruleset, pack);
    const failure = orFailure(() => checkFormula(formulaTree(ruleset, formula), scope, place));
    if (failure instanceof FormulaError)
      report(path, createText().error({ code: failure.code, data: failure.data }));
  }
  for (const [name, { types = [], held, properties = {}, picks = {} }] of Object.entries(
    vocabulary.kinds ?? {},
  )) {
    const at = ['kinds', name];
    if (!subjects.get(name))
      report(at, `The pack has no ${name} of its own, so this needs \`types\`, \`fields\` or \`values\`.`);
    types.forEach((type, index) => checkName('contentType', type, [...at, 'types', index]));
    if (held !== undefined) checkName('field', held, [...at, 'held']);
    for (const [word, formula] of Object.entries(properties))
      checkText(formula, [...at, 'properties', word], { item: 'dyn', value: 'dyn' });
    for (const [item, field] of Object.entries(picks)) {
      checkName('content', item, [...at, 'picks', item]);
      checkName('field', field, [...at, 'picks', item]);
    }
  }
  vocabulary.categories?.forEach(
    (name, at) =>
      subjects.get(name) ?? report(['categories', at], `The category ${name} is no kind of this pack's.`),
  );
  for (const [name, formula] of Object.entries(vocabulary.variables ?? {}))
    checkText(formula, ['variables', name]);
}
