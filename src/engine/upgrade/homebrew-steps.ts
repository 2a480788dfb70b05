import type { NameTree, Tree } from '../../formula/index.ts';
import {
  HOMEBREW,
  localIdOf,
  qualify,
  resolveIdLiteral,
  resolveReference,
  type Walk,
} from '../load/index.ts';
import { getOwn, isRecord, withoutKey } from '../records.ts';
import type { ContentItem, UpgradeStep, ValueDecl } from '../shapes/index.ts';
import { itemId, type Rewrite } from './homebrew-rewrite.ts';
import { mapMembers, mapped, withKeysRenamed } from './saved-state.ts';
import { contentFilter, type StepTable, type Upgrading } from './upgrading.ts';

type Renamed = 'content' | 'field' | 'contentType' | 'action';

interface Renaming {
  from: string;
  to: string;
}

/** The keys whose formulas give a content ID, which may be local. */
const CONTENT_FORMULAS = new Set<unknown>(['source', 'item', 'template']);

/** A step's rename, with the test of whether a reference in the homebrew means what it renames. */
function renameOf(kind: Renamed, step: Renaming, { pack, renames }: Upgrading) {
  const from = qualify(pack, step.from);
  const to = qualify(pack, step.to);
  const local = localIdOf(from);
  const isMeant = (resolved: string | undefined) => resolved === undefined || resolved === from;
  const matches = (id: string) =>
    id === from || (id === local && isMeant(resolveReference(renames.from, kind, id, HOMEBREW)));
  // An ID literal is looked up among several kinds, so a namesake of another kind may be what it means.
  const matchesLiteral = (id: string) => matches(id) && isMeant(resolveIdLiteral(renames.from, id, HOMEBREW));
  return { from, to, matches, matchesLiteral };
}

/** Rewrites the references of a kind, its ID literals, and any other nodes that `more` replaces. */
function references(
  kind: Renamed,
  more?: (node: Tree, rename: ReturnType<typeof renameOf>, walk: Walk) => Tree | undefined,
): (step: Renaming, upgrading: Upgrading) => Rewrite {
  return (step, upgrading) => {
    const rename = renameOf(kind, step, upgrading);
    const { to, matches, matchesLiteral } = rename;
    return {
      reference: (id, place) =>
        (place.kind === 'template' ? 'content' : place.kind) === kind && matches(id) ? to : undefined,
      node: (node, walk) =>
        node.type === 'ref' && matchesLiteral(node.id) ? { type: 'ref', id: to } : more?.(node, rename, walk),
    };
  };
}

function replaceString(node: Tree, matches: (text: string) => boolean, value: string): Tree | undefined {
  return node.type === 'string' && matches(node.value) ? { type: 'string', value } : undefined;
}

function nameOf(dotted: string): NameTree {
  const [root = '', ...rest] = dotted.split('.');
  return { type: 'name', path: [root, ...rest] };
}

/** A test of whether a step is about the homebrew item that a walk is in. */
function itemFilter(step: UpgradeStep, upgrading: Upgrading): (owner: object | undefined) => boolean {
  const applies = contentFilter(step, upgrading);
  return (owner) => itemId(owner) !== '' && applies(itemId(owner));
}

/** Renames a key of items' `fields` or `state`, and where their formulas read it under a root. */
function renamingKey(part: 'fields' | 'state', root: string) {
  return (step: UpgradeStep & Renaming, upgrading: Upgrading): Rewrite => {
    const { from, to } = step;
    const applies = itemFilter(step, upgrading);
    return {
      item(item) {
        const record: Record<string, unknown> | undefined = item[part];
        if (!applies(item) || !record || !Object.hasOwn(record, from)) return [];
        Object.assign(item, { [part]: withKeysRenamed(record, (key) => (key === from ? to : key)) });
        return [[part, to]];
      },
      node: (node, { owner }) =>
        node.type === 'name' && node.path[0] === root && node.path[1] === from && applies(owner)
          ? { type: 'name', path: [root, to, ...node.path.slice(2)] }
          : undefined,
    };
  };
}

/** Changes the `fields` of the items of a step's type that give its `field`. */
function changingField<Step extends UpgradeStep & { field: string }>(
  change: (
    fields: NonNullable<ContentItem['fields']>,
    step: Step,
    declaration?: ValueDecl,
  ) => ContentItem['fields'],
) {
  return (step: Step, upgrading: Upgrading): Rewrite => {
    const applies = itemFilter(step, upgrading);
    return {
      item(item) {
        const before = item.fields;
        if (!before || !Object.hasOwn(before, step.field) || !applies(item)) return [];
        item.fields = change(before, step, upgrading.renames.itemField(itemId(item), step.field));
        return getOwn(item.fields, step.field) === before[step.field] ? [] : [['fields', step.field]];
      },
    };
  };
}

/** How each step rewrites a character's homebrew. */
export const HOMEBREW_STEPS: StepTable<Rewrite> = {
  renameContent: references('content', (node, { from, to, matches }, { path }) =>
    replaceString(node, CONTENT_FORMULAS.has(path.at(-1)) ? matches : (text) => text === from, to),
  ),
  renameField: references('field', (node, { to, matches }) =>
    node.type === 'name' && matches(node.path.join('.')) ? nameOf(localIdOf(to)) : undefined,
  ),
  renameContentType: references('contentType', (node, { from, to }) =>
    replaceString(node, (text) => text === from, to),
  ),
  renameAction: references('action'),
  renameTag: ({ from, to }) => ({
    tag: (tag) => (tag === from ? to : undefined),
    node: (node) => replaceString(node, (text) => text === from, to),
  }),
  renameState: renamingKey('state', 'self'),
  renameItemField: renamingKey('fields', 'item'),
  removeItemField: changingField((fields, { field }) => withoutKey(fields, field)),
  mapItemValues: changingField((fields, { field, map }, declaration) => {
    const value = getOwn(fields, field) ?? null;
    // Nothing, or a template's formula.
    if (value === null || isRecord(value)) return fields;
    return {
      ...fields,
      [field]: mapMembers(value, (member) => mapped(map, member), declaration),
    };
  }),
  removeContent: null,
  changeContentType: null,
  grantsToCopies: null,
  removeField: null,
  setDefault: null,
  mapValues: null,
  removeState: null,
  moveState: null,
  stateToField: null,
  renameChoice: null,
  removeChoice: null,
  renameOption: null,
  requireChoice: null,
  adoptStandard: null,
};
