// A note is one die or answer of a run, filed under its step and participant so that the run can be played
// again. A plain list of answers would not do: their order changes when a target joins or leaves, or a miss
// becomes a hit.
import {
  getOwn,
  sameJson,
  type Answer,
  type DiceNeed,
  type LogEntry,
  type Need,
  type RollEntry,
} from '../../../engine/index.ts';
import { isFaceOf } from '../../../formula/index.ts';
import type { Note, Place, Rulings } from './record.ts';

/** Tells the place of a step's path. `participant` is the ID of the one whom a handoff asks. */
export type PlaceOf = (step: string, participant?: string) => Place;

/** Whether two things belong to one place. */
export const isAt = (one: Place, other: Place) => one.at === other.at && one.who === other.who;

/**
 * Each face of a roll with the sides of its die. `faces` has the order in which they were rolled, and only
 * `items` has the sides.
 */
function diceOf({ faces = [], items, rolls }: RollEntry): Pick<Note, 'face' | 'sides'>[] {
  const dice = (rolls?.flatMap((roll) => roll.items) ?? items).flatMap((item) =>
    item.kind === 'dice'
      ? (item.faces ?? []).flatMap(({ value, set }) => (set ? [] : { value, sides: item.sides }))
      : [],
  );
  return faces.map((face) => {
    const at = dice.findIndex(({ value }) => value === face);
    return { face, sides: at < 0 ? undefined : dice.splice(at, 1)[0]?.sides };
  });
}

/** The notes of a log. `replies` has the card and parameters of each handoff, in order. */
export function notesIn(
  log: readonly LogEntry[],
  placeOf: PlaceOf,
  replies: readonly Pick<Note, 'reply' | 'params'>[] = [],
  results: Rulings['results'] = [],
): Note[] {
  let handoffs = 0;
  return log.flatMap((entry): Note[] => {
    if (entry.kind === 'handoff') {
      const place = placeOf(entry.step, entry.participant.id);
      const ruling = results.find((each) => isAt(each, place));
      const outcome = ruling ? { ...entry.outcome, result: ruling.was } : entry.outcome;
      return [{ ...place, ...replies[handoffs++], answer: { outcome } }];
    }
    const place = placeOf(entry.step);
    if (entry.kind === 'choice') return [{ ...place, answer: { option: entry.option } }];
    if (entry.kind === 'allocate') return [{ ...place, answer: { amounts: entry.amounts } }];
    const dice = 'items' in entry ? diceOf(entry) : entry.faces.map((face) => ({ face }));
    return dice.map((die) => ({ ...place, ...die }));
  });
}

/**
 * Whether an earlier reply had the parameters that are asked for now, such as the same DC. It may have
 * further ones of its own.
 */
const isReplyTo = ({ params }: Note, asked: Record<string, unknown> = {}) =>
  params === undefined ||
  Object.entries(asked).every(([name, value]) => sameJson(getOwn(params, name), value));

/** Hands out notes, each once, to a run that is played again. */
export class Notes {
  readonly unused: Note[];

  constructor(
    notes: readonly Note[],
    private readonly placeOf: PlaceOf,
    private readonly results: Rulings['results'] = [],
  ) {
    this.unused = [...notes];
  }

  /** The note for each die of a pause, where there is one. */
  #diceFor({ step, dice }: DiceNeed): (Note | undefined)[] {
    const place = this.placeOf(step);
    const here = this.unused.filter((note) => isAt(note, place));
    return dice.flatMap((die) =>
      Array.from({ length: die.count }, () => {
        const at = here.findIndex(
          ({ face, sides = die.sides }) => sides === die.sides && isFaceOf(die, face),
        );
        return at < 0 ? undefined : here.splice(at, 1)[0];
      }),
    );
  }

  #use(notes: readonly (Note | undefined)[]): void {
    for (const note of notes) if (note) this.unused.splice(this.unused.indexOf(note), 1);
  }

  /** The face of each die of a pause that has been rolled before. */
  takeFaces(needs: DiceNeed): (number | undefined)[] {
    const notes = this.#diceFor(needs);
    this.#use(notes);
    return notes.map((note) => note?.face);
  }

  /** The reply that a participant has made to a step. */
  replyAt(step: string, participant: string, params?: Record<string, unknown>): Note | undefined {
    const place = this.placeOf(step, participant);
    return this.unused.find((note) => isAt(note, place) && note.answer && isReplyTo(note, params));
  }

  /** The whole answer to a pause, if it is known. */
  take(needs: Need): { answer: Answer; reply?: string } | undefined {
    if (needs.kind === 'dice') {
      if (this.#diceFor(needs).includes(undefined)) return undefined;
      return { answer: { faces: this.takeFaces(needs).flatMap((face) => face ?? []) } };
    }
    const place = this.placeOf(needs.step);
    const note =
      needs.kind === 'handoff'
        ? this.replyAt(needs.step, needs.participant.id, needs.run.params)
        : this.unused.find((each) => isAt(each, place) && each.answer);
    const answer = note?.answer;
    if (!answer) return undefined;
    this.#use([note]);
    if ('option' in answer)
      return needs.kind === 'choice' && needs.options.includes(answer.option) ? { answer } : undefined;
    const ruling = this.results.find((each) => isAt(each, note));
    if (!('outcome' in answer)) return { answer };
    const result = ruling?.result ?? answer.outcome.result;
    return {
      answer: { outcome: { ...answer.outcome, ...(result !== undefined && { result }) } },
      reply: note.reply,
    };
  }
}
