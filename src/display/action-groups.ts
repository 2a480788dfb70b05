import { type ValueRecord } from '../formula/index.ts';
import { type ListedAction, type LoadedGroup, remembered } from '../engine/index.ts';
import { groupOf, type GroupsOfKind, takes, unsectioned, visibilityOf } from './groups.ts';
import { kindOf } from './layout.ts';
import { type ActionMember, type Visibility } from './view.ts';
import { type Viewing } from './viewing.ts';

/** A listing as a member. */
export function actionMember(
  viewing: Viewing,
  { action, entry, source }: ListedAction,
  visibility: Visibility,
): ActionMember {
  const { text } = viewing;
  const member: ActionMember = { kind: 'action', id: action, label: text.action(action), visibility };
  const owner = source === undefined ? entry && text.entry(entry, viewing) : text.content(source);
  const description = text.actionDescription(action);
  if (owner !== undefined) member.detail = owner;
  if (entry !== undefined) member.entry = entry;
  if (source !== undefined) member.source = source;
  if (description !== undefined) member.description = description;
  return member;
}

/** The actions groups on one character. */
export function actionGroups(viewing: Viewing): GroupsOfKind {
  const { sheet, layout } = viewing;
  const taken = new Map<LoadedGroup, ListedAction[]>();
  const roots = new Map<ListedAction, ValueRecord>();
  const rootsOf = (listing: ListedAction) => {
    if (roots.size === 0) {
      for (const { listed, definition } of viewing.evaluation.listings) {
        const { action: id, entry, source } = listed;
        roots.set(listed, { item: { id, tags: definition.tags ?? [], entry, source } });
      }
    }
    return roots.get(listing) ?? {};
  };
  const listingsOf = (group: LoadedGroup) =>
    remembered(taken, group, () =>
      sheet.actions.filter((listing) => takes(viewing, group, () => rootsOf(listing))),
    );

  return {
    draw(group) {
      const listings = viewing.view === 'compact' && group.visibility !== 'primary' ? [] : listingsOf(group);
      return groupOf(
        viewing,
        group,
        unsectioned(listings.map((listing) => actionMember(viewing, listing, visibilityOf(group)))),
      );
    },
    others() {
      if (viewing.view === 'compact') return [];
      const grouped = new Set(
        layout.groups.filter((group) => kindOf(group) === 'actions').flatMap(listingsOf),
      );
      return sheet.actions
        .filter((listing) => !grouped.has(listing))
        .map((listing) => actionMember(viewing, listing, 'secondary'));
    },
  };
}
