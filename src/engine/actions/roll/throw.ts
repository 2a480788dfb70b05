import { rollTerm, type FaceSource } from '../../../formula/index.ts';
import type { DiceItem, ItemFace, NeededDice, RollItem, RollSummary, Supplier } from '../output.ts';
import type { RunningStep } from '../running-step.ts';
import type { BuiltRoll } from './build.ts';
import { isDice } from './items.ts';

function needed({ sides, zero, tags }: DiceItem, count: number): NeededDice {
  return { count, sides, ...(zero && { zero }), ...(tags && { tags }) };
}

/** Rolls a built roll's dice with faces from its checkpoint. */
export class Throw {
  /** The faces that were asked for, as they came. */
  readonly supplied: number[] = [];
  by: Supplier = 'engine';
  /** The first faces of every item, when the app gave them in one answer. */
  private ahead: number[] | undefined;

  constructor(
    private readonly roll: BuiltRoll,
    private readonly running: RunningStep,
    private readonly summary: RollSummary,
  ) {}

  /** The roll's items, each dice item with its faces and value. */
  items(): RollItem[] {
    const { roll, running } = this;
    const dice = roll.diceItems().flatMap((item) => this.firstDice(item));
    const checkpoint = { kind: 'roll', step: running.path, tags: running.tags() } as const;
    if (dice.length > 0 && running.run.checkpoints.asksApp(checkpoint)) this.ahead = this.ask(dice);
    return roll.items().map((item) => (isDice(item) ? this.rolled(item) : item));
  }

  private firstDice(item: DiceItem): NeededDice[] {
    const count = item.count - this.given(item).length;
    return count > 0 ? [needed(item, count)] : [];
  }

  private given(item: DiceItem): readonly number[] {
    return this.roll.givenFaces.get(item) ?? [];
  }

  private ask(dice: NeededDice[]): number[] {
    if (dice.length === 0) return [];
    const { roll, running, summary } = this;
    const { value, by } = running.run.checkpoints.faces(
      { step: running.path, tags: running.tags() },
      { ...running.place, kind: 'dice', dice, items: roll.items(), summary },
    );
    if (by === 'app') this.by = by;
    this.supplied.push(...value);
    return value;
  }

  private rolled(item: DiceItem): DiceItem {
    const given = this.given(item);
    const source: FaceSource = ({ reason, count }) => {
      if (reason !== 'initial') return this.ask([needed(item, count)]);
      return [...given, ...(this.ahead?.splice(0, count - given.length) ?? this.ask(this.firstDice(item)))];
    };
    const { faces, value } = rollTerm({ modifiers: [], ...item }, source);
    const sources = this.roll.faceSources.get(item);
    const marked = faces.map((face, i): ItemFace => ({
      ...face,
      ...(sources?.[i] && { source: { ...sources[i] } }),
      ...(i < given.length && { set: true }),
    }));
    return { ...item, faces: marked, value: item.sign ? 0 - value : value };
  }
}
