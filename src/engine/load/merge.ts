import type { PackRelease } from '../shapes/index.ts';
import { withOpenLists } from './declarations.ts';
import { qualifiedPacks } from './documents.ts';
import { Extensions } from './extensions.ts';
import { familyOrigins } from './families.ts';
import { mergeContent } from './merge-content.ts';
import { mergeRules, type Merge } from './merge-rules.ts';
import { ConflictLog } from './merging.ts';
import type { Pack } from './packs.ts';
import type { Report } from './problems.ts';
import type { LoadedPack, Origins, Ruleset } from './ruleset.ts';
import { SPEC_VERSION } from './spec-version.ts';

function listing({ manifest: { id, version, license, credit, notices }, rules: { tags } }: Pack): LoadedPack {
  return {
    id,
    version,
    license,
    ...(credit !== undefined && { credit }),
    ...(notices && { notices }),
    ...(tags && { tags }),
  };
}

type AllOrigins = Pick<Ruleset, 'enumOrigins' | 'familyOrigins' | 'optionOrigins'>;

function withoutEmpty(all: Record<keyof AllOrigins, Origins>): AllOrigins {
  return Object.fromEntries(Object.entries(all).filter(([, origins]) => Object.keys(origins).length > 0));
}

/** Merges qualified packs into a ruleset, on top of `base` if there is one. `sources` are all its releases. */
export function mergePacks(
  packs: readonly Pack[],
  sources: readonly PackRelease[],
  report: Report,
  base?: Ruleset,
): Ruleset {
  const conflicts = new ConflictLog();
  const merge: Merge = {
    packs,
    conflicts,
    report,
    ...(base && { below: { ruleset: base, packs: () => qualifiedPacks(base) } }),
  };
  const rules = mergeRules(merge);
  const content = mergeContent(merge, rules);
  const { merged, enumOrigins, optionOrigins } = new Extensions(merge, rules, content).apply();
  const unlisted = content.ruleset({
    specVersion: SPEC_VERSION,
    packs: [...(base?.packs ?? []), ...packs.map(listing)],
    scopes: { ...base?.scopes, ...Object.fromEntries(packs.map(({ id, scope }) => [id, scope])) },
    ...merged,
    ...withoutEmpty({ enumOrigins, optionOrigins, familyOrigins: familyOrigins(merged.rules.families) }),
    conflicts: [...(base?.conflicts ?? []), ...conflicts.conflicts],
    sources: [...sources],
  });
  return withOpenLists(unlisted, content);
}
