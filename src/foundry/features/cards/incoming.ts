// What happens to a card's amounts on their way into a character: resistances, armour dice, overflow.
import * as v from 'valibot';
import type { ApplyOptions } from '../../../engine/index.ts';
import { accountFor } from '../../core/amounts/index.ts';
import { flagIn } from '../../core/base/index.ts';
import { FORMAT } from '../../core/mapping/index.ts';
import { requireState } from '../../core/state/index.ts';
import { rollFaces, type Draft } from '../../core/writer/index.ts';
import { UNDO_DEPTH, type Receipt } from './receipt-list.ts';

/**
 * The actor flag that holds the dice which it rolled against each card, such as armour dice. They are not in
 * the receipt, because Undo deletes that, and applying again must not reroll them.
 */
const DICE_FLAG = 'dice';

const dieShape = v.object({ sides: v.union([v.number(), v.literal('F')]), face: v.number() });
const keptShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ format: v.number(), actor: v.string(), card: v.string(), dice: v.array(dieShape) })),
);

type Adjustments = ReturnType<Draft['apply']>['adjustments'];

/**
 * Records what happens to one share's amounts as it is applied to an actor. If the card was applied before
 * and undone, the same dice are used again.
 */
export class Incoming {
  readonly #kept: v.InferOutput<typeof keptShape>;
  readonly #dice: v.InferOutput<typeof dieShape>[];
  readonly #unused: v.InferOutput<typeof dieShape>[];
  readonly #effects: NonNullable<Receipt['effects']> = [];

  constructor(
    private readonly actor: Actor,
    private readonly card: string,
  ) {
    const { success, output } = v.safeParse(keptShape, flagIn(actor._source, DICE_FLAG));
    this.#kept = success ? output.filter((each) => each.actor === actor.uuid) : [];
    this.#dice = this.#kept.find((each) => each.card === card)?.dice ?? [];
    this.#unused = [...this.#dice];
  }

  /** The options to give `applyChanges`. */
  readonly options: Pick<ApplyOptions, 'dice' | 'onIncomingEffect'> = {
    onIncomingEffect: (effect) => void this.#effects.push(effect),
    dice: (count, sides, zero) =>
      Array.from({ length: count }).flatMap(() => {
        const at = this.#unused.findIndex((die) => die.sides === sides);
        if (at >= 0) return this.#unused.splice(at, 1).map(({ face }) => face);
        const faces = rollFaces(1, sides, zero);
        this.#dice.push(...faces.map((face) => ({ sides, face })));
        return faces;
      }),
  };

  /** Keeps the dice that were rolled, if any. */
  draftDice(draft: Draft): void {
    if (this.#dice.length === 0) return;
    const { actor, card } = this;
    const others = this.#kept.filter((each) => each.card !== card).slice(1 - UNDO_DEPTH);
    const own = { format: FORMAT, actor: actor.uuid, card, dice: this.#dice };
    draft.flag(actor, DICE_FLAG, JSON.stringify([...others, own]));
  }

  /** What the receipt says of the amounts. */
  account(adjustments: Adjustments): Pick<Receipt, 'took' | 'effects'> {
    return accountFor(requireState(this.actor).sheet, adjustments, this.#effects);
  }
}
