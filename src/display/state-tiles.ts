import {
  getOwn,
  type HeldContent,
  hiddenStateFor,
  type Hinted,
  hintPack,
  perRuleset,
  scopeOf,
  type StateHints,
} from '../engine/index.ts';
import { asLiteral, heldCopy } from '../text/index.ts';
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

/** The state of a copy, an applied entry, or picked or granted content, in a group of some visibility. */
class State {
  readonly #hints: Hints;
  readonly #hidden: readonly string[];

  constructor(
    private readonly viewing: Viewing,
    private readonly content: HeldContent,
    private readonly place: Visibility,
  ) {
    const { ruleset, sheet } = viewing;
    const { item, position } = content;
    this.#hints = hintsByType(ruleset).get(item.type) ?? NO_HINTS;
    // The sheet has no row for an applied entry that is switched off or blocked.
    const hidden =
      position === undefined
        ? hiddenStateFor(ruleset, viewing, content)
        : sheet.activations[position]?.hiddenState;
    this.#hidden = hidden ?? [];
  }

  /** The keys that have a tile of their own, in display order. */
  keys(): string[] {
    const { view } = this.viewing;
    const isInView = (key: string) =>
      view === 'compact' ? this.#isInSummary(key) : view === 'edit' || this.#visibility(key) !== 'background';
    const declared = [...this.content.declarations.keys()].filter(
      (key) => isInView(key) && !this.#hidden.includes(key),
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
        if (other !== key && !this.#hidden.includes(other)) companions[as] ??= this.#value(other);
      }
      const own = this.#value(key);
      return own ? tileOf(this.viewing, own, this.#visibility(key), companions) : [];
    });
  }

  #visibility(key: string): Visibility {
    return this.#hints.get(key)?.visibility ?? 'secondary';
  }

  #summaryKey(key: string): string {
    return `${this.content.item.type}#${key}`;
  }

  #isInSummary(key: string): boolean {
    const isHinted = this.place !== 'background' && this.#visibility(key) === 'primary';
    return getOwn(this.viewing.summaryChoices, this.#summaryKey(key)) ?? isHinted;
  }

  #value(key: string): TileValue | undefined {
    const { viewing, content } = this;
    const declared = content.declarations.get(key);
    if (!declared) return undefined;
    const { text, evaluation } = viewing;
    const copy = heldCopy(content, viewing.sheet);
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
      summaryKey: this.#summaryKey(key),
      inSummary: this.#isInSummary(key),
    };
    const shortLabel = explicit('shortLabel');
    if (shortLabel !== undefined) member.shortLabel = shortLabel;
    const value = asLiteral(getOwn(content.state, key));
    return {
      member,
      value,
      declared,
      style: { type: declared.type, hints, nameOf: (one) => text.stateValue(copy, key, one) },
      bounds: () => evaluation.stateBounds(content, key),
      saved: { value },
    };
  }
}

/** The tiles of some content's state. `place` is the visibility of its group. */
export function stateTiles(viewing: Viewing, content: HeldContent, place: Visibility): ValueMember[] {
  return content.declarations.size > 0 ? new State(viewing, content, place).tiles() : [];
}

/** Whether the view has a tile for any of that state. */
export function hasStateTiles(viewing: Viewing, content: HeldContent, place: Visibility): boolean {
  return content.declarations.size > 0 && new State(viewing, content, place).keys().length > 0;
}
