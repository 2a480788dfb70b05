import { viewRolls, type PlacedAction, type RollGroup, type ValueMember } from '../../../display/index.ts';
import { remembered } from '../../../engine/index.ts';
import { starKey } from '../../core/stars/index.ts';
import type { CharacterState } from '../../core/state/index.ts';
import { viewOptionsFor } from '../../core/viewing/index.ts';
import type { Wanted } from '../actions/index.ts';

/** One thing on the bar: an action, or a value that is rolled. */
export interface Row {
  key: string;
  name: string;
  /** What is done with it, where its name does not say: "Attack" for a sword. */
  verb?: string;
  /** Said after the name: its section, the effect that it comes from, or what tells it from its item's other actions. */
  aside?: string;
  group: string;
  wanted: Wanted;
  member: PlacedAction | ValueMember;
}

/** A group of the pack's, as a tab of the bar. */
export interface Tab extends Pick<RollGroup, 'id' | 'label' | 'kind'> {
  rows: Row[];
}

type Member = RollGroup['members'][number];

function rowOf(
  { file }: CharacterState,
  member: Member,
  { label: group }: RollGroup,
  shared: Set<string>,
): Row {
  const common = { key: starKey(member), group, member };
  if (member.kind !== 'action') {
    const { action = '', params } = member.rolls?.[0] ?? {};
    const wanted = { action: { id: action }, params };
    return { ...common, name: member.label, verb: member.rollLabels?.[0], wanted };
  }
  const { id, entry, source, label, detail = label, section } = member;
  const wanted = { action: { id, entry, source } };
  const verb = detail === label ? undefined : label;
  // Under the effect's name, a save against Hold Person would read as casting it.
  const effect = file.applied?.find((applied) => applied.id === entry);
  if (effect)
    return {
      ...common,
      member: { ...member, item: source ?? effect.source },
      name: label,
      aside: verb && detail,
      wanted,
    };
  const aside = verb !== undefined && shared.has(detail) ? verb : section;
  return { ...common, name: detail, verb, aside, wanted };
}

/** The names of the content that has several actions. */
function sharedNames(groups: RollGroup[]): Set<string> {
  const actions = groups.flatMap(({ members }) => members).filter((member) => member.kind === 'action');
  const byName = Map.groupBy(actions, ({ detail, label }) => detail ?? label);
  return new Set(
    [...byName].flatMap(([name, same]) => (same.some(({ id }) => id !== same[0]?.id) ? name : [])),
  );
}

/** By an entry and its item: the place of its section, such as a spell's level, among all of the sheet's. */
function sectionRanks({ sheet }: CharacterState): Map<string, number> {
  const sections = new Map<string, number>();
  const ranks = new Map<string, number>();
  for (const { id, items = [] } of sheet.groups)
    for (const { activation = -1, section } of items) {
      const { entry, item } = sheet.activations[activation] ?? {};
      if (section !== undefined)
        ranks.set(
          `${entry} ${item}`,
          remembered(sections, `${id} ${section}`, () => sections.size),
        );
    }
  return ranks;
}

/** Puts the actions that have a section in the sheet's order of sections. The others keep their places. */
function bySection(members: readonly Member[], ranks: ReadonlyMap<string, number>): Member[] {
  const rankOf = (member: Member) =>
    member.kind === 'action' ? ranks.get(`${member.entry} ${member.item}`) : undefined;
  const sorted = members
    .filter((member) => rankOf(member) !== undefined)
    .sort((a, b) => Number(rankOf(a)) - Number(rankOf(b)));
  return members.map((member) => (rankOf(member) !== undefined && sorted.shift()) || member);
}

const tabsByState = new WeakMap<CharacterState, Tab[]>();

/** A character's tabs, in the pack's priority. */
export function tabsOf(state: CharacterState): Tab[] {
  return remembered(tabsByState, state, () => {
    const groups = viewRolls(state.ruleset, state.file, state.text, viewOptionsFor(state));
    const shared = sharedNames(groups);
    const ranks = sectionRanks(state);
    return groups.map((group) => {
      const { id, label, kind, members } = group;
      return {
        id,
        label,
        kind,
        rows: bySection(members, ranks).map((member) => rowOf(state, member, group, shared)),
      };
    });
  });
}
