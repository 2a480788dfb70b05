import { compareCodePoints, getOwn } from '../records.ts';
import type { TagMembers } from '../shapes/index.ts';
import { perRuleset, remembered } from './per-ruleset.ts';
import { scopeOf } from './references.ts';
import type { Ruleset } from './ruleset.ts';

/** Tags with the tags above each, since declaring `a.b` also declares `a`. */
export function withTagsAbove(tags: readonly string[]): string[] {
  const above = (tag: string) => [...tag.matchAll(/\./g)].map(({ index }) => tag.slice(0, index));
  return [...new Set(tags.flatMap((tag) => [...above(tag), tag]))];
}

/** Whether `tag` is `target` or below it. */
export function tagMatches(target: string, tag: string): boolean {
  return tag.startsWith(target) && (tag.length === target.length || tag[target.length] === '.');
}

/** The tags among `declared` that a declaration's `members` takes, sorted. */
export function tagOptions(
  declared: readonly string[],
  { under = [], tags = [], except = [] }: TagMembers,
): string[] {
  const takes = (tag: string) => tags.includes(tag) || under.some((above) => tag.startsWith(`${above}.`));
  return declared.filter((tag) => takes(tag) && !except.includes(tag)).sort(compareCodePoints);
}

const tagsByPack = perRuleset(() => new Map<string | undefined, Set<string>>());

/** Whether a tag is declared by a pack or its dependencies; without a pack, by any in the ruleset. */
export function isDeclaredTag(ruleset: Ruleset, tag: string, pack?: string): boolean {
  const declared = remembered(tagsByPack(ruleset), pack, () => {
    const packs = pack === undefined ? Object.keys(ruleset.scopes) : scopeOf(ruleset, pack);
    return new Set(packs.flatMap((id) => getOwn(ruleset.rules.tags, id) ?? []));
  });
  return declared.has(tag);
}
