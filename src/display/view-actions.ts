import { type Character, neverThrow, type Ruleset } from '../engine/index.ts';
import { type Text } from '../text/index.ts';
import { actionGroups } from './action-groups.ts';
import { FieldGroups } from './field-groups.ts';
import { kindOf } from './layout.ts';
import { inferRolls } from './rolls.ts';
import { type ActionMember, type ValueMember, type ViewGroup } from './view.ts';
import { Viewing, type ViewOptions } from './viewing.ts';

/** An action, with the content that it belongs to and that content's section, such as a spell's level. */
export interface PlacedAction extends ActionMember {
  item?: string;
  section?: string;
}

/** The actions of an actions group, or the values of a fields group that can be rolled. */
export interface RollGroup extends Pick<ViewGroup, 'id' | 'label' | 'kind'> {
  members: (PlacedAction | ValueMember)[];
}

/** Gives an action its content and section. */
function placing(viewing: Viewing): (action: ActionMember) => PlacedAction {
  const { sheet, layout, text } = viewing;
  const sections = new Map<string, string>();
  for (const group of layout.groups.filter(({ sectionBy }) => sectionBy !== undefined)) {
    for (const { activation = -1, section } of viewing.listed(group).items ?? []) {
      const { item, entry } = sheet.activations[activation] ?? {};
      if (section !== undefined) sections.set(`${entry} ${item}`, text.section(group, section));
    }
  }
  const holders = sheet.activations.filter(({ via }) => via === 'copy' || via === 'applied');
  // An entry's first activation is its own item. Later ones are what that grants.
  const items = new Map(holders.toReversed().map(({ entry, item }) => [entry, item]));
  return (action) => {
    const item = action.source ?? (action.entry === undefined ? undefined : items.get(action.entry));
    const section = sections.get(`${action.entry} ${item}`);
    return { ...action, ...(item !== undefined && { item }), ...(section !== undefined && { section }) };
  };
}

/** For a view that a caller already has: gives each of its actions the content and section that it belongs to. */
export function actionPlaces(
  ruleset: Ruleset,
  character: Character,
  text?: Text,
  options: ViewOptions = {},
): (action: ActionMember) => PlacedAction {
  const viewing = Viewing.of(ruleset, character, text, options);
  return viewing ? placing(viewing) : (action) => action;
}

function groupsOf(viewing: Viewing): RollGroup[] {
  const fields = new FieldGroups(viewing, { orFirstGroup: true, onToken: false, inferRolls });
  const actions = actionGroups(viewing);
  const place = placing(viewing);
  const clocks = new Set(viewing.sheet.actions.flatMap(({ action, clock }) => (clock ? action : [])));
  const usable = (members: ViewGroup['sections'][number]['members']) =>
    members.flatMap((member): RollGroup['members'] => {
      if (member.kind === 'action') return clocks.has(member.id) ? [] : [place(member)];
      return member.kind === 'field' && member.rolls?.length ? [member] : [];
    });
  const hinted = viewing.layout.groups
    .filter((group) => kindOf(group) !== 'content' && group.visibility !== 'background')
    .filter((group) => viewing.listed(group).shown)
    .map((group) => (kindOf(group) === 'actions' ? actions : fields).draw(group))
    .map(({ id, label, kind, sections }) => ({
      id,
      label,
      kind,
      members: usable(sections[0]?.members ?? []),
    }));
  const others = (['actions', 'fields'] as const).map((kind) => ({
    id: `#other-${kind}`,
    label: viewing.text.standard(`groups.other-${kind}.label`),
    kind,
    members: usable((kind === 'actions' ? actions : fields).others()),
  }));
  return [...hinted, ...others].filter(({ members }) => members.length > 0);
}

/** All that a character can run or roll in play, by group, in the pack's order. It words no content. */
export function viewRolls(
  ruleset: Ruleset,
  character: Character,
  text?: Text,
  options: ViewOptions = {},
): RollGroup[] {
  const viewing = Viewing.of(ruleset, character, text, { ...options, view: 'play' });
  return neverThrow(
    () => (viewing ? groupsOf(viewing) : []),
    () => [],
  );
}
