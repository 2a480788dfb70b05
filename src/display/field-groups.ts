import { getOwn, type LoadedGroup, remembered, type RulesetField, rulesetFields } from '../engine/index.ts';
import { type FieldLookups, fieldTile } from './field-tiles.ts';
import { compactOrder, groupOf, type GroupsOfKind, unsectioned, visibilityOf } from './groups.ts';
import { companionsAmong } from './order.ts';
import { type FieldRoll, type ValueMember, type ViewGroup, type Visibility } from './view.ts';
import { type Viewing } from './viewing.ts';

/** A fields group, or `undefined` for the fields in none. */
type Place = LoadedGroup | undefined;

/** How the compact view picks its fields. */
export interface Summarizing {
  /** A ruleset without a `primary` hint has its first group summarized. */
  orFirstGroup: boolean;
  /** On a token, a field that several primary groups list is in the first only. */
  onToken: boolean;
  /** Finds the rolls of the fields that have no `rolls` hint. A token offers none. */
  inferRolls?: (viewing: Viewing) => ReadonlyMap<string, FieldRoll[]>;
}

/** The fields groups on one character. */
export class FieldGroups implements GroupsOfKind {
  readonly #members = new Map<Place, readonly RulesetField[]>();
  #summary?: ReadonlyMap<string, readonly Place[]>;
  #inferred?: ReadonlyMap<string, FieldRoll[]>;
  readonly #lookups: FieldLookups = {
    isInSummary: (id) => (this.#summary ??= this.#placeSummary()).has(id),
    inferredRolls: (id) => (this.#inferred ??= this.summarizing.inferRolls?.(this.viewing))?.get(id) ?? [],
  };

  constructor(
    private readonly viewing: Viewing,
    private readonly summarizing: Summarizing,
  ) {}

  draw(group: LoadedGroup): ViewGroup {
    return groupOf(this.viewing, group, unsectioned(this.#tiles(group)));
  }

  others(): ValueMember[] {
    return this.#tiles(undefined);
  }

  /** A field's tile as it is in a place. */
  tile(field: RulesetField, place?: Place): ValueMember {
    return fieldTile(this.viewing, field, this.#visibility(field, place), this.#lookups);
  }

  #tiles(place: Place): ValueMember[] {
    const { view } = this.viewing;
    if (view !== 'compact')
      return this.#shown(place, view === 'edit').map((field) => this.tile(field, place));
    const summary = (this.#summary ??= this.#placeSummary());
    const here = this.#membersOf(place).filter(({ id }) => summary.get(id)?.includes(place));
    return here.map((field) => this.tile(field, place));
  }

  #visibility({ id }: RulesetField, place: Place): Visibility {
    return this.viewing.layout.fieldHints.get(id)?.visibility ?? visibilityOf(place);
  }

  /** The members that the sheet shows, in display order. */
  #membersOf(place: Place): readonly RulesetField[] {
    const { viewing } = this;
    const { hintedRanks, declaredRanks } = viewing.layout;
    return remembered(this.#members, place, () => {
      const ranks = place && !place.members ? hintedRanks : declaredRanks;
      return (place ? (viewing.listed(place).fields ?? []) : this.#ungrouped())
        .filter((id) => viewing.showsField(id))
        .sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0))
        .flatMap((id) => rulesetFields(viewing.ruleset).get(id) ?? []);
    });
  }

  #ungrouped(): string[] {
    const { groups, values } = this.viewing.sheet;
    const grouped = new Set(groups.flatMap(({ fields = [] }) => fields));
    return Object.keys(values).filter((id) => !grouped.has(id));
  }

  /** The members that have a tile of their own on the play sheet, or with `background` on the edit sheet. */
  #shown(place: Place, background: boolean): RulesetField[] {
    const shown = this.#membersOf(place).filter(
      (field) => background || this.#visibility(field, place) !== 'background',
    );
    const companions = this.#companionsOf(shown);
    return shown.filter(({ id }) => !companions.has(id));
  }

  #companionsOf(fields: readonly RulesetField[]): Set<string> {
    const { fieldHints } = this.viewing.layout;
    return companionsAmong(
      fields.map(({ id }) => id),
      (id) => fieldHints.get(id)?.with?.map(({ field }) => field),
    );
  }

  /**
   * The place of each field in the compact view. A field of a background group is shown only if the user asked for
   * it in `ViewOptions.summaryChoices`.
   */
  #placeSummary(): Map<string, Place[]> {
    const { viewing } = this;
    const places = [...compactOrder(viewing, 'fields'), undefined];
    const inPlay = places.filter((place) => place?.visibility !== 'background');
    const first =
      this.summarizing.orFirstGroup && !viewing.layout.hasPrimary
        ? inPlay.map((place) => this.#shown(place, false))
        : [];
    const firstGroup = new Set(first.find((fields) => fields.length > 0));

    const summary = new Map<string, Place[]>();
    for (const place of places) {
      const isHinted = (field: RulesetField) =>
        place?.visibility !== 'background' &&
        (firstGroup.has(field) || this.#visibility(field, place) === 'primary');
      const repeats = place?.visibility === 'primary' && !this.summarizing.onToken;
      for (const { id } of this.#summarized(place, isHinted)) {
        if (repeats || !summary.has(id)) remembered(summary, id, () => []).push(place);
      }
    }
    // A value that a tile shows as its companion is there already.
    const fields = [...summary.keys()].flatMap((id) => rulesetFields(viewing.ruleset).get(id) ?? []);
    for (const id of this.#companionsOf(fields)) summary.delete(id);
    return summary;
  }

  /**
   * The members that hints or the user put in the compact view. Taking a tile out also takes out its companion
   * fields.
   */
  #summarized(place: Place, isHinted: (field: RulesetField) => boolean): RulesetField[] {
    const userChoice = ({ id }: RulesetField) => getOwn(this.viewing.summaryChoices, id);
    const wanted = this.#membersOf(place).filter((field) => userChoice(field) === true || isHinted(field));
    const companions = this.#companionsOf(wanted);
    return wanted.filter((field) => userChoice(field) ?? !companions.has(field.id));
  }
}
