import type { ContentMember, ViewGroup, ViewMember } from '../../../../display/index.ts';
import type { Part } from '../../../core/ui/parts.ts';
import { isValue, membersOf } from '../../summary/index.ts';
import { entryKey, type Drawing } from '../drawing.ts';
import { collapsedGroups } from '../ui-state.ts';
import { cellsOf, columnsOf } from './columns.ts';
import { entryPart } from './entry.ts';
import { actionRow, fitsBox, tileContexts } from './tile.ts';

/** A group with more values than this is drawn as a list, and not in boxes. */
const MOST_BOXES = 6;

/** Whether a member is a copy, picked or granted content, or an applied entry. */
export const isContent = (member: ViewMember): member is ContentMember => 'item' in member;

/** The group with only some of its members. */
export const narrowed = (group: ViewGroup, keep: (member: ViewMember) => boolean): ViewGroup => ({
  ...group,
  sections: group.sections.map((section) => ({ ...section, members: section.members.filter(keep) })),
});

/** Whether a group is drawn in boxes: a few short values that can all be rolled, such as ability scores. */
export function isBoxed(members: ViewMember[]): boolean {
  const values = members.filter(isValue).filter(({ visibility }) => visibility !== 'background');
  const isBox = (member: (typeof values)[number]) =>
    fitsBox(member) && member.rolls && (member.shortLabel ?? member.label).length <= 12;
  return (
    values.length > 2 &&
    values.length === members.length &&
    values.length <= MOST_BOXES &&
    values.every(isBox)
  );
}

function addButton({ editable }: Drawing, { add, type }: ViewGroup) {
  if (!editable || !add) return undefined;
  return { type, replaces: add.mode === 'replace', disabled: add.mode === 'disabled' };
}

/** One display group. Collapsed, it keeps its primary members in view. */
export function groupPart(drawing: Drawing, whole: ViewGroup): Part {
  const key = `${drawing.state.file.packs[0]?.id}/${whole.id}`;
  const collapsed = drawing.ui.query === '' && collapsedGroups.get().includes(key);
  const group = collapsed ? narrowed(whole, ({ visibility }) => visibility === 'primary') : whole;
  const members = membersOf([group]);
  const columns = whole.type === undefined ? [] : columnsOf(members.filter(isContent));
  const children: Part[] = [];
  const taken = new Set<string>();
  function placeFor(member: ContentMember): string {
    let id = `${group.id}/${entryKey(member)}`;
    while (taken.has(id)) id += '+';
    taken.add(id);
    children.push(entryPart(drawing, member, id, { cells: cellsOf(member, columns) }));
    return id;
  }
  const actions = members.filter((member) => member.kind === 'action');
  const { add } = whole;
  const context = {
    key,
    label: group.label,
    collapsed,
    isEmpty: membersOf([whole]).length === 0,
    isBackground: group.visibility === 'background',
    count: add?.max !== undefined && add.max > 1 ? `${add.count} / ${add.max}` : undefined,
    add: addButton(drawing, whole),
    columns,
    boxed: isBoxed(membersOf([whole])),
    tiles: tileContexts(drawing, members.filter(isValue)),
    actions: actions.map((member) => actionRow(drawing, member, actions)),
    sections: group.sections
      .map(({ label, members }) => ({ label, parts: members.filter(isContent).map(placeFor) }))
      .filter(({ parts }) => parts.length > 0),
  };
  return { id: `group/${group.id}`, template: 'sheet/group', context, children };
}
