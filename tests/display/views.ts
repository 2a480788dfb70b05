import { type View, type ViewOptions, viewSheet } from '../../src/display/index.ts';
import { writtenCharacter, writtenRuleset } from '../support/written-pack.ts';

/** The view of a character, both it and its packs written in YAML. */
export function viewOf(
  game: string,
  file = '',
  { extra, ...options }: ViewOptions & { extra?: string } = {},
): View {
  const ruleset = writtenRuleset(game, extra);
  return viewSheet(ruleset, writtenCharacter(ruleset, file), undefined, options);
}

/** Whole-number input fields, as a pack's `fields` section. */
export function numbers(...names: string[]): string {
  return `fields: { ${names.map((name) => `${name}: { type: integer, input: true }`).join(', ')} }\n`;
}

/** A group's members, across its sections. */
export function membersOf(view: View, group: string) {
  return view.groups.find(({ id }) => id === group)?.sections.flatMap(({ members }) => members) ?? [];
}

/** A view in brief: each group as `id: member member`, without the pack `game`. */
export function outline(view: View): string[] {
  const ids = (group: string) => membersOf(view, group).map(({ id }) => id.replace('game:', ''));
  return view.groups.map(({ id }) => [`${id}:`, ...ids(id)].join(' '));
}

/** The first member with an ID, local to the pack `game` or not. */
export function memberOf(view: View, id: string) {
  return view.groups
    .flatMap((group) => membersOf(view, group.id))
    .find((member) => [id, `game:${id}`].includes(member.id));
}
