import type { ViewGroup } from '../../../../display/index.ts';
import { getOwn, perRuleset, type Ruleset } from '../../../../engine/index.ts';

/** The tabs that a sheet may have, in order, with their icons. */
export const TABS = {
  overview: 'fa-dice-d20',
  features: 'fa-book',
  inventory: 'fa-suitcase',
  effects: 'fa-wand-sparkles',
  more: 'fa-list',
  notes: 'fa-note-sticky',
  build: 'fa-hammer',
};

export type Tab = keyof typeof TABS;

/** A pack with at most this many groups of fields and actions has them all on the first tab. */
const ONE_PAGE = 14;

/**
 * The groups that go on the More tab: the half with the lower priority. This depends only on the pack, so a
 * group is on the same tab for every character.
 */
const lesserGroups = perRuleset(({ rules }): ReadonlySet<string> => {
  const groups = rules.display.groups.filter(({ kind }) => kind !== 'content');
  const priorities = groups.map(({ priority = Infinity }) => priority).sort((a, b) => a - b);
  const last = priorities[Math.max(ONE_PAGE, Math.ceil(priorities.length / 2)) - 1] ?? Infinity;
  return new Set(groups.filter(({ priority = Infinity }) => priority > last).map(({ id }) => id));
});

/** The tab of a group. */
export function tabOf(
  ruleset: Ruleset,
  { id, kind, type = '', from }: Pick<ViewGroup, 'id' | 'kind' | 'type' | 'from'>,
): Tab {
  if (kind === 'content')
    return from === 'applied'
      ? 'effects'
      : getOwn(ruleset.contentTypes, type)?.carried
        ? 'inventory'
        : 'features';
  const lesser = lesserGroups(ruleset);
  return lesser.has(id) || (id.startsWith('#') && lesser.size > 0) ? 'more' : 'overview';
}
