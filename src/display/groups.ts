import { type ValueRecord } from '../formula/index.ts';
import { type LoadedGroup } from '../engine/index.ts';
import { hintPack } from '../text/index.ts';
import { kindOf } from './layout.ts';
import { type ViewGroup, type ViewMember, type ViewSection, type Visibility } from './view.ts';
import { type Viewing } from './viewing.ts';

/** The groups of one kind on one character. */
export interface GroupsOfKind {
  /** A group that the view shows. */
  draw(group: LoadedGroup): ViewGroup;
  /** What no group takes, whether or not the view shows that group. */
  others(): ViewMember[];
}

/** A group's visibility, which is also the default of its members. */
export function visibilityOf(group: LoadedGroup | undefined): Visibility {
  return group?.visibility ?? 'secondary';
}

/** Whether a group applies to the character. */
export function applies(viewing: Viewing, group: LoadedGroup): boolean {
  return viewing.shows(group, `groups.${group.id}`);
}

/** Whether a group's query takes a candidate. */
export function takes(viewing: Viewing, group: LoadedGroup, roots: () => ValueRecord): boolean {
  const where = group.members?.where;
  return (
    where === undefined ||
    viewing.holds(`groups.${group.id}.members`, where, hintPack(group, 'members'), roots())
  );
}

/** The one section of a group without `sectionBy`. */
export function unsectioned(members: ViewMember[]): ViewSection[] {
  return [{ key: null, label: '', members }];
}

/** A group around its sections. */
export function groupOf({ text }: Viewing, group: LoadedGroup, sections: ViewSection[]): ViewGroup {
  return {
    id: group.id,
    label: text.group(group),
    kind: kindOf(group),
    visibility: visibilityOf(group),
    sections,
  };
}

/** The groups that the compact view draws on, primary ones first: a member is in it once, in the first that has it. */
export function compactOrder(viewing: Viewing, groups: Iterable<LoadedGroup>): LoadedGroup[] {
  const applying = [...groups].filter((group) => applies(viewing, group));
  const rank = (group: LoadedGroup) => ['primary', 'secondary', 'background'].indexOf(visibilityOf(group));
  return applying.sort((a, b) => rank(a) - rank(b));
}
