import { getOwn } from '../records.ts';
import type { Ruleset } from './ruleset.ts';

const tables = {
  content: (ruleset: Ruleset) => ruleset.content,
  field: (ruleset: Ruleset) => ruleset.fields,
  contentType: (ruleset: Ruleset) => ruleset.contentTypes,
  action: (ruleset: Ruleset) => ruleset.rules.actions,
  link: (ruleset: Ruleset) => ruleset.rules.links,
  situational: (ruleset: Ruleset) => ruleset.rules.situational,
  bands: (ruleset: Ruleset) => ruleset.rules.resultBands,
  family: (ruleset: Ruleset) => ruleset.rules.families,
};

/** The kinds of definition that a pack refers to by ID. */
export type ReferenceKind = keyof typeof tables;

/** The ID of a character's own pack. */
export const HOMEBREW = 'homebrew';

export function isQualified(id: string): boolean {
  return id.includes(':');
}

/** A local ID as the given pack's; a qualified one as it is. */
export function qualify(pack: string, id: string): string {
  return isQualified(id) ? id : `${pack}:${id}`;
}

/** An ID without its pack. */
export function localIdOf(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}

/** The pack of a qualified ID; empty for a local one. */
export function packOf(id: string): string {
  return id.slice(0, Math.max(0, id.indexOf(':')));
}

/** The instance ID of an item's standard copy. */
export function standardCopyId(item: string): string {
  return item.replace(/[:.]/g, '-');
}

/** The packs where a pack's references resolve: itself, then its dependencies, nearest first. */
export function scopeOf(ruleset: Ruleset, pack: string): readonly string[] {
  return getOwn(ruleset.scopes, pack) ?? [];
}

/** The first qualified ID that a reference can mean in a scope and that exists. */
export function resolveIn(
  scope: readonly string[],
  id: string,
  exists: (id: string) => boolean,
): string | undefined {
  if (isQualified(id)) return exists(id) ? id : undefined;
  for (const pack of scope) {
    const candidate = `${pack}:${id}`;
    if (exists(candidate)) return candidate;
  }
  return undefined;
}

/** The qualified ID of the definition that a local or qualified reference names from a pack. */
export function resolveReference(
  ruleset: Ruleset,
  kind: ReferenceKind,
  id: string,
  pack: string,
): string | undefined {
  const table = tables[kind](ruleset);
  return resolveIn(scopeOf(ruleset, pack), id, (candidate) => Object.hasOwn(table, candidate));
}

/** Whether an ID is qualified with a pack that the ruleset doesn't load, as another character's may be. */
export function isForeign(ruleset: Ruleset, id: string): boolean {
  return isQualified(id) && !Object.hasOwn(ruleset.scopes, packOf(id));
}

const ID_LITERAL_KINDS = ['content', 'field', 'contentType', 'action', 'link'] as const;

/** What a formula's `@id` stands for in a pack. */
export function resolveIdLiteral(ruleset: Ruleset, id: string, pack: string): string | undefined {
  if (isForeign(ruleset, id)) return id;
  for (const kind of ID_LITERAL_KINDS) {
    const resolved = resolveReference(ruleset, kind, id, pack);
    if (resolved !== undefined) return resolved;
  }
  return undefined;
}

/** The definitions of a kind that a pack sees, from the name it uses to the qualified ID, in ruleset order. */
export function visibleDefinitions(ruleset: Ruleset, kind: ReferenceKind, pack: string): Map<string, string> {
  const ids = Object.keys(tables[kind](ruleset));
  const visible = ids.filter((id) => resolveReference(ruleset, kind, localIdOf(id), pack) === id);
  return new Map(visible.map((id) => [localIdOf(id), id]));
}

/** The roll tallies that a pack or its dependencies declare, in load order. */
export function visibleTallies(ruleset: Ruleset, pack: string): string[] {
  const scope = scopeOf(ruleset, pack);
  const visible = ruleset.packs.filter(({ id }) => scope.includes(id));
  return [...new Set(visible.flatMap(({ id }) => getOwn(ruleset.rules.rollTallies, id) ?? []))];
}
