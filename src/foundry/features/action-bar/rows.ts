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
  /** What tells it apart from the other actions of the same item, such as "Throw". */
  aside?: string;
  group: string;
  wanted: Wanted;
  member: PlacedAction | ValueMember;
}

/** A group of the pack's, as a tab of the bar. */
export interface Tab extends Pick<RollGroup, 'id' | 'label' | 'kind'> {
  rows: Row[];
}

function rowOf(member: RollGroup['members'][number], { label: group }: RollGroup, shared: Set<string>): Row {
  const common = { key: starKey(member), group, member };
  if (member.kind !== 'action') {
    const { action = '', params } = member.rolls?.[0] ?? {};
    const wanted = { action: { id: action }, params };
    return { ...common, name: member.label, verb: member.rollLabels?.[0], wanted };
  }
  const { id, entry, source, label, detail = label, section } = member;
  const verb = detail === label ? undefined : label;
  const aside = verb !== undefined && shared.has(detail) ? verb : section;
  return { ...common, name: detail, verb, aside, wanted: { action: { id, entry, source } } };
}

/** The names of the content that has several actions. */
function sharedNames(groups: RollGroup[]): Set<string> {
  const actions = groups.flatMap(({ members }) => members).filter((member) => member.kind === 'action');
  const byName = Map.groupBy(actions, ({ detail, label }) => detail ?? label);
  return new Set(
    [...byName].flatMap(([name, same]) => (same.some(({ id }) => id !== same[0]?.id) ? name : [])),
  );
}

const tabsByState = new WeakMap<CharacterState, Tab[]>();

/** A character's tabs, in the pack's priority. */
export function tabsOf(state: CharacterState): Tab[] {
  return remembered(tabsByState, state, () => {
    const groups = viewRolls(state.ruleset, state.file, state.text, viewOptionsFor(state));
    const shared = sharedNames(groups);
    return groups.map((group) => {
      const { id, label, kind, members } = group;
      return { id, label, kind, rows: members.map((member) => rowOf(member, group, shared)) };
    });
  });
}
