import { getOwn, pointer } from '../records.ts';
import type { ValueDecl } from '../shapes/index.ts';
import type { Pack } from './packs.ts';
import type { Report } from './problems.ts';
import { queryMatches } from './queries.ts';
import { resolveReference, standardCopyId } from './references.ts';
import type { Ruleset } from './ruleset.ts';

/** Whether an action can't run unless it is given this parameter. */
function isRequiredParameter({ optional, default: fallback }: ValueDecl): boolean {
  return !optional && fallback === undefined;
}

/** Checks that a pack's creation starts give their actions' required parameters. */
export function checkStarts({ id: pack, at, rules }: Pack, ruleset: Ruleset, report: Report): void {
  rules.creation?.forEach(({ id: creation, action, params }, index) => {
    for (const [param, declaration] of Object.entries(getOwn(ruleset.rules.actions, action)?.params ?? {})) {
      if (!isRequiredParameter(declaration) || getOwn(params, param) !== undefined) continue;
      report('missing-param', { param, creation, pack }, at + pointer('rules', 'creation', index));
    }
  });
}

/** Checks a pack's link slots against the packs that they expect, where those are loaded too. */
export function checkLinks({ id: pack, at, rules }: Pack, ruleset: Ruleset, report: Report): void {
  for (const name of Object.keys(rules.links ?? {})) {
    const { id: link, linkedPack = '', fields = {} } = getOwn(ruleset.rules.links, `${pack}:${name}`) ?? {};
    if (!Object.hasOwn(ruleset.scopes, linkedPack)) continue;
    for (const [field, { type }] of Object.entries(fields)) {
      const actual = getOwn(ruleset.fields, resolveReference(ruleset, 'field', field, linkedPack) ?? '');
      if (actual?.type === type) continue;
      report(
        'link-field-mismatch',
        { link, field, pack },
        at + pointer('rules', 'links', name, 'fields', field),
      );
    }
  }
}

/** Every item that a standard copies query matches: the rules' or any item's. */
export function standardItems(ruleset: Ruleset): Set<string> {
  const queries = [ruleset.rules, ...Object.values(ruleset.content)].flatMap(
    ({ standardCopies = [] }) => standardCopies,
  );
  return new Set(queries.flatMap((query) => queryMatches(ruleset, query, query.pack)));
}

/** Checks that no two standard items derive the same instance ID. */
export function checkStandardIds(packs: readonly Pack[], ruleset: Ruleset, report: Report): void {
  const holders = new Map<string, string>();
  for (const item of standardItems(ruleset)) {
    const id = standardCopyId(item);
    const earlier = holders.get(id);
    if (earlier === undefined) {
      holders.set(id, item);
      continue;
    }
    const { pack: owner, localId } = getOwn(ruleset.content, item) ?? {};
    const pack = packs.find((candidate) => candidate.id === owner);
    const index = pack?.content.findIndex((written) => written.id === localId);
    report('duplicate-id', { id, items: [earlier, item] }, `${pack?.at}/content/${index}/id`);
  }
}
