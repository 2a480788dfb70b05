import { type Answer, type FinishedAction, type PausedAction } from '../../../engine/index.ts';
import { localize, notify, Refusal } from '../../core/base/index.ts';
import { nameFor } from '../../core/secrecy/index.ts';
import { requireState, stateOf, type CharacterState } from '../../core/state/index.ts';
import { confirm } from '../../core/ui/prompt.ts';
import { existing } from '../../core/writer/index.ts';
import {
  accepted,
  answeredWords,
  carriedOn,
  castOf,
  isFromOwner,
  NO_CARD,
  notesOf,
  openAsks,
  othersIn,
  pastOf,
  playRun,
  POOL_CHANGED,
  recalled,
  recordOf,
  roleForTargets,
  rolesOf,
  stopAwaiting,
  whenAnswered,
  withoutGone,
  type Progress,
  type Run,
  type RunRecord,
} from '../cards/index.ts';
import { completeRun, type Wanted } from './dialogs/options.ts';
import { askAboutPause, type PauseResponse } from './dialogs/pauses.ts';
import { rollRest } from './dice.ts';
import { Reporter, type Origin } from './reporter.ts';
import type { AutoApply } from './settings.ts';

/** How to run an action. */
export interface Manner {
  /** Asks for everything that can be decided first, not only for what is missing. */
  withOptions?: boolean;
  /** Takes the pack's recommendation wherever there is one. */
  quick?: boolean;
  /** Options that were picked beforehand, by their step. Each answers that step's first question. */
  picks?: Record<string, string>;
  apply?: AutoApply;
  /** Posts no card and applies nothing: the caller takes the changes. */
  silent?: boolean;
  /** A Foundry message mode; by default, the user's. */
  mode?: string;
  answering?: RunRecord['answering'];
}

/** A run that reached its end, and its card. */
export interface Finished extends FinishedAction {
  message?: ChatMessage.Stored;
}

/** The answer that needs no asking: the only option, the one that the dice drew, or a recommendation if that will do. */
function obviousAnswer({ needs, log }: PausedAction, quick: boolean): Answer | undefined {
  const last = log.at(-1);
  const takesAdvice = quick || (last !== undefined && 'draw' in last && last.step === needs.step);
  if (needs.kind === 'allocate') {
    const amounts = needs.allocate.recommended;
    return amounts && takesAdvice ? { amounts } : undefined;
  }
  if (needs.kind !== 'choice') return undefined;
  const option = needs.options.length === 1 ? needs.options[0] : takesAdvice ? needs.recommended : undefined;
  return option === undefined ? undefined : { option };
}

const MOST_RETRIES = 3;

/** Takes one run through its pauses, on the client that started it. */
export class Runner {
  readonly #reporter: Reporter;
  #quick: boolean;
  #retries = 0;
  /** Whether the user has answered a question. */
  #hasAnswers = false;
  /** The questions that Back can return to, as the number of answers before each. A roll or a handoff cannot be taken back. */
  #asked: number[] = [];

  /**
   * The characters' states when the engine last accepted the answers so far. If they differ now, a rejected
   * answer is merely out of date.
   */
  #fitted: CharacterState[] = [];
  #log: RunRecord['log'] = [];

  constructor(
    private readonly origin: Origin,
    private progress: Progress,
    private readonly manner: Manner,
  ) {
    this.#reporter = new Reporter(origin, manner);
    this.#quick = manner.quick ?? false;
  }

  /** Looked up each time, since a token's actor may be rebuilt or deleted while a dialog is open. */
  get actor(): Actor {
    return existing(this.origin.source);
  }

  /**
   * Plays some answers on the characters as they are now. If a character has changed so that an answer no
   * longer fits, as when a roll has gained a die, it returns that answer's index.
   */
  #play(answers: Answer[]): FinishedAction | PausedAction | { outdated: number } {
    const { actor } = this;
    const { run, staging } = this.progress;
    const result = playRun(actor, run, answers, staging);
    const states = castOf(actor, run).map(requireState);
    const [error] = 'errors' in result ? result.errors : [];
    const outdated = error?.code === 'answer-mismatch' ? error.data?.index : undefined;
    if (typeof outdated === 'number' && states.some((state, at) => state !== this.#fitted[at]))
      return { outdated };
    const fitting = accepted(requireState(actor), run, result);
    this.#fitted = states;
    return fitting;
  }

  /** Whether the dice are kept from the user who rolls them. */
  get #isBlind(): boolean {
    return this.#reporter.visibility.blind && !game.user.isGM;
  }

  get #hasLostSomeone(): boolean {
    return withoutGone(this.progress.run) !== this.progress.run;
  }

  /** Goes on without a participant that has been deleted, with the dice and answers so far. */
  #dropGone(): void {
    const { source, rulings } = this.origin;
    const { run, replies, staging, notes } = this.progress;
    const kept = rulings && { ...rulings, unused: notes?.unused ?? [] };
    const known = notesOf({ source, run, replies, log: this.#log, rulings: kept });
    this.progress = recalled(source, withoutGone(run), known, rulings?.results, staging);
    this.#asked = [];
  }

  /** The run as far as its answers still take it. */
  #advance(): FinishedAction | PausedAction {
    if (this.#hasLostSomeone) this.#dropGone();
    const { run, answers, replies } = this.progress;
    const result = this.#play(answers);
    if (!('outdated' in result)) {
      this.#log = result.log;
      return result;
    }
    answers.length = result.outdated;
    replies.length = answers.filter((answer) => 'outcome' in answer).length;
    this.#asked = [];
    const action = requireState(this.actor).text.action(run.action.id);
    notify('info', localize('OCF.Rolling.Rewound', { action }));
    return this.#advance();
  }

  toEnd(): Promise<Finished | undefined> {
    return this.#answerAll().finally(() => this.#reporter.card && stopAwaiting(this.#reporter.card));
  }

  async #answerAll(): Promise<Finished | undefined> {
    let result = this.#advance();
    while (result.status === 'paused') {
      const goesOn = this.#recall(result) || (await this.#settle(result));
      if (!goesOn) return undefined;
      result = this.#advance();
    }
    if (this.manner.silent) return result;
    try {
      return { ...result, message: await this.#reporter.conclude(this.progress, result) };
    } catch (error) {
      // Someone else has spent from a pool first. The run goes on with what is left there, if its rules allow.
      const wasOvertaken = error instanceof Refusal && error.key === POOL_CHANGED;
      if (!wasOvertaken || this.#retries++ >= MOST_RETRIES) throw error;
      return this.#answerAll();
    }
  }

  /** When a run is played again, answers a pause with its earlier answer. Returns false if it had none. */
  #recall({ needs }: PausedAction): boolean {
    const { notes, answers, replies } = this.progress;
    const known = notes?.take(needs);
    if (!known) return false;
    answers.push(known.answer);
    if (needs.kind === 'handoff') replies.push(known.reply ?? NO_CARD);
    this.#asked = [];
    return true;
  }

  /** Gets a pause answered. Gives whether the run goes on. */
  async #settle(paused: PausedAction): Promise<boolean> {
    if (paused.needs.kind === 'handoff') return this.#handOff(paused);
    const { answers } = this.progress;
    const answer = await this.#answer(paused);
    if (answer === 'rest') {
      this.#quick = true;
      this.#asked.pop();
    } else if (answer === 'back') {
      this.#quick = this.manner.quick ?? false;
      const [earlier] = this.#asked.splice(-2);
      answers.length = earlier ?? answers.length;
    } else if (answer) answers.push(answer);
    return answer !== undefined;
  }

  async #answer(paused: PausedAction): Promise<PauseResponse | undefined> {
    const { needs } = paused;
    const { answers, notes } = this.progress;
    if (needs.kind === 'dice') {
      this.#asked = [];
      const { roll, faces } = await rollRest(needs, this.#isBlind, notes?.takeFaces(needs));
      if (!needs.draw) this.#reporter.rolls.push(roll);
      return { faces };
    }
    const option = needs.kind === 'choice' ? this.manner.picks?.[needs.step] : undefined;
    const isFirst = !paused.log.some(({ kind, step }) => kind === 'choice' && step === needs.step);
    if (option !== undefined && isFirst) return { option };
    const obvious = obviousAnswer(paused, this.#quick);
    if (obvious) return obvious;
    const mayGoBack = this.#asked.push(answers.length) > 1;
    const ask = () =>
      askAboutPause({
        actor: this.actor,
        paused,
        asked: answeredWords(this.manner.answering?.card, this.origin.source),
        mayGoBack,
        showsRolls: !this.#isBlind,
        check: (answer) => void (this.#hasLostSomeone || this.#play([...answers, answer])),
      });
    let reply = await ask();
    while (reply === undefined && !(await this.#mayGiveUp())) reply = await ask();
    this.#hasAnswers = true;
    return reply;
  }

  /**
   * Whether closing a question ends the run. A run without a card, such as creating a character, would lose
   * all its answers, so the user is asked to confirm.
   */
  async #mayGiveUp(): Promise<boolean> {
    const label = localize('OCF.Rolling.GiveUp');
    return (
      !this.manner.silent ||
      !this.#hasAnswers ||
      confirm(label, localize('OCF.Rolling.GiveUpQuestion'), label)
    );
  }

  /** Asks everyone whom a step hands off to, on one card, and waits for them all. */
  async #handOff(paused: PausedAction): Promise<boolean> {
    this.#asked = [];
    const card = await whenAnswered(await this.#reporter.post(this.progress, paused));
    const record = recordOf(card);
    if (!card || !record) return false;
    const { notes, staging } = this.progress;
    // Unused notes are not on the card when a participant was deleted meanwhile, so they are carried over
    // here.
    this.progress = { notes, staging, ...carriedOn(card, record, staging) };
    return true;
  }
}

/**
 * Adds the targeted characters to a run whose action declares no role for them, but sends changes to one
 * (`to: target`).
 */
function withTargets(actor: Actor, run: Run, { targets = [] }: Wanted): Run {
  if (roleForTargets(rolesOf(requireState(actor).definitions, run.action.id)) === undefined) return run;
  const placed = othersIn(run);
  const left = targets.filter((target) => stateOf(target).ok && !placed.includes(target.uuid));
  return left.length > 0 ? { ...run, targets: left.map(({ uuid }) => uuid) } : run;
}

/** Runs an action of an actor that the user owns. Gives nothing if the user gives up on it. */
export async function run(actor: Actor, wanted: Wanted, manner: Manner = {}): Promise<Finished | undefined> {
  if (!actor.isOwner) throw new Refusal('OCF.Writer.NotOwner', { names: nameFor(actor) });
  const complete = await completeRun(actor, wanted, manner);
  if (!complete) return undefined;
  const progress = { run: withTargets(existing(actor.uuid), complete, wanted), answers: [], replies: [] };
  return new Runner({ source: actor.uuid }, progress, manner).toEnd();
}

/** Goes on with a run whose handoffs were answered while its own client was away. */
export function resume(card: ChatMessage.Stored): Promise<Finished | undefined> {
  const record = recordOf(card);
  if (!record?.waiting || openAsks(card).length > 0 || !isFromOwner(card))
    throw new Refusal('OCF.Rolling.CardGone');
  const { id, source, answering, revises, rulings } = record;
  if (revises && !game.user.isGM) throw new Refusal('OCF.Rulings.OnlyGM');
  const progress = carriedOn(card, record, revises === undefined ? undefined : pastOf(revises));
  return new Runner({ id, source, waiting: card.id, revises, rulings }, progress, {
    answering,
  }).toEnd();
}
