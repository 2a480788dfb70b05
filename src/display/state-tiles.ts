import {
  contentOf,
  getOwn,
  type Hinted,
  localIdOf,
  perRuleset,
  scopeOf,
  type StateHints,
} from '../engine/index.ts';
import { asLiteral, type HeldCopy, heldCopy, hintPack } from '../text/index.ts';
import { type Holder, type Holding } from './holdings.ts';
import { isHidden } from './layout.ts';
import { companionsAmong, inHintOrder } from './order.ts';
import { type Companions, tileOf, type TileValue } from './tile.ts';
import { type ValueMember, type Visibility } from './view.ts';
import { type Viewing } from './viewing.ts';

type Hints = ReadonlyMap<string, Hinted<StateHints>>;

const NO_HINTS: Hints = new Map();

const hintsByType = perRuleset(({ rules }) => {
  const types = Object.entries(rules.display.types);
  return new Map(types.map(([type, { state }]): [string, Hints] => [type, new Map(Object.entries(state))]));
});

type Keeper = Pick<Holder['holder'], 'declarations' | 'state' | 'view' | 'item'> & { copy(): HeldCopy };

/** What keeps a holding's state. A pick's is in its `self`, over its owner's. Granted content has none. */
function keeperOf({ ruleset, evaluation, sheet }: Viewing, holding: Holding): Keeper | undefined {
  const { item } = holding;
  if ('holder' in holding) {
    const { holder } = holding;
    const { declarations, state, view } = holder;
    return { declarations, state, view, item, copy: () => heldCopy(holder, sheet) };
  }
  const declarations = holding.kind === 'pick' ? contentOf(ruleset, item.id)?.state : undefined;
  const state = holding.activation.roots.self;
  if (!declarations || !state) return undefined;
  return { declarations, state, view: evaluation.itemView(item), item, copy: () => ({ item: item.id }) };
}

/** The state of one copy, pick or applied entry, in a group of some visibility. */
class State {
  readonly #hints: Hints;
  readonly #keeper: Keeper | undefined;

  constructor(
    private readonly viewing: Viewing,
    private readonly holding: Holding,
    private readonly place: Visibility,
  ) {
    this.#hints = hintsByType(viewing.ruleset).get(holding.item.type) ?? NO_HINTS;
    this.#keeper = keeperOf(viewing, holding);
  }

  /** The keys that have a tile of their own, in display order. */
  keys(): string[] {
    const { view } = this.viewing;
    const isInView = (key: string) =>
      view === 'compact' ? this.#isPinned(key) : view === 'edit' || this.#visibility(key) !== 'background';
    const declared = [...(this.#keeper?.declarations.keys() ?? [])].filter(
      (key) => isInView(key) && this.#isRelevant(key),
    );
    const companions = companionsAmong(declared, (key) =>
      this.#hints.get(key)?.with?.map((other) => other.key),
    );
    return inHintOrder(
      declared.filter((key) => !companions.has(key)),
      this.#hints,
    );
  }

  tiles(): ValueMember[] {
    return this.keys().flatMap((key) => {
      const companions: Companions = {};
      for (const { key: other, as } of this.#hints.get(key)?.with ?? []) {
        if (other !== key && this.#isRelevant(other)) companions[as] ??= this.#value(other);
      }
      const own = this.#value(key);
      return own ? tileOf(this.viewing, own, this.#visibility(key), companions) : [];
    });
  }

  #visibility(key: string): Visibility {
    return this.#hints.get(key)?.visibility ?? 'secondary';
  }

  #pin(key: string): string {
    return `${this.holding.item.type}#${key}`;
  }

  #isPinned(key: string): boolean {
    const isHinted = this.place !== 'background' && this.#visibility(key) === 'primary';
    return getOwn(this.viewing.options.pins, this.#pin(key)) ?? isHinted;
  }

  #isRelevant(key: string): boolean {
    const hints = this.#hints.get(key);
    const name = `types.${localIdOf(this.holding.item.type)}.state.${key}`;
    return !hints || (!isHidden(hints) && this.viewing.shows(hints, name, this.holding.roots));
  }

  #value(key: string): TileValue | undefined {
    const [{ viewing }, holder] = [this, this.#keeper];
    const declared = holder?.declarations.get(key);
    if (!holder || !declared) return undefined;
    const { text, evaluation } = viewing;
    const copy = holder.copy();
    const hints = this.#hints.get(key);
    const explicit = (property: 'label' | 'shortLabel') => {
      const named = hints?.[property];
      if (!hints || named === undefined) return undefined;
      return scopeOf(viewing.ruleset, hintPack(hints, property))
        .map((pack) => text.message(pack, named))
        .find((found) => found !== undefined);
    };

    const label = explicit('label') ?? text.stateKey(copy, key) ?? key;
    const member: TileValue['member'] = {
      kind: 'state',
      id: key,
      label,
      pin: this.#pin(key),
      pinned: this.#isPinned(key),
    };
    const shortLabel = explicit('shortLabel');
    if (shortLabel !== undefined) member.shortLabel = shortLabel;
    const value = asLiteral(getOwn(holder.state, key));
    return {
      member,
      value,
      declared,
      style: { type: declared.type, hints, nameOf: (one) => text.stateValue(copy, key, one) },
      bounds: () => evaluation.stateBounds(holder, key),
      saved: { value },
    };
  }
}

/** The tiles of a holding's state. `place` is the visibility of its group. */
export function stateTiles(viewing: Viewing, holding: Holding, place: Visibility): ValueMember[] {
  return new State(viewing, holding, place).tiles();
}

/** Whether the view has a tile for any of that state. */
export function hasStateTiles(viewing: Viewing, holding: Holding, place: Visibility): boolean {
  return new State(viewing, holding, place).keys().length > 0;
}
