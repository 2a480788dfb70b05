import { getOwn, type Hinted, localIdOf, perRuleset, scopeOf, type StateHints } from '../engine/index.ts';
import { asLiteral, heldCopy, hintPack } from '../text/index.ts';
import { type Holder } from './holdings.ts';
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

/** The state of one copy or applied entry, in a group of some visibility. */
class State {
  readonly #hints: Hints;

  constructor(
    private readonly viewing: Viewing,
    private readonly holding: Holder,
    private readonly place: Visibility,
  ) {
    this.#hints = hintsByType(viewing.ruleset).get(holding.item.type) ?? NO_HINTS;
  }

  /** The keys that have a tile of their own, in display order. */
  keys(): string[] {
    const { view } = this.viewing;
    const isInView = (key: string) =>
      view === 'compact' ? this.#isPinned(key) : view === 'edit' || this.#visibility(key) !== 'background';
    const declared = [...this.holding.holder.declarations.keys()].filter(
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
    const { viewing, holding } = this;
    const { holder } = holding;
    const declared = holder.declarations.get(key);
    if (!declared) return undefined;
    const { text, evaluation, sheet } = viewing;
    const copy = heldCopy(holder, sheet);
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

/** The tiles of a copy's or an applied entry's state. `place` is the visibility of its group. */
export function stateTiles(viewing: Viewing, holding: Holder, place: Visibility): ValueMember[] {
  return new State(viewing, holding, place).tiles();
}

/** Whether the view has a tile for any of that state. */
export function hasStateTiles(viewing: Viewing, holding: Holder, place: Visibility): boolean {
  return new State(viewing, holding, place).keys().length > 0;
}
