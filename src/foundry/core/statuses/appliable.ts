import { getOwn, HOMEBREW, perRuleset, type LoadedItem, type Ruleset } from '../../../engine/index.ts';

type Parts = Partial<Record<(typeof SCOPED_PARTS)[number], readonly { scope?: string }[]>>;

const SCOPED_PARTS = ['effects', 'grants', 'actions', 'immuneTo', 'keepsTemplates', 'auras'] as const;

const hasAppliedPart = (owner: Parts = {}) =>
  SCOPED_PARTS.some((part) => owner[part]?.some(({ scope }) => scope === 'applied'));

/** Whether an item, or its type, has a `scope: applied` part. Applying any other item is only a reminder. */
const worksWhenApplied = (ruleset: Ruleset, item: LoadedItem): boolean =>
  hasAppliedPart(item) || hasAppliedPart(getOwn(ruleset.contentTypes, item.type));

/** The content types that display groups list from one place. */
function typesListed(ruleset: Ruleset, from: 'own' | 'applied'): Set<string> {
  const groups = ruleset.rules.display.groups.filter(({ kind }) => kind === 'content');
  return new Set(
    groups.flatMap(({ members }) => (members && (members.from ?? 'own') === from ? [members.type] : [])),
  );
}

const offered = (ruleset: Ruleset) =>
  Object.values(ruleset.content).filter(({ hidden, type }) => !hidden && type !== '' && type !== 'template');

/** The types with an item that cannot be applied, but for items of homebrew. */
function typesOnlyHeld(ruleset: Ruleset, listed: ReadonlySet<string>): Set<string> {
  const held = offered(ruleset).filter(
    (item) => item.pack !== HOMEBREW && !listed.has(item.type) && !worksWhenApplied(ruleset, item),
  );
  return new Set(held.map(({ type }) => type));
}

/** The content types whose items are only ever applied: not carried, in no group of a character's own, and all appliable. */
export const conditionTypes = perRuleset((ruleset): ReadonlySet<string> => {
  const listed = typesListed(ruleset, 'applied');
  const owned = new Set([...typesListed(ruleset, 'own'), ...typesOnlyHeld(ruleset, listed)]);
  const working = offered(ruleset).filter((item) => worksWhenApplied(ruleset, item));
  const types = [...listed, ...working.map(({ type }) => type)];
  return new Set(types.filter((type) => !owned.has(type) && !getOwn(ruleset.contentTypes, type)?.carried));
});

/** What can be put on a character: content with a `scope: applied` part, or of a type in a `from: applied` group. */
export const appliableContent = perRuleset((ruleset): ReadonlyMap<string, LoadedItem> => {
  const types = new Set([...typesListed(ruleset, 'applied'), ...conditionTypes(ruleset)]);
  const items = offered(ruleset).filter((item) => types.has(item.type) || worksWhenApplied(ruleset, item));
  return new Map(items.map((item) => [item.id, item]));
});

/**
 * The conditions among the appliable content. A spell is not one, as a caster also has it as a copy. Nor is grant-only
 * content, unless a display group lists its type as applied.
 */
export const conditionsOf = perRuleset((ruleset): ReadonlySet<string> => {
  const listed = typesListed(ruleset, 'applied');
  const isCondition = ({ type, grantOnly }: LoadedItem) =>
    conditionTypes(ruleset).has(type) && (!grantOnly || listed.has(type));
  return new Set([...appliableContent(ruleset).values()].filter(isCondition).map(({ id }) => id));
});

const typesThatWork = perRuleset((ruleset) => {
  const working = [...appliableContent(ruleset).values()].filter((item) => worksWhenApplied(ruleset, item));
  return new Set(working.map(({ type }) => type));
});

/**
 * Whether to offer applying an item by hand. Bless is offered and Fireball is not, since only Bless does something once
 * applied. If no item of a type does anything, all are offered: the pack means them as reminders.
 */
export function isWorthApplying(ruleset: Ruleset, id: string): boolean {
  const item = appliableContent(ruleset).get(id);
  if (!item) return false;
  return (
    conditionsOf(ruleset).has(id) || worksWhenApplied(ruleset, item) || !typesThatWork(ruleset).has(item.type)
  );
}
