import { isRecord } from '../../records.ts';
import type { PackRelease } from '../../shapes/index.ts';
import type { Pack } from '../packs.ts';
import type { Report } from '../problems.ts';
import type { Ruleset } from '../ruleset.ts';
import { checkItem } from './content.ts';
import { checkRules } from './rules.ts';
import { packSite, type Site } from './site.ts';

function isSameData(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((element, index) => isSameData(element, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSameData(a[key], b[key]));
}

/** A release's table of trees must say what its texts say, or engines that read one or the other would differ. */
function checkTrees(formulas: PackRelease['formulas'], release: Site): void {
  release.entries('formulas', formulas, ({ text, tree }, site, source) => {
    if (tree === undefined) return;
    if (isSameData(site.tree(source), tree) && (text === source || isSameData(site.tree(text), tree))) return;
    site.fault(undefined, source, 'formula-syntax', { offset: 0, expected: 'the text of its compiled tree' });
  });
}

/** Parses and type-checks every formula of a qualified pack, each in its place. */
export function checkFormulas(pack: Pack, ruleset: Ruleset, report: Report): void {
  const site = packSite(ruleset, pack.id, pack.at, report);
  checkRules(pack.rules, site.at('rules'));
  site.each('content', pack.content, checkItem);
  checkTrees(pack.formulas, site);
}
