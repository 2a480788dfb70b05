import {
  catchErrors,
  evaluateSheet,
  isRecord,
  rulesetFor,
  type Change,
  type Character,
  type CharacterView,
  type Evaluation,
  type Ruleset,
  type Sheet,
} from '../../../engine/index.ts';
import type { Text } from '../../../text/index.ts';
import { Refusal } from '../base/index.ts';
import type { Stored } from '../mapping/index.ts';
import { gameFor, type Game, type GameResult } from '../registry/index.ts';
import { areSame, inputsFor, othersOf, sourcesOf, viewOf, type EngineInputs, type Other } from './others.ts';
import { readActor, type Readable, type Unreadable } from './reading.ts';

/** A character at one moment. Nothing in it may be changed; what is costly is worked out on first use. */
export class CharacterState {
  readonly ok = true;
  /** The character file, under the actor's engine ID. */
  readonly file: Character;
  /** The documents that hold the file. */
  readonly stored: Stored;
  /** The pinned packs, as engine calls take them. */
  readonly ruleset: Ruleset;
  /** The actors that fill its link slots, by qualified slot. */
  readonly linked: ReadonlyMap<string, Actor.Stored>;
  readonly #game: Game;
  readonly #others: readonly Other[];
  #inputs?: EngineInputs;
  #evaluated?: ReturnType<typeof evaluateSheet>;
  #text?: Text;

  constructor({ file, stored }: Readable, game: Game, others: readonly Other[]) {
    this.file = file;
    this.stored = stored;
    this.ruleset = game.ruleset;
    this.linked = new Map(others.flatMap(({ slot, actor }) => (slot ? [[slot, actor] as const] : [])));
    this.#game = game;
    this.#others = others;
  }

  /** The ruleset with the character's homebrew, if that loads: where to look content and fields up. */
  get definitions(): Ruleset {
    return catchErrors(
      () => rulesetFor(this.ruleset, this.file),
      () => this.ruleset,
    );
  }

  /** Pack text in the user's language, homebrew included. */
  get text(): Text {
    return (this.#text ??= this.#game.text.forCharacter(this.file));
  }

  /** What every engine call on this character is given: its competing picks, and the others that it reads. */
  get inputs(): EngineInputs {
    return (this.#inputs ??= inputsFor(this, this.#others));
  }

  /**
   * Like `inputs`, for a drafted version of the file. It includes the appliers of any auras that `changes` will add.
   */
  inputsWith({ links, applied = [] }: Character, changes: readonly Change[] = []): EngineInputs {
    // Changes are not checked before the engine has them.
    const coming = changes.flatMap((change) =>
      isRecord(change) && change.type === 'applyEffect' && typeof change.appliedBy === 'string' ? change : [],
    );
    return inputsFor(this, othersOf({ links, applied: [...applied, ...coming] }));
  }

  #evaluate(): ReturnType<typeof evaluateSheet> {
    const { competing, links, appliers } = this.inputs;
    return (this.#evaluated ??= evaluateSheet(this.ruleset, this.file, competing, links, appliers));
  }

  /** The computed sheet. */
  get sheet(): Sheet {
    return this.#evaluate().sheet;
  }

  /** What the sheet was made from, for the questions that it does not answer. None if nothing could be computed. */
  get evaluation(): Evaluation | undefined {
    return this.#evaluate().evaluation;
  }

  /** The same character with another file, for showing only. */
  asIf({ file, stored }: Omit<Readable, 'ok'>): CharacterState {
    return new CharacterState({ ok: true, file, stored }, this.#game, othersOf(file));
  }

  /** The character as a participant in another's action. */
  get view(): CharacterView {
    return viewOf(this.file.id, this.sheet);
  }
}

/** Why an actor cannot be played. */
export type ReadOnlyCause = Unreadable['cause'] | Exclude<GameResult, Game>['cause'];

/** An actor that is never rewritten. `reason` is a sentence for the user, and `file` what can be exported. */
export interface ReadOnlyState {
  ok: false;
  cause: ReadOnlyCause;
  reason: string;
  file?: object;
}

/** What the module knows of an actor. */
export type ActorState = CharacterState | ReadOnlyState;

const states = new WeakMap<Actor, { inputs: unknown[]; state: ActorState }>();

function cached(actor: Actor, inputs: unknown[], build: () => ActorState): ActorState {
  const known = states.get(actor);
  if (known && areSame(known.inputs, inputs)) return known.state;
  const state = build();
  states.set(actor, { inputs, state });
  return state;
}

/** An actor's state. It is the same object until the actor, a character that it reads or a pack changes. */
export function stateOf(actor: Actor): ActorState {
  const reading = readActor(actor);
  if (!reading.ok) return reading;
  const game = gameFor(reading.file.packs);
  if (!game.ok) return cached(actor, [reading, game.reason], () => ({ ...game, file: reading.file }));
  const others = othersOf(reading.file);
  return cached(
    actor,
    [reading, game, ...sourcesOf(others)],
    () => new CharacterState(reading, game, others),
  );
}

/** The state of an actor that can be played. Throws the reason for one that is read-only. */
export function requireState(actor: Actor): CharacterState {
  const state = stateOf(actor);
  if (!state.ok) throw new Refusal('OCF.State.ReadOnly', { reason: state.reason });
  return state;
}
