import type { FinishedAction, PausedAction } from '../../../engine/index.ts';
import { localize, notify, reporting } from '../../core/base/index.ts';
import { nameFor, sightOf } from '../../core/secrecy/index.ts';
import { engineId, requireState } from '../../core/state/index.ts';
import { existing, obstacleTo } from '../../core/writer/index.ts';
import {
  applyShares,
  asksOf,
  castOf,
  demandsOf,
  messageAt,
  postCard,
  recordOf,
  subjectOf,
  waitingFor,
  type Ask,
  type Progress,
  type Rulings,
  type RunRecord,
} from '../cards/index.ts';
import { recipientsOf } from './recipients.ts';
import type { Manner } from './runner.ts';
import { autoApply } from './settings.ts';

/** Who runs an action, and the cards that the run already has in the chat. */
export interface Origin {
  source: string;
  id?: string;
  /** The card on which it waits. */
  waiting?: string;
  /** The finished card that the GM is running again, and what they have ruled. */
  revises?: string;
  rulings?: Rulings;
}

function visibilityFor(mode?: string): { whisper: string[]; blind: boolean } {
  const data = { whisper: [] as string[], blind: false };
  (ChatMessage.implementation as unknown as ChatMessageV14).applyMode(data, mode);
  // A whisper is shown to its author, but a signed card's author is the GM. So the roller is added, unless
  // the roll is blind.
  const isShutOut = data.whisper.length > 0 && !data.blind;
  return { ...data, whisper: isShutOut ? [...new Set([...data.whisper, game.user.id])] : data.whisper };
}

/** Puts a run in the chat, as it waits and when it ends, and makes the changes that need no click. */
export class Reporter {
  readonly visibility: ReturnType<typeof visibilityFor>;
  /** The rolls that no card has shown yet. */
  readonly rolls: Roll[] = [];
  /** The card that it posted last. */
  card: string | undefined;
  readonly #id: string;

  constructor(
    private readonly origin: Origin,
    private readonly manner: Manner,
  ) {
    const earlier = messageAt(origin.revises ?? origin.waiting);
    this.visibility = earlier
      ? { whisper: earlier.whisper.filter((id) => id !== null), blind: earlier.blind }
      : visibilityFor(manner.mode);
    this.card = origin.waiting;
    this.#id = origin.id ?? foundry.utils.randomID();
  }

  #record(
    { run, answers, replies, notes, staging }: Progress,
    result: FinishedAction | PausedAction,
  ): RunRecord {
    const { source, revises, rulings } = this.origin;
    const actor = existing(source);
    const state = requireState(actor);
    const demands = demandsOf(actor, run, result, staging);
    const hasReplied = ({ actor: asked, step = '', run: { params } }: Ask) =>
      revises !== undefined && notes?.replyAt(step, engineId(existing(asked)), params);
    return {
      id: this.#id,
      source,
      packs: state.file.packs,
      // A run that is played again keeps its old title: the potion that it used up can no longer be looked
      // up.
      subject: revises ? recordOf(game.messages.get(revises))?.subject : subjectOf(state, run),
      cast: castOf(actor, run).map((member) => ({
        uuid: member.uuid,
        id: engineId(member),
        name: nameFor(member),
        told: game.users.players.every((player) => sightOf(member, undefined, player).name),
      })),
      run,
      answers,
      replies,
      log: result.log,
      outcome: result.status === 'finished' ? result.outcome : undefined,
      shares: demands.shares,
      ...waitingFor(asksOf(demands).filter((ask) => !hasReplied(ask))),
      answering: this.manner.answering,
      rulings: rulings && { ...rulings, unused: notes?.unused ?? [] },
      revises,
    };
  }

  /** Posts a card in place of the last one, and gives its ID. */
  async post(
    progress: Progress,
    result: FinishedAction | PausedAction,
    applyOwn = false,
    pools: string[] = [],
  ) {
    const { id, refusal } = await postCard({
      record: this.#record(progress, result),
      rolls: this.rolls.map((roll) => JSON.stringify(roll)),
      ...this.visibility,
      replaces: this.card,
      applyOwn,
      pools,
    });
    this.rolls.length = 0;
    if (refusal) notify('warn', refusal);
    return (this.card = id);
  }

  /** Posts the card of a finished run, or changes the one that it revises. */
  async conclude(progress: Progress, result: FinishedAction): Promise<ChatMessage.Stored | undefined> {
    const { source, revises } = this.origin;
    if (revises !== undefined) {
      const { replaceRun } = await import('./overruling/replacing.ts');
      const rolls = this.rolls.map((roll) => JSON.stringify(roll));
      await replaceRun(revises, this.#record(progress, result), rolls, this.card);
      return game.messages.get(revises);
    }
    const apply = this.manner.apply ?? autoApply.get();
    const { participants, linked } = recipientsOf(result.proposedChanges);
    const pools = apply === 'none' ? [] : linked.filter(({ isOwner }) => isOwner).map(({ uuid }) => uuid);
    const card = await this.post(progress, result, apply !== 'none', pools);
    const message = game.messages.get(card);
    const waiting =
      apply === 'own' ? linked.filter(({ isOwner }) => !isOwner).map((pool) => nameFor(pool)) : [];
    if (waiting.length > 0)
      notify('info', localize('OCF.Routing.PoolLeftToGM', { names: waiting.join(', ') }));
    // With `own`, changes to characters that the run never named are made too. Those are the holders of the
    // actor's effects, as when a new spell ends the last one.
    const named = [...[...participants, ...linked].map(({ uuid }) => uuid), ...(progress.run.targets ?? [])];
    const goesNow = (actor: string) =>
      ![source, ...pools].includes(actor) &&
      (apply === 'all' || (apply === 'own' && !named.includes(actor))) &&
      !obstacleTo([existing(actor)]);
    const others = (recordOf(message)?.shares ?? []).flatMap(({ actor, needsGM }, share) =>
      actor !== undefined && goesNow(actor) ? [{ share, actor, needsGM }] : [],
    );
    const names = others.flatMap(({ actor, needsGM }) => (needsGM ? nameFor(existing(actor)) : []));
    if (names.length > 0) notify('info', localize('OCF.Rolling.LeftToGM', { names: names.join(', ') }));
    const assignments = others.filter(({ needsGM }) => !needsGM);
    if (assignments.length > 0) await reporting(() => applyShares({ card, assignments }));
    return message;
  }
}
