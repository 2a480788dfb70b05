import { LIMITS } from '../limits.ts';
import { getOwn } from '../records.ts';
import type { Aura, ContentItem } from '../shapes/index.ts';
import { ContentLayer } from './layers.ts';
import type { Merge, MergedRules } from './merge-rules.ts';
import { mergeObjects } from './merging.ts';
import { Owner } from './owned.ts';
import type { Pack } from './packs.ts';
import { remembered } from './per-ruleset.ts';
import { ignoreProblems, type Report } from './problems.ts';
import { localIdOf } from './references.ts';
import type { LoadedItem } from './ruleset.ts';

/** What one content file says about an item. */
type Patch = Partial<LoadedItem>;

interface Definition {
  /** The item as its own file gives it. */
  item: LoadedItem;
  patch: Patch;
  at: string;
}

/** An aura's effects and immunities are applied ones, whether or not they say so. */
function onWhoeverIsInside({ effects, immuneTo, ...aura }: Aura): Aura {
  const applied = <T extends object>(parts: T[]) =>
    parts.map((part) => ({ ...part, scope: 'applied' as const }));
  return {
    ...aura,
    ...(effects && { effects: applied(effects) }),
    ...(immuneTo && { immuneTo: applied(immuneTo) }),
  };
}

function patchOf(written: ContentItem, owner: Owner): Patch {
  const { id, override, state, computed, effects, followUps, actions, grants, effectsWhen, ...rest } =
    written;
  const {
    choices,
    immuneTo,
    standardCopies,
    keepsTemplates,
    prerequisites,
    appliesTo,
    auras,
    params,
    ...plain
  } = rest;
  const patch: Patch = Object.assign(plain, owner.contentParts(written));
  if (written.type !== undefined) patch.typeName = localIdOf(written.type);
  if (params) patch.params = owner.byName(params);
  if (auras) patch.auras = owner.all(auras.map(onWhoeverIsInside));
  if (choices) patch.choices = owner.all(choices);
  if (immuneTo) patch.immuneTo = owner.all(immuneTo);
  if (standardCopies) patch.standardCopies = owner.all(standardCopies);
  if (keepsTemplates) patch.keepsTemplates = owner.all(keepsTemplates);
  if (prerequisites) patch.prerequisites = owner.all(prerequisites);
  if (appliesTo) patch.appliesTo = owner.all([appliesTo].flat());
  return patch;
}

/** `base` with a pack's patch over it, as the item `identity`. */
function patched(base: LoadedItem, patch: Patch, writer: string, identity: LoadedItem): LoadedItem {
  const { id, localId, pack } = identity;
  const { fieldPacks, ...item } = { ...mergeObjects(base, patch), id, localId, pack };
  const writerOf = (name: string) =>
    getOwn(patch.fields, name) === undefined ? (getOwn(fieldPacks, name) ?? base.pack) : writer;
  const foreign = Object.keys(item.fields ?? {}).filter((name) => writerOf(name) !== pack);
  if (foreign.length === 0) return item;
  return { ...item, fieldPacks: Object.fromEntries(foreign.map((name) => [name, writerOf(name)])) };
}

function collectDefinitions(packs: readonly Pack[], report: Report): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const pack of packs) {
    const owner = new Owner(pack.id);
    pack.content.forEach((written, index) => {
      const { id: localId, override } = written;
      if (override !== undefined || localId === undefined) return;
      const id = `${pack.id}:${localId}`;
      const at = `${pack.at}/content/${index}`;
      if (definitions.has(id)) return report('duplicate-content-id', { id, pack: pack.id }, `${at}/id`);
      const patch = patchOf(written, owner);
      definitions.set(id, {
        item: { id, localId, pack: pack.id, type: '', typeName: '', ...patch },
        patch,
        at,
      });
    });
  }
  return definitions;
}

const definitionsOf = new WeakMap<readonly Pack[], Map<string, Definition>>();

/** An item of the packs below homebrew, as its own file gives it: `extends` comes before overrides. */
function definitionBelow({ below }: Merge, id: string): Definition | undefined {
  return (
    below &&
    remembered(definitionsOf, below.packs(), (packs) => collectDefinitions(packs, ignoreProblems)).get(id)
  );
}

/** Each item over its `extends` chain. A chain is walked without recursion, as its length is the pack's to choose. */
function inherit(merge: Merge): ContentLayer {
  const { packs, below, report } = merge;
  const definitions = collectDefinitions(packs, report);
  const resolved = new Map<Definition, { item: LoadedItem; depth: number }>();
  const parentOf = ({ item }: Definition) =>
    item.extends === undefined
      ? undefined
      : (definitions.get(item.extends) ?? definitionBelow(merge, item.extends));

  function resolve(start: Definition): void {
    const chain = new Set<Definition>();
    let top: Definition | undefined = start;
    for (; top && !resolved.has(top) && !chain.has(top); top = parentOf(top)) chain.add(top);
    if (top && chain.has(top)) report('circular-extends', { id: top.item.id }, `${top.at}/extends`);
    let parent = top && resolved.get(top);
    for (const definition of [...chain].reverse()) {
      const { item, patch, at } = definition;
      const depth = parent ? parent.depth + 1 : 0;
      if (depth === LIMITS.maxExtendsDepth + 1) {
        const data = { limit: 'maxExtendsDepth', max: LIMITS.maxExtendsDepth, id: item.id };
        report('safety-limit-exceeded', data, `${at}/extends`);
      }
      const inherits = parent && depth <= LIMITS.maxExtendsDepth;
      parent = { item: parent && inherits ? patched(parent.item, patch, item.pack, item) : item, depth };
      resolved.set(definition, parent);
    }
  }

  const items = new ContentLayer(below?.ruleset);
  for (const definition of definitions.values()) {
    if (definition.item.extends !== undefined) resolve(definition);
    items.set(resolved.get(definition)?.item ?? definition.item);
  }
  return items;
}

/** Gives each item its content type's `grantOnly` and `effectsWhen`, unless it has its own. */
function addTypeDefaults(items: ContentLayer, { contentTypes }: MergedRules): void {
  for (const item of items.written.values()) {
    const { grantOnly, effectsWhen } = getOwn(contentTypes, item.type) ?? {};
    if (grantOnly || effectsWhen)
      items.set({ ...(grantOnly && { grantOnly }), ...(effectsWhen && { effectsWhen }), ...item });
  }
}

/** The packs' items, after `extends`, then overrides, then `hides`. */
export function mergeContent(merge: Merge, rules: MergedRules): ContentLayer {
  const { packs, conflicts, report } = merge;
  const items = inherit(merge);
  for (const pack of packs) {
    for (const written of pack.content) {
      const target = written.override === undefined ? undefined : items.get(written.override);
      if (target === undefined) continue;
      const { override, ...properties } = written;
      conflicts.record(target.id, properties, pack.id);
      items.set(patched(target, patchOf(written, new Owner(pack.id)), pack.id, target));
    }
  }
  for (const pack of packs) {
    pack.manifest.hides?.forEach((id, index) => {
      const item = items.get(id);
      if (item) items.set({ ...item, hidden: true });
      else
        report(
          'unknown-reference',
          { kind: 'content', id, pack: pack.id },
          `${pack.at}/manifest/hides/${index}`,
        );
    });
  }
  addTypeDefaults(items, rules);
  return items;
}
