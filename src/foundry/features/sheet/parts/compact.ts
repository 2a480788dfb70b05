// The compact sheet: a stat block of what is not at its default, then traits and actions.
import {
  notableFields,
  type ContentMember,
  type ValueMember,
  type ViewGroup,
  type ViewMember,
} from '../../../../display/index.ts';
import { getOwn } from '../../../../engine/index.ts';
import { pictureFor } from '../../../core/pictures/index.ts';
import { markdownHtml } from '../../../core/ui/card.ts';
import type { Part } from '../../../core/ui/parts.ts';
import { isValue, membersOf, stateText } from '../../summary/index.ts';
import type { Drawing } from '../drawing.ts';
import { groupPart, isBoxed, isContent } from './group.ts';
import { obstaclesParts } from './obstacles.ts';
import { tileContexts } from './tile.ts';

/**
 * A group with this many checkboxes is taken for a track, such as Fate's stress, and is shown even while they
 * are empty.
 */
const TRACK = 3;

/** With more traits than this, as a hero has, the actions would be out of sight below them, and so come first. */
const MOST_TRAITS_FIRST = 4;

/** Only what is spent or switched in a fight keeps its control. The rest reads as text. */
function inPlay(member: ValueMember): ValueMember {
  const { input, ...read } = member;
  return member.max !== undefined || ['dots', 'track', 'checkbox'].includes(member.widget) ? member : read;
}

/**
 * The values that are not at their default. A group in boxes, such as ability scores, is shown whole if at
 * least half of it qualifies.
 */
function valuesPart(drawing: Drawing, groups: ViewGroup[]): Part {
  const isNotable = notableFields(drawing.state.definitions, drawing.state.sheet);
  const lists = groups
    .filter(({ kind }) => kind === 'fields')
    .map((group) => {
      const all = membersOf([group]).filter(isValue);
      const boxes = all.filter(({ widget, input }) => widget === 'checkbox' && input);
      const isTicked = (member: ValueMember) => boxes.length >= TRACK && boxes.includes(member);
      const notable = all.filter(
        (member) => isTicked(member) || (member.text !== '' && isNotable(member.id)),
      );
      const boxed = isBoxed(all) && notable.length * 2 >= all.length;
      return { boxed, members: boxed ? all : notable };
    });
  const boxed = lists.filter((list) => list.boxed).map(({ members }) => members);
  const rows = lists
    .flatMap(({ members }) => members)
    .filter(({ id }) => !boxed.flat().some((box) => box.id === id));
  const context = {
    boxes: boxed.map((members) => tileContexts(drawing, members)),
    rows: tileContexts(drawing, rows.map(inPlay)),
  };
  return { id: 'values', template: 'sheet/stat-values', context };
}

/**
 * The character's traits and what it carries. Content with an action is left out, as it is listed with the
 * actions.
 */
function traitsOf({ actor, state }: Drawing, groups: ViewGroup[]) {
  const own = membersOf(groups.filter(({ from }) => from !== 'applied')).filter(isContent);
  const distinct = [...new Map(own.map((member) => [`${member.id} ${member.entry}`, member])).values()];
  const isCarried = ({ type }: ContentMember) =>
    getOwn(state.definitions.contentTypes, type)?.carried === true;
  const quiet = distinct.filter(({ actions }) => !actions);
  const traits = quiet
    .filter((member) => !isCarried(member))
    .map((member) => ({
      label: member.label,
      img: pictureFor(actor, state, { id: member.item, entry: member.entry }),
      notes: stateText(member),
      textHtml: markdownHtml(state.text.description(member.item)),
    }));
  const carried = quiet
    .filter(isCarried)
    .map(({ label, quantity = 1 }) => (quantity === 1 ? label : `${label} ×${quantity}`));
  return { traits, carried: carried.join(', ') };
}

/** The groups with an action of the character's own content. In a game that has none, its first group of actions. */
function actionGroups(groups: ViewGroup[]): ViewGroup[] {
  const all = groups.filter((group) => group.kind === 'actions' && membersOf([group]).length > 0);
  const isOwn = (member: ViewMember) =>
    member.kind === 'action' && (member.entry ?? member.source) !== undefined;
  const own = all.filter((group) => membersOf([group]).some(isOwn));
  return own.length > 0 ? own : all.slice(0, 1);
}

/** The page of a compact sheet. */
export function compactPage(drawing: Drawing, groups: ViewGroup[]): Part {
  const context = traitsOf(drawing, groups);
  const traits: Part = { id: 'traits', template: 'sheet/stat-traits', context };
  const actions = [
    ...obstaclesParts(drawing),
    ...actionGroups(groups).map((group) => groupPart(drawing, group)),
  ];
  const children = [
    valuesPart(drawing, groups),
    ...(context.traits.length > MOST_TRAITS_FIRST ? [...actions, traits] : [traits, ...actions]),
  ];
  return {
    id: 'page/compact',
    template: 'sheet/stat-block',
    context: { parts: children.map(({ id }) => id) },
    children,
  };
}
