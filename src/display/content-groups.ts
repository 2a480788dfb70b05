import {
  getOwn,
  type GroupItem,
  type HeldContent,
  itemsOfType,
  type LoadedGroup,
  remembered,
  type Ruleset,
} from '../engine/index.ts';
import { addOffer } from './add-offer.ts';
import { ContentMembers } from './content-members.ts';
import { compactOrder, groupOf, type GroupsOfKind, unsectioned, visibilityOf } from './groups.ts';
import { hasStateTiles } from './state-tiles.ts';
import { type ContentMember, type ViewGroup, type ViewSection } from './view.ts';
import { type Viewing } from './viewing.ts';

/** Whether nothing of a type can be added as a copy. An item may opt out of its type's `grantOnly`. */
function isGrantOnly(ruleset: Ruleset, type: string): boolean {
  return (
    getOwn(ruleset.contentTypes, type)?.grantOnly === true &&
    itemsOfType(ruleset, type).every(({ grantOnly }) => grantOnly)
  );
}

/** The content groups on one character. */
export class ContentGroups implements GroupsOfKind {
  readonly #members: ContentMembers;
  #compactGroups?: ReadonlyMap<HeldContent, LoadedGroup>;

  constructor(private readonly viewing: Viewing) {
    this.#members = new ContentMembers(viewing);
  }

  draw(group: LoadedGroup): ViewGroup {
    const { viewing } = this;
    const drawn = groupOf(viewing, group, this.#sections(group));
    if (!group.members) return drawn;
    const { type, from = 'own' } = group.members;
    const offersAdd = from === 'own' && viewing.view !== 'compact' && !isGrantOnly(viewing.ruleset, type);
    const add = offersAdd && addOffer(viewing.sheet, type);
    return { ...drawn, type, from, ...(add && { add }) };
  }

  others(): ContentMember[] {
    const { held, layout } = this.viewing;
    const grouped = new Set(layout.groups.flatMap((group) => this.#contentsOf(group)));
    return [...held.own, ...held.applied.values()]
      .filter((content) => !grouped.has(content) && this.#isInView(content))
      .map((content) => this.#members.of(content, 'secondary'));
  }

  #contentOf({ entry, activation }: GroupItem): HeldContent | undefined {
    const { active, applied } = this.viewing.held;
    return entry === undefined ? active.get(activation) : applied.get(entry);
  }

  #contentsOf(group: LoadedGroup): HeldContent[] {
    return (this.viewing.listed(group).items ?? []).flatMap((item) => this.#contentOf(item) ?? []);
  }

  /** The compact view has a primary group's members, and any other content that has a state key in the summary. */
  #isInView(content: HeldContent, group?: LoadedGroup): boolean {
    if (this.viewing.view !== 'compact') return true;
    if (group?.visibility !== 'primary' && !hasStateTiles(this.viewing, content, visibilityOf(group)))
      return false;
    return (this.#compactGroups ??= this.#placeCompactly()).get(content) === group;
  }

  /** The compact view has each member once, in the first group that lists it. */
  #placeCompactly(): Map<HeldContent, LoadedGroup> {
    const groups = compactOrder(this.viewing, 'content').reverse();
    return new Map(
      groups.flatMap((group) => this.#contentsOf(group).map((content) => [content, group] as const)),
    );
  }

  #sections(group: LoadedGroup): ViewSection[] {
    const sections = new Map<ViewSection['key'], ContentMember[]>();
    for (const item of this.viewing.listed(group).items ?? []) {
      const content = this.#contentOf(item);
      if (content && this.#isInView(content, group))
        remembered(sections, item.section ?? null, () => []).push(
          this.#members.of(content, visibilityOf(group)),
        );
    }
    if (group.sectionBy === undefined) return unsectioned(sections.get(null) ?? []);
    return [...sections].map(([key, members]) => ({
      key,
      label: key === null ? '' : this.viewing.text.section(group, key),
      members,
    }));
  }
}
