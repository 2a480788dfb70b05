import { asNumber, type Value } from '../formula/index.ts';
import { type LoadedGroup, remembered } from '../engine/index.ts';
import { hintPack } from '../text/index.ts';
import { addOffer } from './add-offer.ts';
import { ContentMembers } from './content-members.ts';
import { compactOrder, groupOf, type GroupsOfKind, takes, unsectioned, visibilityOf } from './groups.ts';
import { type Holding, holdingsOf } from './holdings.ts';
import { kindOf } from './layout.ts';
import { compareKeys, type OrderKey } from './order.ts';
import { hasStateTiles } from './state-tiles.ts';
import { type ContentMember, type ViewGroup, type ViewSection } from './view.ts';
import { type Viewing } from './viewing.ts';

/** The content groups on one character. */
export class ContentGroups implements GroupsOfKind {
  readonly #members: ContentMembers;
  readonly #holdings: readonly Holding[];
  readonly #byQuery = new Map<string, Holding[]>();
  readonly #taken = new Map<LoadedGroup, Holding[]>();
  #compactGroups?: ReadonlyMap<Holding, LoadedGroup>;

  constructor(private readonly viewing: Viewing) {
    this.#members = new ContentMembers(viewing);
    this.#holdings = holdingsOf(viewing);
    for (const holding of this.#holdings) {
      const from = holding.kind === 'applied' ? 'applied' : 'own';
      remembered(this.#byQuery, `${from} ${holding.item.type}`, () => []).push(holding);
    }
  }

  draw(group: LoadedGroup): ViewGroup {
    const { type = '', from = 'own' } = group.members ?? {};
    const holdings = this.#sorted(group, this.#inView(this.#holdingsOf(group), group));
    const drawn = { ...groupOf(this.viewing, group, this.#sections(group, holdings)), type, from };
    const add = from === 'own' && this.viewing.view !== 'compact' && addOffer(this.viewing.sheet, type);
    return add ? { ...drawn, add } : drawn;
  }

  others(): ContentMember[] {
    const grouped = new Set(this.#groups().flatMap((group) => this.#holdingsOf(group)));
    const holdings = this.#holdings.filter((holding) => !grouped.has(holding));
    return this.#inView(holdings).map((holding) => this.#members.of(holding, 'secondary'));
  }

  #groups(): LoadedGroup[] {
    return this.viewing.layout.groups.filter((group) => kindOf(group) === 'content');
  }

  #holdingsOf(group: LoadedGroup): Holding[] {
    return remembered(this.#taken, group, () => {
      const ofType = this.#byQuery.get(`${group.members?.from ?? 'own'} ${group.members?.type}`) ?? [];
      return ofType.filter((holding) => takes(this.viewing, group, () => holding.roots));
    });
  }

  /** The compact view has a primary group's members, and any other copy for the sake of its pinned state. */
  #inView(holdings: readonly Holding[], group?: LoadedGroup): readonly Holding[] {
    if (this.viewing.view !== 'compact') return holdings;
    return holdings.filter((holding) => {
      const hasState = () => hasStateTiles(this.viewing, holding, visibilityOf(group));
      if (group?.visibility !== 'primary' && !hasState()) return false;
      return (this.#compactGroups ??= this.#placeCompactly()).get(holding) === group;
    });
  }

  #placeCompactly(): Map<Holding, LoadedGroup> {
    const groups = compactOrder(this.viewing, this.#groups()).reverse();
    return new Map(
      groups.flatMap((group) => this.#holdingsOf(group).map((holding) => [holding, group] as const)),
    );
  }

  #key(group: LoadedGroup, property: 'sectionBy' | 'sortBy', { roots }: Holding): OrderKey {
    const formula = group[property];
    if (formula === undefined) return null;
    const pack = hintPack(group, property);
    const asKey = (value: Value) => (typeof value === 'string' ? value : asNumber(value));
    return (
      this.viewing.attempt(`groups.${group.id}.${property}`, pack, () =>
        asKey(this.viewing.evaluation.evaluate(formula, pack, roots)),
      ) ?? null
    );
  }

  #sorted(group: LoadedGroup, holdings: readonly Holding[]): readonly Holding[] {
    if (group.sortBy === undefined) return holdings;
    return holdings
      .map((holding) => ({ holding, key: this.#key(group, 'sortBy', holding) }))
      .sort((a, b) => compareKeys(a.key, b.key))
      .map(({ holding }) => holding);
  }

  #sections(group: LoadedGroup, holdings: readonly Holding[]): ViewSection[] {
    const memberOf = (holding: Holding) => this.#members.of(holding, visibilityOf(group));
    if (group.sectionBy === undefined) return unsectioned(holdings.map(memberOf));
    const sections = new Map<OrderKey, ContentMember[]>();
    for (const holding of holdings) {
      remembered(sections, this.#key(group, 'sectionBy', holding), () => []).push(memberOf(holding));
    }
    return [...sections]
      .sort(([a], [b]) => compareKeys(a, b))
      .map(([key, members]) => ({
        key,
        label: key === null ? '' : this.viewing.text.section(group, key),
        members,
      }));
  }
}
