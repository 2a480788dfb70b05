import type { ValueRecord } from '../../formula/index.ts';
import type { Source } from '../errors.ts';
import type { LoadedChoice, LoadedItem } from '../load/index.ts';
import type { ChoicePath, ChoicePick, ChoiceTree, Scope } from '../shapes/index.ts';
import type { Applied, Copy, CopyTemplate } from './copy.ts';
import type { Mechanics } from './mechanics.ts';
import type { ChoiceSlot, ListedActivation } from './output.ts';

/** What content's formulas see of it. */
export interface ContentRoots extends ValueRecord {
  readonly item?: ValueRecord;
  readonly self?: ValueRecord;
  /** In a template. */
  readonly base?: ValueRecord;
  /** In a slotted choice and its inline options. */
  readonly slot?: number;
}

/** A reason to apply the effects, grants and choices of content, of an inline option or of the rules. */
export interface Activation {
  via: ListedActivation['via'] | 'option' | 'rules';
  scope: Scope;
  /** Absent for the rules and for an inline option. */
  item: LoadedItem | undefined;
  mechanics: Mechanics;
  /** An inline option's ID is `<owner>/<choice>/<option>`. An applied entry isn't named here. */
  source: Source & { id: string };
  /** The copy or applied entry that it belongs to. */
  holder: Copy | Applied | undefined;
  parent: Activation | undefined;
  roots: ContentRoots;
  /** The tree that holds its picks, and the path to that tree. */
  tree: { picks: ChoiceTree | undefined; path: ChoicePath['choice'] };
  /** For a pick or an inline option, the choice that it was picked in. */
  pickedIn: ActiveChoice | undefined;
  /** For a template, its place on its copy. */
  template: CopyTemplate | undefined;
  waivesPrerequisites: boolean;
  depth: number;
  /** Its place in instance order. */
  index: number;
  /** Its templates, then its grants. */
  reached: Activation[];
  choices: ActiveChoice[];
}

/** A choice, or one slot of it, of one activation. */
export interface ActiveChoice {
  definition: LoadedChoice;
  owner: Activation;
  /** For a slot, `<id>-<slot>`. */
  id: string;
  path: ChoicePath;
  slot: ChoiceSlot | undefined;
  /** The owner's roots, and `slot`. */
  roots: ContentRoots;
  /** Whether its `when` holds. If not, nothing that it picked is active. */
  applicable: boolean;
  picks: readonly ChoicePick[];
  /** The picks whose effects apply, each with what it activates. */
  followed: { pick: ChoicePick; activation: Activation | undefined }[];
}

type Given = Pick<Activation, 'via' | 'mechanics' | 'source' | 'roots'> & Partial<Activation>;

const NO_TREE: Activation['tree'] = { picks: undefined, path: [] };

/** An activation that shares its parent's scope, holder and tree unless it is given its own. */
export function newActivation(parent: Activation | undefined, given: Given): Activation {
  return {
    via: given.via,
    scope: given.scope ?? parent?.scope ?? 'holder',
    item: given.item,
    mechanics: given.mechanics,
    source: given.source,
    holder: given.holder ?? parent?.holder,
    parent,
    roots: given.roots,
    tree: given.tree ?? parent?.tree ?? NO_TREE,
    pickedIn: given.pickedIn,
    template: given.template,
    waivesPrerequisites: given.waivesPrerequisites ?? false,
    depth: parent ? parent.depth + 1 : 0,
    index: parent?.index ?? 0,
    reached: [],
    choices: [],
  };
}

/** The source of what an activation does: content, on a copy if it has one. */
export function sourceOf(
  type: 'item' | 'template',
  id: string,
  entry: string | undefined,
): Activation['source'] {
  return entry === undefined ? { type, id } : { type, id, entry };
}

/** The path to a pick: its choice's, then its option. */
export function pickPath({ holder, tree }: Activation): ChoicePath {
  return holder ? { entry: holder.id, choice: [...tree.path] } : { choice: [...tree.path] };
}

/** The root of the text keys of a choice's owner. */
export function keyRootOf({ owner, definition }: ActiveChoice): string {
  const { item, pickedIn, tree } = owner;
  if (item) return item.id;
  if (!pickedIn) return `${definition.pack}:rules`;
  return `${keyRootOf(pickedIn)}.choices.${pickedIn.definition.id}.options.${tree.path.at(-1)}`;
}

/** The activations that are content, as a sheet lists them. */
export function listActivations(activations: readonly Activation[]): ListedActivation[] {
  const listed: ListedActivation[] = [];
  // By instance order: the position of an activation, or of the nearest listed one above it.
  const positions: (number | undefined)[] = [];
  const keepers: [ListedActivation, Activation][] = [];
  for (const activation of activations) {
    const { item, via, holder, template } = activation;
    const parent = activation.parent && positions[activation.parent.index];
    positions.push(item ? listed.length : parent);
    if (!item || via === 'option' || via === 'rules') continue;
    const row: ListedActivation = holder ? { item: item.id, entry: holder.id, via } : { item: item.id, via };
    if (activation.scope === 'applied') row.scope = 'applied';
    if (parent !== undefined) row.parent = parent;
    if (via === 'pick') row.path = pickPath(activation);
    if (template?.kept?.by) keepers.push([row, template.kept.by]);
    listed.push(row);
  }
  for (const [row, keeper] of keepers) row.keptBy = positions[keeper.index];
  return listed;
}
